#include "ui/window/play/ending.h"

#include "ui/text/refereeing.h"
#include "ui/text/scores.h"
#include "ui/text/story.h"
#include "ui/window/parts.h"
#include "ui/window/play/celebration.h"
#include "ui/window/play/headline.h"
#include "ui/window/play/highlights.h"

namespace molus {

const RevealedCard* winning_card(const Snapshot& now, const PublicView& view) {
    const auto found = std::ranges::find_if(now.revealed, [&](const RevealedCard& revealed) {
        return view.outcome && view.outcome->winner == revealed.seat && !revealed.cells.empty();
    });
    return found == now.revealed.end() ? nullptr : &*found;
}

void Ending::follow(Scene& scene, const PublicView& view) {
    ended_ = outcome_.since(view.outcome, scene.motion);
    wants_all_ = wants_all_ && view.outcome;
}

void Ending::show_buttons(Scene& scene, const PublicView& view, const Outcome& outcome, Box box) {
    const Snapshot& now = scene.now;
    const Box rematch = box.cut_right(by_layout(150, 110), 6);
    const Box lower = box.row(1, 2, 6);
    const bool all_shown = shows_all_cards(now);
    const bool has_winning_card = outcome.winner && view.options.mode == Mode::basic;
    Box upper = box.row(0, 2, 6);
    if (!now.highlights.empty() && button(scene.controls, "highlights", upper.cut_right(lower.column(1, 2, 6).width, 6),
                                          tr("Best moments"), {.emphasis = Emphasis::chosen, .type = Type::small})) {
        scene.open(highlights_page(now.game_id, view, now.highlights));
    }
    if (button(scene.controls, "show_card", upper, tr("Show the card"),
               {Emphasis::chosen, 'C', has_winning_card && (now.revealed.empty() || all_shown),
                now.highlights.empty() ? Type::strong : Type::small})) {
        wants_all_ = false;
        if (now.revealed.empty()) {
            scene.post(command::Reveal{});
        }
    }
    if (button(scene.controls, "show_all", lower.column(0, 2, 6), all_shown ? tr("The table") : tr("All cards"),
               {.type = Type::small})) {
        wants_all_ = !all_shown;
        const auto reveal = [](Scene& later) { later.post(command::Reveal{.everybody = true}); };
        const bool could_go_on = outcome.kind == Outcome::Kind::abandoned && now.revealed.empty();
        could_go_on ? scene.open(reveal_confirmation(reveal)) : reveal(scene);
    }
    if (button(scene.controls, "new_game", lower.column(1, 2, 6), tr("New game"), {.type = Type::small})) {
        scene.post(command::NewGame{});
    }
    if (button(scene.controls, "rematch", rematch, now.demo ? tr("Again") : tr("Rematch"), {Emphasis::primary, 'R'}) &&
        !scene.waiting) {
        scene.post(command::Rematch{});
    }
}

void Ending::show_headline(Scene& scene, const PublicView& view, const Outcome& outcome, Box box) {
    const RefereeStatus& status = scene.now.status;
    const std::vector<std::string> names = names_in(view);
    show_buttons(scene, view, outcome, cut_side(box, 410, 2 * finger + 6));
    const std::string detail = status.lone_diamond ? offer_of_next_game()
                               : status.amendment  ? describe(*status.amendment, names)
                               : view.finished_by  ? describe_why_won(view)
                                                   : latest_news(view);
    paint_panel(box, outcome.winner ? theme::gold : theme::calm);
    Box room = is_compact() ? box.inset(8, 3) : box.inset(20, 8);
    if (!detail.empty()) {
        paint_text(room.cut_bottom(by_layout(detail.size() > 60 ? 40 : 26, 34), 0), detail,
                   {Type::body, theme::dark_text, Align::centre});
    }
    if (const std::string match = describe_match(scene.now.evening); !match.empty()) {
        const bool decided = winner_of_match(scene.now.evening).has_value();
        paint_text(room.cut_bottom(by_layout(decided ? 36 : 26, 20), 0), match,
                   {decided ? Type::heading : Type::body, theme::dark_text, Align::centre});
        scene.controls.announce("match_news", match);
    }
    const std::string words = describe(outcome, names);
    paint_text(room, words,
               {outcome.winner && !is_compact() ? Type::giant : Type::title, theme::dark_text, Align::centre});
    scene.controls.announce("ending", words);
    scene.controls.announce("detail", detail);
}

void Ending::show_winner(Scene& scene, const PublicView& view, Box table) const {
    if (!view.outcome || !view.outcome->winner) {
        return;
    }
    const Profile& winner = scene.now.people[*view.outcome->winner];
    const float side = room_for_winner(table);
    paint_winner(table.cut_left(side), winner, scene.motion, ended_);
    scene.controls.announce("crowned", winner.name);
    if (const RevealedCard* winning = winning_card(scene.now, view)) {
        const Box place = table.cut_right(side).inset(side / 8).fitting(card_ratio);
        paint_panel(place.inset(-5), theme::gold, 20);
        paint_card(place, winning->card);
        scene.controls.announce("winning_card", "");
    }
}

void Ending::show_confetti(Scene& scene, const PublicView& view) const {
    if (view.outcome && view.outcome->winner) {
        paint_confetti(whole_window(), scene.motion, ended_);
    }
}

}  // namespace molus
