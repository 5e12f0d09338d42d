#include "ui/window/play/all_cards.h"

#include "ui/text/near_misses.h"
#include "ui/window/parts.h"
#include "ui/window/table/help_marks.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

/// In elimination a player doesn't want their symbol built, so the wording is neutral.
std::string how_near(const Nearness& nearness, Mode mode) {
    if (mode == Mode::elimination || nearness.cells.empty()) {
        return describe(nearness);
    }
    return nearness.lacking.empty()
               ? tr("The whole symbol!")
               : tr_n("Only {} stone short!", "{} stones short", static_cast<int>(nearness.lacking.size()));
}

/// For those who can't read: a star for each stone in place, and a ring for each that lacks.
void paint_score_of(const Nearness& nearness, Box box) {
    const int count = std::max(1, static_cast<int>(nearness.cells.size()));
    const float pitch = std::min(box.height, box.width / count);
    box = box.middle(pitch * count, pitch);
    for (int index = 0; index < std::ssize(nearness.cells); ++index) {
        const ImVec2 centre = box.column(index, count, 0).centre();
        index < nearness.in_place() ? paint_star(centre, pitch * 0.5F, theme::gold)
                                    : canvas().AddCircle(centre, pitch * 0.3F, theme::quiet, 0, 2.5F);
    }
}

/// The card at index `nearest` is large, and the others lie under it.
void paint_cards_of(const std::vector<Card>& cards, int nearest, Box box) {
    const int others = static_cast<int>(cards.size()) - 1;
    box = box.middle(box.width, box.width / card_ratio * (others > 0 ? 1.55F : 1));
    const Box below = others > 0 ? box.cut_bottom(box.height / 3, 4) : Box{};
    for (int index = 0, shown = 0; index <= others; ++index) {
        paint_card(index == nearest ? box : below.column(shown++, others, 4), cards[index]);
    }
}

void show_cards_of(Scene& scene, const PublicView& view, Seat seat, Box box, int quarter_turns) {
    std::vector<Card> cards;
    for (const RevealedCard& revealed : scene.now.revealed) {
        if (revealed.seat == seat) {
            cards.push_back(revealed.card);
        }
    }
    const Nearness nearness = nearness_of(view.position.figure, cards, view.options.laying);
    const std::string words = how_near(nearness, view.options.mode);
    scene.controls.announce(numbered("near", seat), words);
    paint_panel(box);
    if (view.outcome && view.outcome->winner == seat) {
        paint_outline(box.inset(2), theme::gold, 4);
    }
    const bool roomy = box.height > 300;
    Box room = box.inset(10);
    Box head = room.cut_top(roomy ? 72 : 40, 6);
    paint_badge(head.cut_left(head.height), scene.now.people[seat]);
    paint_text(head, view.players[seat].name, {roomy ? Type::heading : Type::strong});
    paint_text(room.cut_bottom(roomy ? 44 : 24, 2), words,
               {roomy ? Type::heading : Type::body, theme::text, Align::centre});
    paint_score_of(nearness, room.cut_bottom(roomy ? 48 : 26, 6));
    paint_cards_of(cards, nearness.card, room.cut_left(room.width * 0.3F, 8));
    paint_nearness_board(room, view.position.figure, nearness, quarter_turns);
}

}  // namespace

void show_all_cards(Scene& scene, const PublicView& view, Box box, int quarter_turns, Scroller& scroller) {
    const int count = static_cast<int>(view.players.size());
    const int rows = by_layout(count > 3 ? 2 : 1, count);
    const ScrolledList list(scene.controls, scroller, box, by_layout(0.F, 230.F * count));
    for (Seat seat = 0; seat < count; ++seat) {
        show_cards_of(scene, view, seat, list.room().tile(seat, (count + rows - 1) / rows, rows), quarter_turns);
    }
}

}  // namespace molus
