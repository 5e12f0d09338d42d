#include "ui/window/cards/peek.h"

#include "ui/text/wording.h"
#include "ui/window/cards/private_entry.h"
#include "ui/window/parts.h"
#include "ui/window/table/marks.h"

namespace molus {
namespace {

struct Peek {
    std::optional<Seat> seat;
    bool wants_hint = false;
    std::optional<Position> hinted_at;
    std::optional<Move> hint;

    void ask_who(Scene& scene, Box room) {
        const std::vector<std::string>& names = scene.now.plan.names;
        const int count = static_cast<int>(names.size());
        const int rows = (count + 1) / 2;
        room = room.middle(900, 110.F * rows);
        scene.controls.prefer(numbered("who", 0));
        for (Seat index = 0; index < count; ++index) {
            if (button(scene.controls, numbered("who", index), room.tile(index, 2, rows, 14), names[index],
                       {.key = '1' + index, .type = Type::heading})) {
                seat = index;
            }
        }
    }

    void show_table(Scene& scene, const PublicView& view, Seat owner, const Hand& hand, Box room) {
        if (wants_hint && hinted_at != view.position) {
            hinted_at = view.position;
            hint = scene.session.hint(owner);
        }
        const Box caption = room.cut_bottom(34);
        const TableMap map = paint_board(room, view.position.figure, scene.now.settings.picture_quarter_turns);
        std::string words = tr("Your symbol is not on the table.");
        if (hand.symbol) {
            mark_symbol(map, hand.symbol->cells, theme::gold);
            words = tr("Your symbol is on the table!");
        } else if (wants_hint && hint) {
            mark_move(map, *hint, theme::good);
            if (const std::optional<Colour> colour = colour_laid(*hint)) {
                const Cell cell = cells_of(*hint).front();
                paint_gem(map.centre_of(cell), map.reach_at(cell) * 0.6F, *colour);
            }
            words = describe_hint(hint);
        }
        paint_text(caption, words, {Type::strong, theme::text, Align::centre});
    }

    static void offer_mending(Scene& scene, Seat owner, int index, const Card& card, Box box) {
        if (!button(scene.controls, numbered("mend", index), box, tr("Mend this card"), {.type = Type::body})) {
            return;
        }
        scene.close();
        if (scene.now.view) {
            scene.open(private_mending(owner, index, card));
        } else {
            scene.post(command::ClearCards{owner});
        }
    }

    void show_hand(Scene& scene, Seat owner, Box room) {
        Box foot = room.cut_bottom(76, 16);
        if (scene.now.view && scene.now.plan.hints_allowed &&
            toggle(scene.controls, "hint", foot.cut_right(280, 20), tr("With a hint"), wants_hint)) {
            scene.controls.focus("hold");
        }
        const Box hold = foot.middle(700, foot.height);
        const bool held = tile(scene.controls, "hold", hold, false, theme::gold).held;
        scene.controls.prefer("hold");
        paint_text(hold.inset(12), tr("Hold this, or Space, to look"),
                   {Type::heading, theme::dark_text, Align::centre});
        const Hand hand = scene.session.hand(owner);
        const int count = static_cast<int>(hand.cards.size());
        if (scene.now.view) {
            const Box table = room.cut_right(count > 1 ? 420 : 620, 24);
            if (held) {
                show_table(scene, *scene.now.view, owner, hand, table);
            } else {
                paint_panel(table);
                paint_text(table.inset(30), tr("Everybody else, look away!"),
                           {Type::heading, theme::quiet, Align::centre});
            }
        }
        for (int index = 0; index < count; ++index) {
            Box place = room.column(index, count, 20);
            // Small enough for a hand to shield it.
            place = place.middle(260, std::min(260.F, place.width) / card_ratio + row_height + 14);
            offer_mending(scene, owner, index, hand.cards[index],
                          place.cut_bottom(row_height, 14).middle(260, row_height));
            held ? paint_card(place, hand.cards[index]) : paint_card_back(place);
        }
        scene.controls.announce(held ? "private" : "covered", "");
    }

    void operator()(Scene& scene) {
        const std::vector<std::string>& names = scene.now.plan.names;
        if (seat && *seat < std::ssize(names)) {
            show_hand(scene, *seat, page(scene, tr("For {} alone", names[*seat])));
        } else {
            ask_who(scene, page(scene, tr("Who wants to see their card?")));
        }
    }
};

}  // namespace

Layer peek_page() {
    return {true, Peek{}};
}

}  // namespace molus
