#include "ui/window/cards/private_entry.h"

#include <utility>

#include "ui/window/cards/card_pad.h"
#include "ui/window/parts.h"

// A card from the deck is confirmed with a button that lies apart from it: once the screen is covered, the pointer must
// not be left resting where the card was.
namespace molus {
namespace {

std::string how_to_look_again() {
    return by_layout(tr("To look again during the game, press K."), tr("To look again, press “My card”."));
}

struct PrivateRooms {
    Box head;
    Box main;
    Box preview;
    Box confirm;
};

PrivateRooms lay_out_private_panel(Scene& scene, const std::string& title) {
    Box room = page_room();
    PrivateRooms rooms;
    rooms.head = room.cut_top(by_layout(button_height, finger));
    const Box cover = rooms.head.cut_right(by_layout(290, 110));
    const Box heading = is_compact() ? std::exchange(rooms.head, room.cut_top(finger)) : rooms.head.cut_left(400);
    Box side = cut_side(room, 290, 104);
    rooms.confirm = is_compact() ? side.cut_right(120) : side.cut_bottom(76);
    paint_panel(side);
    paint_panel(room);
    rooms.preview = side.inset(by_layout(16, 6));
    rooms.main = room.inset(by_layout(14, 8));
    if (button(scene.controls, "cover", cover, tr("Cover the screen"), {.key = keys::escape})) {
        scene.close();
    }
    paint_text(heading, title, {Type::heading});
    scene.controls.announce("private", "");
    return rooms;
}

bool confirm_button(Scene& scene, Box box, const std::string& label, bool enabled) {
    return button(scene.controls, "confirm", box, label, {.emphasis = Emphasis::primary, .enabled = enabled});
}

/// One card, picked from the deck by its picture or drawn.
struct CardChooser {
    enum class Way : std::uint8_t { pick, draw };

    Way way = Way::pick;
    CardPad pad;
    int page = 0;

    void pick_from_deck(Scene& scene, Box room) {
        const int columns = by_layout(6, 4);
        const int rows = by_layout(3, 2);
        const std::vector<Card>& cards = scene.now.deck.cards;
        if (scene.now.deck.stand_in) {
            remark(scene.controls, "stand_ins", room.cut_top(row_height),
                   tr("These are stand-ins, not the cards from the box. If yours is not here, draw it."), theme::calm);
        }
        const Box pages =
            std::ssize(cards) > columns * rows ? room.cut_bottom(row_height).middle(220, row_height) : Box{};
        const auto [first, end] = pager(scene.controls, "page", pages, page, cards.size(), columns * rows);
        scene.controls.prefer(numbered("card", first));
        for (int index = first; index < end; ++index) {
            const Box box = room.tile(index - first, columns, rows, 4);
            const Touch touch =
                tile(scene.controls, numbered("card", index), box, pad.card() == cards[index], theme::panel);
            if (touch.pressed) {
                pad = CardPad(cards[index]);
                scene.controls.focus("confirm");
            }
            paint_card(box.inset(7), cards[index]);
        }
    }

    /// The card, once it is confirmed.
    std::optional<Card> show(Scene& scene, const PrivateRooms& rooms, Box ways, const std::string& confirm) {
        const std::array<Colour, 4>& colours = scene.now.plan.options.colours;
        choice(scene.controls, "way", ways, {tr("From the deck"), tr("Draw it")}, way);
        if (way == Way::pick) {
            pick_from_deck(scene, rooms.main);
        } else {
            pad.show(scene.controls, rooms.main, colours);
        }
        const bool playable = pad.show_preview(scene.controls, rooms.preview, colours);
        return confirm_button(scene, rooms.confirm, confirm, playable) ? pad.card() : std::nullopt;
    }
};

struct PrivateEntry {
    Seat seat = 0;
    bool own_card = false;
    CardChooser chooser;
    std::vector<Card> entered;
    bool drew = false;
    bool face_down = false;
    bool asked_for_deal = false;

    void keep_one(Scene& scene, const std::vector<Card>& offered) const {
        const PrivateRooms rooms = lay_out_private_panel(scene, tr("{}, keep one", scene.now.plan.names[seat]));
        const int count = static_cast<int>(offered.size());
        scene.controls.announce("dealt_to", scene.now.plan.names[seat]);
        // No second click or Enter on the button that led here may choose: this row lies lower, and has no focus.
        Box room = rooms.main.inset(by_layout(20, 0), 0);
        room.height = page_room().centre().y + 184 - room.y;
        for (int index = 0; index < count; ++index) {
            Box place = room.column(index, count, by_layout(30, 10)).middle(340, room.height);
            if (button(scene.controls, numbered("keep", index), place.cut_bottom(60, 14), tr("Keep this one"),
                       {Emphasis::chosen, '1' + index})) {
                scene.post(command::Keep{seat, index});
                scene.close();
            }
            paint_card(place, offered[index]);
        }
        paint_text(rooms.preview, how_to_look_again(), {Type::body, theme::quiet, Align::centre});
    }

    /// Nothing is dealt yet, so there is a way back.
    void show_face_down(Scene& scene) {
        const Plan& plan = scene.now.plan;
        const PrivateRooms rooms = lay_out_private_panel(scene, tr("For you, {}", plan.names[seat]));
        Box room = rooms.main.middle(640, 380);
        room.y -= by_layout(90, 0);
        if (button(scene.controls, "turn_over", room.cut_bottom(76, 20).middle(420, 76), tr("Turn them over"),
                   {.emphasis = Emphasis::primary, .type = Type::heading}) &&
            !asked_for_deal) {
            scene.post(command::Deal{seat});
            asked_for_deal = true;
            own_card = false;
        }
        const int count = cards_to_draw(plan.options, plan.cards_each);
        for (int index = 0; index < count; ++index) {
            paint_card_back(room.column(index, count, 20));
        }
        const bool back =
            button(scene.controls, "own_card", rooms.confirm, tr("I have my own card"), {.enabled = !asked_for_deal});
        face_down = !back && (!asked_for_deal || scene.waiting);
    }

    void show_dealt(Scene& scene, const Hand& hand) const {
        const std::vector<Card>& cards = hand.cards.empty() ? hand.offered : hand.cards;
        const PrivateRooms rooms = lay_out_private_panel(scene, tr("For you, {}", scene.now.plan.names[seat]));
        const int count = static_cast<int>(cards.size());
        scene.controls.announce("dealt_to", scene.now.plan.names[seat]);
        for (int index = 0; index < count; ++index) {
            paint_card(rooms.main.inset(30).column(index, count, 24), cards[index]);
        }
        paint_text(rooms.preview, how_to_look_again(), {Type::body, theme::quiet, Align::centre});
        if (confirm_button(scene, rooms.confirm, tr("I have seen it"), true)) {
            if (hand.cards.empty()) {
                scene.post(command::Keep{seat});
            }
            scene.close();
        }
    }

    void enter(Scene& scene) {
        const Plan& plan = scene.now.plan;
        PrivateRooms rooms = lay_out_private_panel(
            scene, plan.cards_each == 1
                       ? tr("{}, your card", plan.names[seat])
                       : tr("{}: card {} of {}", plan.names[seat], entered.size() + 1, plan.cards_each));
        if (!scene.now.view &&
            button(scene.controls, "deal", rooms.head.cut_right(by_layout(180, 110)), tr("Deal to me"))) {
            face_down = true;
            asked_for_deal = false;
        }
        if (const std::optional<Card> card = chooser.show(scene, rooms, rooms.head, tr("This is my card"))) {
            entered.push_back(*card);
            drew = drew || chooser.way == CardChooser::Way::draw;
            chooser.pad = {};
        }
        if (std::ssize(entered) == plan.cards_each) {
            scene.post(command::EnterCards{seat, entered, on_the_laptop, drew});
            scene.close();
        }
    }

    void operator()(Scene& scene) {
        const Hand hand = scene.session.hand(seat);
        const bool is_ours = hand.owner == on_the_laptop;
        const bool dealt_here = asked_for_deal && is_ours && !hand.cards.empty();
        // A phone may take the seat, or the game be given up, while this is open.
        const bool wants_cards = hand.misplaced || (scene.now.stage == Stage::cards && hand.cards.empty());
        if (seat >= std::ssize(scene.now.seats) || (!dealt_here && !wants_cards)) {
            scene.close();
        } else if (dealt_here) {
            show_dealt(scene, hand);
        } else if (face_down) {
            show_face_down(scene);
        } else if (!own_card && is_offered_to(hand, on_the_laptop)) {
            scene.now.plan.cards_each == 1 ? keep_one(scene, hand.offered) : show_dealt(scene, hand);
        } else {
            enter(scene);
        }
    }
};

}  // namespace

Layer private_entry(Seat seat, bool own_card) {
    return {true, PrivateEntry{seat, own_card}};
}

Layer private_mending(Seat seat, int index, const Card& card) {
    return {true, [=, chooser = CardChooser()](Scene& scene) mutable {
                const PrivateRooms rooms = lay_out_private_panel(scene, tr("Mend your card"));
                const std::optional<Card> mended =
                    chooser.show(scene, rooms, rooms.head, tr("Change it, and tell the table"));
                if (mended && mended != card) {
                    scene.post(command::Enter{ChangeCard{seat, index, *mended}});
                }
                if (mended) {
                    scene.close();
                }
            }};
}

}  // namespace molus
