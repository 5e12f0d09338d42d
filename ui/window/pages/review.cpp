#include "ui/window/pages/review.h"

#include "ui/storage/exports.h"
#include "ui/text/wording.h"
#include "ui/window/background.h"
#include "ui/window/cards/keep_cards.h"
#include "ui/window/pages/file_dialog.h"
#include "ui/window/parts.h"
#include "ui/window/play/highlights.h"
#include "ui/window/play/moments.h"
#include "ui/window/table/marks.h"
#include "ui/window/toolkit/badge.h"
#include "ui/window/toolkit/scroller.h"
#include "ui/window/wrong/report_dialog.h"

namespace molus {
namespace {

struct Review {
    Background<std::optional<StoredGame>> stored;
    std::shared_ptr<EvidencePictures> pictures = std::make_shared<EvidencePictures>();
    std::shared_ptr<bool> cards_asked_for = std::make_shared<bool>();
    int wanted = 0;  ///< How many moments have passed.
    int shown = -1;
    bool has_pictures = false;
    bool playing = false;
    Motion::Time shown_since;
    Scroller scroller;
    PublicView view;
    std::vector<RevealedCard> cards;    ///< Empty while the game could still go on.
    std::vector<Highlight> highlights;  ///< Likewise.

    void go_to_wanted(Scene& scene, const StoredGame& game) {
        shown = wanted;
        shown_since = scene.motion.now();
        view = public_view(rewound(game.game, shown == 0 ? 0 : game.moments[shown - 1].entries));
        const Evidence evidence = shown == 0 ? Evidence{} : scene.session.store().evidence(game.id, shown - 1);
        has_pictures = evidence != Evidence{};
        pictures->load(evidence);
    }

    /// The replay first shows the result, then plays from the start, and stops at the result.
    void advance(Scene& scene, const StoredGame& game) {
        using namespace std::chrono_literals;
        const int last = static_cast<int>(game.moments.size());
        if (shown < 0) {
            wanted = last;
            playing = scene.motion.is_animated() && last > 0;
        } else if (playing && wanted == shown && !scene.motion.lasts(shown_since, shown == last ? 4s : 1500ms)) {
            wanted = (shown + 1) % (last + 1);
            playing = wanted < last;
        }
        if (wanted != shown) {
            go_to_wanted(scene, game);
        }
        if (cards.empty() && (!can_be_taken_up(game) || cards_are_open(view.options) || *cards_asked_for)) {
            cards = reveal_all(game.game);
            highlights = highlights_of(game.game);
        }
    }

    void offer_to_show_cards(Scene& scene, const StoredGame& game, Box box) const {
        if (game.game.is_over() && button(scene.controls, "show_cards", box, tr("All cards"), {.type = Type::body})) {
            scene.open(reveal_confirmation([game, asked = cards_asked_for](Scene& later) {
                later.session.store().note_cards_shown(game);
                *asked = true;
            }));
        }
    }

    static void offer_to_take_up(Scene& scene, const StoredGame& game, Box box) {
        const Snapshot& now = scene.now;
        if (!button(scene.controls, "take_up", box, tr("Go on with this game"), {Emphasis::chosen})) {
            return;
        }
        const auto take_up = [id = game.id](Scene& later) {
            later.post(command::TakeUp{id});
            later.requests.close_all_layers = true;
        };
        if (game_is_on(now) ? now.game_id != game.id : !now.view && now.stage != Stage::planning) {
            scene.open(confirmation(tr("Change to that game?"),
                                    now.view ? tr("This one waits under Past games.")
                                             : tr("Everybody will have to enter their card again."),
                                    tr("Yes"), take_up));
        } else {
            take_up(scene);
        }
    }

    void show_cards(Scene& scene, const StoredGame& game, Box box) const {
        Controls& controls = scene.controls;
        Box room = section(box, tr("Cards"));
        cards.empty() ? offer_to_show_cards(scene, game, room.cut_bottom(row_height))
                      : offer_to_keep(scene, room, view.options, cards, game.players);
        controls.announce("cards_shown", std::to_string(cards.size()));
        if (cards.empty()) {
            paint_text(room, tr("They stay hidden while the game could go on."),
                       {Type::body, theme::quiet, Align::left, true});
            return;
        }
        const std::vector<Profile> people = profiles_of(names_in(view), scene.now.roster);
        const int players = static_cast<int>(view.players.size());
        const int each = std::max(1, static_cast<int>(cards.size()) / players);
        const int columns = each == 1 && players > 2 ? 2 : 1;
        for (int index = 0; index < std::ssize(cards); ++index) {
            Box place = room.tile(cards[index].seat, columns, (players + columns - 1) / columns, 6);
            Box head = place.cut_top(26, 2);
            if (index % each == 0) {
                const std::string& name = view.players[cards[index].seat].name;
                head = head.middle(text_width(name, Type::body) + 32, head.height);
                paint_badge(head.cut_left(head.height, 4), people[cards[index].seat]);
                paint_text(head, name);
            }
            paint_card(place.column(index % each, each, 6), cards[index].card);
        }
    }

    void show_table(Box box, bool at_foul) const {
        const TableMap map = paint_board(box, view.position.figure);
        if (view.position.last_move && !at_foul) {
            mark_move(map, *view.position.last_move, theme::white);
        }
        for (const RevealedCard& revealed : cards) {
            if (const auto cells = find_symbol(view.position.figure, revealed.card, view.options.laying)) {
                mark_symbol(map, *cells,
                            view.outcome && view.outcome->winner == revealed.seat ? theme::gold : theme::calm);
            }
        }
    }

    void show_steps(Controls& controls, Box box, int last) {
        const auto step = [&](const std::string& name, Box place, std::string_view label, int target, int key) {
            const int reached = std::clamp(target, 0, last);
            if (button(controls, name, place, label, {.key = key, .enabled = reached != shown})) {
                wanted = reached;
                playing = false;
            }
        };
        Box rest = box;
        const auto next_place = [&](float share) {
            return rest.cut_left((box.width - 20) * (is_upright() ? share : 1.F / 6), 4);
        };
        if (button(controls, "replay", next_place(0.2F), playing ? tr("Pause") : tr("Play it"),
                   {Emphasis::primary, 'P', last > 0})) {
            playing = !playing;
            wanted = playing ? (shown + 1) % (last + 1) : shown;
            playing = playing && wanted < last;
        }
        step("first", next_place(0.21F), tr("Start"), 0, 0);
        step("earlier", next_place(0.137F), "←", shown - 1, keys::left);
        paint_text(next_place(0.146F), fmt::format("{} / {}", shown, last), {Type::strong, theme::text, Align::centre});
        step("later", next_place(0.137F), "→", shown + 1, keys::right);
        step("last", rest, tr("End"), last, 0);
    }

    [[nodiscard]] std::string describe_step(const StoredGame& game) const {
        if (view.outcome && shown == std::ssize(game.moments)) {
            return describe(*view.outcome, names_in(view));
        }
        return shown == 0 ? describe_turn(view.to_move, names_in(view)) : describe(game.moments[shown - 1], view);
    }

    void offer_files(Scene& scene, const StoredGame& game, Box box) const {
        if (button(scene.controls, "report", box.cut_right(box.width / 2 - 3, 6), tr("Save a report…"),
                   {.type = Type::small})) {
            offer_report(scene, game.id);
        }
        if (button(scene.controls, "export", box, tr("Export the game…"),
                   {.enabled = !cards.empty(), .type = Type::small})) {
            scene.open(
                save_file_dialog(tr("Save the game file"), "molus-" + game.id + ".json",
                                 [game, asked = cards_asked_for](Scene& later, const std::filesystem::path& path) {
                                     export_game(game.game, path);
                                     later.session.store().note_cards_shown(game);
                                     *asked = true;
                                 }));
        }
    }

    void show_game(Scene& scene, const StoredGame& game) {
        advance(scene, game);
        const std::string words = describe_step(game);
        scene.controls.announce("step", words);
        Box box = page(scene, words);
        Box foot = box.cut_bottom(by_layout(button_height, finger), by_layout(10, 6));
        if (!is_compact()) {
            offer_files(scene, game, foot.cut_right(280));
        }
        show_steps(scene.controls, foot, static_cast<int>(game.moments.size()));
        const float table_height = std::min(box.height, 300.F);
        const float cards_height =
            230 + 70.F * static_cast<float>(view.players.size()) + (highlights.empty() ? 0 : row_height);
        const ScrolledList list(scene.controls, scroller, box,
                                by_layout(0.F, table_height + cards_height + (has_pictures ? 420 : 10)));
        Box room = list.room();
        const Box pictures_below = is_compact() && has_pictures ? room.cut_bottom(400) : Box{};
        Box side = cut_side(room, 280, cards_height);
        if (is_compact()) {
            offer_files(scene, game, side.cut_bottom(button_height));
        }
        if (can_be_taken_up(game) && !*cards_asked_for) {
            offer_to_take_up(scene, game, side.cut_bottom(button_height + 12));
        }
        if (!highlights.empty() &&
            button(scene.controls, "highlights", side.cut_bottom(row_height), tr("Best moments"))) {
            scene.open(highlights_page(game.id, public_view(game.game), highlights));
        }
        show_cards(scene, game, side);
        if (has_pictures) {
            const Box evidence = is_compact() ? pictures_below : room.cut_right(420);
            pictures->show(scene.controls, evidence.row(0, 2), evidence.row(1, 2),
                           scene.now.settings.picture_quarter_turns);
        }
        show_table(room, shown > 0 && game.moments[shown - 1].foul);
    }

    void operator()(Scene& scene) {
        const std::optional<StoredGame>* game = stored.get();
        if (game != nullptr && game->has_value()) {
            show_game(scene, **game);
        } else {
            page(scene, game == nullptr ? "" : tr("This game can't be read."));
        }
    }
};

}  // namespace

Layer review_page(const Store& store, const GameId& id) {
    return {
        true,
        Review{Background<std::optional<StoredGame>>([reader = store, id]() mutable { return reader.load_game(id); })}};
}

}  // namespace molus
