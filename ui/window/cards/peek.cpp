#include "ui/window/cards/peek.h"

#include "ui/window/cards/card_faces.h"
#include "ui/window/cards/private_entry.h"
#include "ui/window/cards/private_table.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

struct Peek {
    std::optional<Seat> seat;
    PrivateTable private_table;
    Stopwatch holding;
    CardFaces faces;

    void ask_who(Scene& scene, Box room) {
        const int count = static_cast<int>(scene.now.plan.names.size());
        const int columns = is_upright() ? 1 : 2;
        const int rows = (count + columns - 1) / columns;
        room = room.middle(1100, by_layout(190.F, 90.F) * rows);
        for (Seat index = 0; index < count; ++index) {
            if (!scene.now.people[index].computer) {
                scene.controls.prefer(numbered("who", index));
            }
            if (person_button(
                    scene, numbered("who", index), room.tile(index, columns, rows, by_layout(14, 6)), index,
                    {.key = '1' + index, .enabled = !scene.now.people[index].computer, .type = Type::heading})) {
                seat = index;
            }
        }
    }

    static void offer_mending(Scene& scene, Seat owner, int index, const Card& card, Box box) {
        if (!button(scene.controls, numbered("mend", index), box, box.width < 120 ? tr("Mend") : tr("Mend this card"),
                    {.type = by_layout(Type::body, Type::small)})) {
            return;
        }
        scene.close();
        scene.open(confirmation(tr("Enter the card again?"), scene.now.plan.names[owner], tr("Enter it again"),
                                [=](Scene& later) {
                                    later.now.view ? later.open(private_card_correction(owner, index, card))
                                                   : later.post(command::ClearCards{owner});
                                }));
    }

    static void offer_entering_anew(Scene& scene, Seat owner, Box room) {
        room = room.middle(640, 300);
        if (button(scene.controls, "enter_anew", room.cut_bottom(76), tr("Enter it again"), {Emphasis::primary})) {
            scene.close();
            scene.open(confirmation(tr("Enter the card again?"), scene.now.plan.names[owner], tr("Enter it again"),
                                    [owner](Scene& later) { later.open(private_entry(owner)); }));
        }
        paint_text(room,
                   tr("Phones have changed seats, so this card may be somebody else's. It stays hidden until both "
                      "have taken their own seats."),
                   {Type::strong, theme::text, Align::centre});
    }

    void show_hand(Scene& scene, Seat owner, Box room) {
        const Hand hand = scene.session.hand(owner);
        if (hand.misplaced) {
            offer_entering_anew(scene, owner, room);
            return;
        }
        Box foot = is_compact() ? cut_beside(room, 180, 2 * finger + 12, 6) : room.cut_bottom(76, 16);
        if (scene.now.view && private_table.offer_help(scene, *scene.now.view, owner, foot)) {
            scene.controls.focus("hold");
        }
        const bool held =
            hold_button(scene.controls, "hold", foot.middle(700, foot.height),
                        by_layout(tr("Hold this, or Space, to look"), tr("Hold this to look")), holding, scene.motion);
        const int count = static_cast<int>(hand.cards.size());
        if (scene.now.view) {
            const Box table = is_upright() ? room.cut_bottom(room.height / 2)
                                           : room.cut_right(by_layout(count > 1 ? 420 : 620, 230), by_layout(24, 6));
            if (held) {
                private_table.show(scene, *scene.now.view, owner, table);
            } else {
                paint_panel(table);
                paint_text(table.inset(by_layout(30, 8)), tr("Everybody else, look away!"),
                           {Type::heading, theme::quiet, Align::centre});
            }
        }
        for (int index = 0; index < count; ++index) {
            Box place = room.column(index, count, by_layout(20, 4));
            // Small enough for a hand to shield it.
            place = place.middle(260, std::min(260.F, place.width) / card_ratio + row_height + 14);
            offer_mending(scene, owner, index, hand.cards[index],
                          place.cut_bottom(row_height, by_layout(14, 4)).middle(260, row_height));
            held ? faces.paint(place, scene.now.deck, hand.cards[index]) : paint_card_back(place);
        }
        scene.controls.announce(held ? "private" : "covered", "");
    }

    void operator()(Scene& scene) {
        const std::vector<std::string>& names = scene.now.plan.names;
        if (seat && *seat < std::ssize(names)) {
            show_hand(scene, *seat, page(scene, tr("For {} alone", names[*seat])));
            if (!is_compact()) {
                paint_badge(page_room().cut_top(button_height).cut_right(button_height), scene.now.people[*seat]);
            }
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
