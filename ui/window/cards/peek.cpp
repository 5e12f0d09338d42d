#include "ui/window/cards/peek.h"

#include "ui/window/cards/private_entry.h"
#include "ui/window/cards/private_table.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

struct Peek {
    std::optional<Seat> seat;
    PrivateTable private_table;

    void ask_who(Scene& scene, Box room) {
        const std::vector<std::string>& names = scene.now.plan.names;
        const int count = static_cast<int>(names.size());
        const int rows = (count + 1) / 2;
        room = room.middle(900, 110.F * rows);
        for (Seat index = 0; index < count; ++index) {
            if (!scene.now.people[index].computer) {
                scene.controls.prefer(numbered("who", index));
            }
            if (button(scene.controls, numbered("who", index), room.tile(index, 2, rows, 14), names[index],
                       {.key = '1' + index, .enabled = !scene.now.people[index].computer, .type = Type::heading})) {
                seat = index;
            }
        }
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
        if (scene.now.view && private_table.offer_help(scene, *scene.now.view, owner, foot)) {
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
                private_table.show(scene, *scene.now.view, owner, table);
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
