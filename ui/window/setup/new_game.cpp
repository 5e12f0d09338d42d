#include "ui/window/setup/new_game.h"

#include <utility>

#include "ui/platform/system.h"
#include "ui/text/troubles.h"
#include "ui/text/wording.h"
#include "ui/window/decks/deck_choice.h"
#include "ui/window/decks/deck_editor.h"
#include "ui/window/menu.h"
#include "ui/window/pages/rules.h"
#include "ui/window/pages/scores.h"
#include "ui/window/parts.h"
#include "ui/window/setup/camera_panel.h"
#include "ui/window/setup/first_game.h"
#include "ui/window/setup/seating.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/toolkit/badge.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {
namespace {

/// The plan as it is being filled in. Dialogs share it.
struct PlanDraft {
    Plan plan;
    SeatPicker seating;
    /// A person has chosen the colours, now or earlier, so those that the camera sees are only offered.
    bool colours_chosen = false;
    std::array<Colour, 4> session_colours = plan.options.colours;
    Scroller scroller;
};
using SharedDraft = std::shared_ptr<PlanDraft>;

/// Choosing a deck changes the session's colours.
void follow_deck(PlanDraft& draft, const Snapshot& now) {
    if (std::exchange(draft.session_colours, now.plan.options.colours) != now.plan.options.colours) {
        draft.plan.options.colours = now.plan.options.colours;
    }
    draft.colours_chosen = draft.colours_chosen || !now.deck.stand_in;
}

void follow_camera(PlanDraft& draft, const Snapshot& now) {
    std::array<Colour, 4>& colours = draft.plan.options.colours;
    if (now.proposed_colours && !draft.colours_chosen && !std::ranges::is_permutation(*now.proposed_colours, colours)) {
        colours = *now.proposed_colours;
    }
}

void remark_on_colours(Scene& scene, PlanDraft& draft, Box box) {
    const std::array<Colour, 4>& colours = draft.plan.options.colours;
    Reading alike{.confusable = scene.now.status.reading.confusable};
    std::erase_if(alike.confusable, [&](const auto& pair) {
        return std::ranges::count(colours, pair.first) + std::ranges::count(colours, pair.second) < 2;
    });
    const auto& proposed = scene.now.proposed_colours;
    if (!alike.confusable.empty()) {
        remark(scene.controls, "colours_alike", box, describe(Advice::colours_alike, alike), theme::alarm);
    } else if (proposed && std::ranges::is_permutation(*proposed, colours)) {
        remark(scene.controls, "colours_seen", box, tr("These are the colours I see on the table."), theme::good);
    } else if (proposed) {
        if (tile(scene.controls, "use_colours_seen", box).pressed) {
            draft.plan.options.colours = *proposed;
        }
        Box inner = box.inset(10, 6);
        for (const Colour colour : *proposed) {
            paint_gem(inner.cut_left(26, 2), colour);
        }
        paint_text(inner, tr("I see these. Use them?"), {Type::body, theme::text, Align::centre});
    } else {
        paint_text(box, tr("Show the pool to the camera, or press a stone to change its colour."),
                   {Type::small, theme::quiet});
    }
}

void plan_stones(Scene& scene, const SharedDraft& draft, Box box) {
    Box room = section(box, tr("Stones and cards"));
    colour_slots(scene, room.cut_top(64), draft->plan.options.colours, [draft](const std::array<Colour, 4>& colours) {
        draft->plan.options.colours = colours;
        draft->colours_chosen = true;
    });
    remark_on_colours(scene, *draft, room.cut_top(84));
    const Box deck_box = room.cut_bottom(row_height);
    if (button(scene.controls, "camera", room.cut_bottom(row_height), tr("Camera…"), {.type = Type::body})) {
        scene.open(camera_dialog());
    }
    if (button(scene.controls, "deck", deck_box, tr("Cards: {}", title_of(scene.now.deck)), {.type = Type::body})) {
        scene.open(deck_choice_dialog(scene.session.store()));
    }
    show_reading(scene, room);
}

void plan_notice(Controls& controls, Plan& plan, Box room) {
    if (cards_are_open(plan.options)) {
        paint_text(room,
                   plan.options.mode == Mode::elimination
                       ? tr("Cards lie face up. Whoever's symbol is built is out; the last one left wins.")
                       : tr("Cards lie face up, so each symbol is named."),
                   {Type::small, theme::quiet, Align::left, true});
        return;
    }
    paint_text(room.cut_top(22, 4), tr("When a hidden symbol appears"), {Type::small, theme::quiet});
    choice(controls, "notice", room.cut_top(row_height, 6), {tr("Say so"), tr("Say whose"), tr("Keep quiet")},
           plan.options.notice);
    if (notice_betrays_owner(plan.options, static_cast<int>(plan.names.size()))) {
        remark(controls, "three_players", room.cut_top(std::min(room.height, 70.F)),
               tr("With three players, even this gives away whose symbol it is."), theme::gold);
    }
}

void plan_rules(Controls& controls, Plan& plan, Box box) {
    Box room = section(box, tr("How we play"));
    Options& options = plan.options;
    choice(controls, "mode", room.cut_top(row_height + 4, 6), {tr("Basic game"), tr("Elimination")}, options.mode);
    const auto next_row = [&] { return room.cut_top(by_layout(38.F, finger), 2); };
    toggle(controls, "beginners", next_row(), tr("Beginners: may exchange"), options.beginners);
    if (options.mode == Mode::basic) {
        toggle(controls, "open_cards", next_row(), tr("Open cards"), options.open_cards);
    }
    toggle(controls, "rotate", next_row(), tr("Turned symbols count"), options.laying.rotate);
    toggle(controls, "mirror", next_row(), tr("Mirrored symbols count"), options.laying.mirror);
    toggle(controls, "hints", next_row(), tr("Hints allowed"), plan.hints_allowed);
    room.cut_top(4, 0);
    Box cards = room.cut_top(row_height);
    int more_cards = plan.cards_each - 1;
    segmented(controls, "cards_each", cards.cut_right(190), {"1", "2", "3"}, more_cards);
    plan.cards_each = more_cards + 1;
    paint_text(cards, tr("Cards each"));
    plan_notice(controls, plan, room);
}

void offer_to_resume(Scene& scene, const GameSummary& game) {
    Box room = dialog(720, 370, tr("Go on with the unfinished game?"));
    Box faces = room.cut_top(by_layout(88, 44), by_layout(12, 6));
    for (const Profile& person : profiles_of(game.names, scene.now.roster)) {
        paint_badge(faces.cut_left(faces.height), person);
    }
    const Box buttons = room.cut_bottom(button_height + 8);
    paint_text(room,
               tr("{}: {}.\nI will check the table against the game.", listed(game.names),
                  tr_n("{} move so far", "{} moves so far", game.moves)),
               {.from_top = true});
    if (button(scene.controls, "start_afresh", buttons.column(0, 2), tr("No, a new game"))) {
        scene.post(command::Resume{false});
    }
    if (button(scene.controls, "resume", buttons.column(1, 2), tr("Go on"), {Emphasis::primary})) {
        scene.post(command::Resume{true});
    }
}

/// It closes by itself once the camera is allowed.
Layer refused_camera_dialog() {
    return {.show = [](Scene& scene) {
        Box room = closable_dialog(scene, 640, 300, tr("Camera"));
        const Box buttons = room.cut_bottom(button_height + 8);
        paint_text(room, describe(Loss::forbidden));
        scene.controls.announce("refused", describe(Loss::forbidden));
        if (button(scene.controls, "demo", buttons.column(0, 2), tr("Watch the demo"))) {
            scene.post(command::PlayDemo{});
            scene.close();
        } else if (button(scene.controls, "no_camera", buttons.column(1, 2), tr("Play on the screen"),
                          {Emphasis::primary})) {
            scene.post(command::ChooseSource{.refused = true});
            scene.close();
        } else if (has_picture(scene.now)) {
            scene.close();
        }
    }};
}

struct PlanLayout {
    Box title, next, menu;
    Box list;  ///< In the compact layout the rest scrolls in here.
    Box seating, stones, rules, match, how_to_play, first_game, language, scores;
};

PlanLayout compact_plan_layout() {
    Box room = page_room();
    Box beside = is_upright() ? Box{} : room.cut_right(190, 12);
    Box& side = is_upright() ? room : beside;
    PlanLayout layout{.next = side.cut_bottom(by_layout(0, 52, 80), 6)};
    layout.menu = is_upright() ? Box(side).cut_top(finger).cut_right(finger) : side.cut_bottom(finger, 6);
    layout.title = is_upright() ? side.cut_top(finger, 6).cut_left(side.width - finger - 6) : side;
    layout.list = room;
    return layout;
}

constexpr float height_of_plan_list = 1652;

/// The settings that most games need come first.
void lay_out_plan_list(PlanLayout& layout, Box room) {
    layout.seating = room.cut_top(480, 6);
    const Box help = room.cut_top(finger);
    layout.how_to_play = help.column(0, 2);
    layout.first_game = help.column(1, 2);
    layout.rules = room.cut_top(540);
    layout.stones = room.cut_top(450);
    layout.match = room.cut_top(finger);
    layout.scores = layout.match.cut_right(120);
    layout.language = room.cut_top(finger);
}

PlanLayout wide_plan_layout() {
    constexpr float rules_width = 396;
    constexpr float stones_width = 296;
    Box room = page_room();
    Box head = room.cut_top(button_height + 4);
    Box foot = room.cut_bottom(button_height + 12);
    PlanLayout layout{.title = head, .next = foot.cut_right(rules_width), .rules = room.cut_right(rules_width)};
    layout.stones = room.cut_right(stones_width);
    layout.seating = room;
    foot = foot.inset(0, 6);
    layout.match = foot.cut_right(stones_width);
    layout.how_to_play = foot.column(0, 3);
    layout.first_game = foot.column(1, 3);
    layout.menu = foot.column(2, 3);
    layout.language = head.cut_right(340).inset(0, 5);
    layout.scores = head.cut_right(170).inset(0, 5);
    return layout;
}

void show_choices(Scene& scene, const SharedDraft& draft, const PlanLayout& layout) {
    plan_stones(scene, draft, layout.stones);
    plan_rules(scene.controls, draft->plan, layout.rules);
    draft->seating.show(scene, layout.seating);
    match_toggle(scene, layout.match);
    if (button(scene.controls, "rules", layout.how_to_play, tr("How to play"))) {
        scene.open(rules_page());
    }
    if (button(scene.controls, "first_game", layout.first_game, tr("A first game"))) {
        offer_first_game(scene);
    }
    language_choice(scene, layout.language);
    if (button(scene.controls, "scores", layout.scores, tr("Scores"))) {
        scene.open(scores_page());
    }
}

void show_plan(Scene& scene, const SharedDraft& draft) {
    PlanLayout layout = is_compact() ? compact_plan_layout() : wide_plan_layout();
    paint_gem(layout.title.cut_left(by_layout(48, 32), by_layout(14, 8)), Colour::diamond);
    paint_text(layout.title, tr("A new game of Molus Gems"), {by_layout(Type::heading, Type::strong)});
    draft->plan = draft->seating.filled_in(draft->plan, scene.now.roster);
    if (is_compact()) {
        const ScrolledList list(scene.controls, draft->scroller, layout.list, height_of_plan_list);
        lay_out_plan_list(layout, list.room());
        show_choices(scene, draft, layout);
    } else {
        show_choices(scene, draft, layout);
    }
    if (button(scene.controls, "next", layout.next,
               has_source(scene.now) ? tr("On to the camera →") : tr("On to the cards →"),
               {.emphasis = Emphasis::primary, .type = Type::heading})) {
        scene.post(command::SetUp{draft->seating.filled_in(draft->plan, scene.now.roster)});
    }
    menu_button(scene, layout.menu);
    if (std::optional<std::filesystem::path> dropped = scene.controls.dropped_file()) {
        scene.open(deck_editor_page(scene, std::move(dropped)));
    }
}

}  // namespace

Layer new_game_screen() {
    return {.show = [draft = SharedDraft(), restores = 0, told_of_refusal = false](Scene& scene) mutable {
        const Snapshot& now = scene.now;
        if (std::exchange(restores, now.restores) != now.restores || !draft) {
            draft = std::make_shared<PlanDraft>(PlanDraft{now.plan, SeatPicker(now), !now.evening.players.empty()});
        }
        follow_deck(*draft, now);
        follow_camera(*draft, now);
        if (scene.now.resumable) {
            offer_to_resume(scene, *scene.now.resumable);
            return;
        }
        show_plan(scene, draft);
        if (runs_in_browser() && now.source.loss == Loss::forbidden && !std::exchange(told_of_refusal, true)) {
            scene.open(refused_camera_dialog());
        }
    }};
}

}  // namespace molus
