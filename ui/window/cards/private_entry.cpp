#include "ui/window/cards/private_entry.h"

#include "ui/window/cards/card_faces.h"
#include "ui/window/cards/card_list.h"
#include "ui/window/cards/card_pad.h"
#include "ui/window/parts.h"

// A card from the deck is confirmed with a separate button. Otherwise the pointer would still rest on the card's place
// once the screen is covered, and give it away.
namespace molus {
namespace {

void paint_how_to_look_again(Box box) {
    paint_text(box, by_layout(tr("To look again during the game, press K."), tr("To look again, press “My card”.")),
               {by_layout(Type::body, Type::small), theme::quiet, Align::centre});
}

CardLayout lay_out_private_panel(Scene& scene, const std::string& title) {
    const CardLayout layout = lay_out_card_page();
    if (button(scene.controls, "cover", layout.leave, tr("Cover the screen"),
               {.key = keys::escape, .type = by_layout(Type::strong, Type::small)})) {
        scene.close();
    }
    paint_text(layout.title, title, {by_layout(Type::heading, Type::strong)});
    scene.controls.announce("private", "");
    return layout;
}

bool confirm_button(Scene& scene, Box box, const std::string& label, bool enabled) {
    return button(
        scene.controls, "confirm", box, label,
        {.emphasis = Emphasis::primary, .enabled = enabled, .type = by_layout(Type::strong, Type::body, Type::strong)});
}

/// One card, picked from the deck by its picture or drawn.
struct CardChooser {
    enum class Way : std::uint8_t { pick, draw };

    std::optional<Way> way;
    CardPad pad;
    CardFaces faces;
    Scroller scroller;

    void pick_from_deck(Scene& scene, Box room) {
        const Deck& deck = scene.now.deck;
        if (deck.stand_in) {
            remark(scene.controls, "stand_ins", room.cut_top(by_layout(row_height, 66.F), 4),
                   tr("These are stand-ins, not the cards from the box. If yours is not here, draw it."), theme::calm);
        }
        scene.controls.prefer("card:0");
        const auto show_card = [&](int index, Box box) {
            const Card& card = deck.cards[index];
            if (tile(scene.controls, numbered("card", index), box, pad.card() == card, theme::panel).pressed) {
                pad = CardPad(card);
                scene.controls.focus("confirm");
            }
            faces.paint(box.inset(by_layout(7, 5)), deck, card);
        };
        show_tiles(scene.controls, scroller, room, static_cast<int>(deck.cards.size()), 0.76F,
                   by_layout(110, deck.pictures.empty() ? 76 : 100), show_card);
    }

    /// The card, once it is confirmed.
    std::optional<Card> show(Scene& scene, const CardLayout& layout, const std::string& confirm) {
        const Deck& deck = scene.now.deck;
        Way chosen = way.value_or(deck.stand_in ? Way::draw : Way::pick);
        choice(scene.controls, "way", layout.tools,
               {deck.stand_in ? tr("Stand-ins") : tr("From the deck"), tr("Draw it")}, chosen);
        way = chosen;
        chosen == Way::pick ? pick_from_deck(scene, layout.main) : pad.show(scene.controls, layout, deck.colours);
        Box preview = layout.preview;
        const bool playable = pad.show_validation(scene.controls, CardPad::cut_remark(preview), deck.colours);
        const std::optional<Card> card = pad.card();
        card ? faces.paint(preview, deck, *card) : pad.paint_preview(preview);
        return confirm_button(scene, layout.confirm, confirm, playable) ? card : std::nullopt;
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
        const CardLayout layout = lay_out_private_panel(scene, tr("{}, keep one", scene.now.plan.names[seat]));
        const int count = static_cast<int>(offered.size());
        scene.controls.announce("dealt_to", scene.now.plan.names[seat]);
        // These buttons lie lower than the one that led here and have no focus, so a double press can't keep a card.
        Box room = layout.main.inset(by_layout(20, 0), 0);
        room.height = by_layout(page_room().centre().y + 184 - room.y, room.height);
        for (int index = 0; index < count; ++index) {
            Box place = room.column(index, count, by_layout(30, 10)).middle(340, room.height);
            if (button(scene.controls, numbered("keep", index), place.cut_bottom(60, 14), tr("Keep this one"),
                       {Emphasis::chosen, '1' + index})) {
                scene.post(command::Keep{seat, index});
                scene.close();
            }
            chooser.faces.paint(place, scene.now.deck, offered[index]);
        }
        paint_how_to_look_again(layout.preview);
    }

    /// Nothing is dealt until the cards are turned over, so the player can still choose their own card.
    void show_face_down(Scene& scene) {
        const Plan& plan = scene.now.plan;
        const CardLayout layout = lay_out_private_panel(scene, tr("For you, {}", plan.names[seat]));
        Box room = layout.main.middle(640, 380);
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
        const bool back = button(scene.controls, "own_card", layout.confirm, tr("I have my own card"),
                                 {.enabled = !asked_for_deal, .type = by_layout(Type::strong, Type::body)});
        face_down = !back && (!asked_for_deal || scene.waiting);
    }

    void show_dealt(Scene& scene, const Hand& hand) const {
        const std::vector<Card>& cards = hand.cards.empty() ? hand.offered : hand.cards;
        const CardLayout layout = lay_out_private_panel(scene, tr("For you, {}", scene.now.plan.names[seat]));
        const int count = static_cast<int>(cards.size());
        scene.controls.announce("dealt_to", scene.now.plan.names[seat]);
        for (int index = 0; index < count; ++index) {
            chooser.faces.paint(layout.main.inset(by_layout(30, 0)).column(index, count, by_layout(24, 6)),
                                scene.now.deck, cards[index]);
        }
        paint_how_to_look_again(layout.preview);
        if (confirm_button(scene, layout.confirm, tr("I have seen it"), true)) {
            if (hand.cards.empty()) {
                scene.post(command::Keep{seat});
            }
            scene.close();
        }
    }

    void enter(Scene& scene) {
        const Plan& plan = scene.now.plan;
        CardLayout layout = lay_out_private_panel(
            scene, plan.cards_each == 1
                       ? tr("{}, your card", plan.names[seat])
                       : tr("{}: card {} of {}", plan.names[seat], entered.size() + 1, plan.cards_each));
        if (!scene.now.view && button(scene.controls, "deal", layout.tools.cut_right(by_layout(180, 92), 4),
                                      tr("Deal to me"), {.type = by_layout(Type::strong, Type::small)})) {
            face_down = true;
            asked_for_deal = false;
        }
        if (const std::optional<Card> card = chooser.show(scene, layout, tr("This is my card"))) {
            entered.push_back(*card);
            drew = drew || chooser.way == CardChooser::Way::draw;
            chooser.pad = {};
        }
        if (std::ssize(entered) == plan.cards_each) {
            scene.post(command::EnterCards{seat, entered, no_phone, drew});
            scene.close();
        }
    }

    void operator()(Scene& scene) {
        const Hand hand = scene.session.hand(seat);
        const bool is_ours = hand.owner == no_phone;
        const bool dealt_here = asked_for_deal && is_ours && !hand.cards.empty();
        // A phone may take the seat, or the game be given up, while this is open.
        const bool wants_cards = hand.misplaced || (scene.now.stage == Stage::cards && hand.cards.empty());
        if (seat >= std::ssize(scene.now.seats) || (!dealt_here && !wants_cards)) {
            scene.close();
        } else if (dealt_here) {
            show_dealt(scene, hand);
        } else if (face_down) {
            show_face_down(scene);
        } else if (!own_card && is_offered_to(hand, no_phone)) {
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

Layer private_card_correction(Seat seat, int index, const Card& card) {
    return {true, [=, chooser = CardChooser()](Scene& scene) mutable {
                const CardLayout layout = lay_out_private_panel(scene, tr("Mend your card"));
                const std::optional<Card> mended = chooser.show(scene, layout, tr("Change it, and tell the table"));
                if (mended && mended != card) {
                    scene.post(command::Enter{ChangeCard{seat, index, *mended}});
                }
                if (mended) {
                    scene.close();
                }
            }};
}

}  // namespace molus
