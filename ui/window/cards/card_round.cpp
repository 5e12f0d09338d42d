#include "ui/window/cards/card_round.h"

#include "ui/session/card_calls.h"
#include "ui/window/cards/peek.h"
#include "ui/window/cards/private_entry.h"
#include "ui/window/decks/card_photos.h"
#include "ui/window/menu.h"
#include "ui/window/parts.h"
#include "ui/window/setup/phones_panel.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

/// The seat that the covered screen calls. Only that seat's private screen can be opened.
struct Cover {
    std::optional<Seat> seat;
    Stopwatch held;

    void follow(const Snapshot& now) {
        if (const std::optional<Seat> next = seat_called(now); next != seat) {
            seat = next;
            held = {};
        }
    }
};

bool keeps_one(const Snapshot& now, Seat seat) {
    return now.seats[seat].choosing && now.plan.cards_each == 1;
}

bool all_are_ready(const Snapshot& now) {
    return std::ranges::all_of(now.seats, &SeatStatus::has_cards);
}

void offer_to_uncover(Scene& scene, Box box, Seat seat, Stopwatch& held) {
    // Uncovering shows the dealt cards at once, so it takes a long press.
    if (scene.now.seats[seat].choosing) {
        if (hold_button(scene.controls, "uncover", box, tr("That's me: hold this"), held, scene.motion) &&
            !scene.waiting) {
            scene.post(command::Deal{seat});
            scene.open(private_entry(seat));
        }
    } else if (button(scene.controls, "uncover", box, tr("That's me"),
                      {.emphasis = Emphasis::primary, .type = Type::heading}) &&
               !scene.waiting) {
        scene.open(private_entry(seat));
    }
}

void call_player(Scene& scene, Box box, Cover& cover) {
    paint_panel(box);
    Box room = box.inset(by_layout(24, 8)).middle(640, 400);
    if (!cover.seat) {
        const Box action = room.cut_bottom(by_layout(110, 64)).middle(420, 76);
        const bool ready = all_are_ready(scene.now);
        paint_text(room.cut_bottom(64, 4), ready ? tr("Everybody is ready") : tr("Waiting for the phones…"),
                   {Type::title, theme::text, Align::centre});
        paint_card_back(room.middle(150, 150));
        if (ready && button(scene.controls, "start", action, tr("Start the game"),
                            {.emphasis = Emphasis::primary, .type = Type::heading})) {
            scene.post(command::Start{});
        }
        return;
    }
    const Seat seat = *cover.seat;
    const std::string& name = scene.now.plan.names[seat];
    scene.controls.announce("called", name);
    Box action = room.cut_bottom(by_layout(110, 56), 4).middle(420, 76);
    if (scene.now.seats[seat].choosing && !scene.now.seats[seat].has_looked &&
        button(scene.controls, "own_card",
               is_compact() ? action.cut_left(104, 6) : box.inset(14).cut_top(row_height).cut_right(250),
               tr("I have my own card"), {.type = by_layout(Type::body, Type::small)})) {
        scene.open(private_entry(seat, true));
    }
    offer_to_uncover(scene, action, seat, cover.held);
    paint_text(room.cut_bottom(by_layout(34, 40), 2),
               cards_are_open(scene.now.plan.options) ? tr("The cards lie face up: everybody may look.")
                                                      : tr("Turn the screen so that nobody else can see it."),
               {by_layout(Type::body, Type::small), theme::quiet, Align::centre});
    const Box badge =
        room.height < 120 ? room.cut_left(std::min(room.height, 64.F), 4) : room.cut_top(room.height - 68, 4);
    paint_badge(badge.middle(150, 150), scene.now.people[seat]);
    paint_text(room, keeps_one(scene.now, seat) ? tr("{}, keep one of two", name) : tr("{}, your card", name),
               {by_layout(Type::title, Type::heading), theme::text, Align::centre});
}

void deal_button(Scene& scene, Box box, const std::string& label) {
    if (button(scene.controls, "deal_all", box, label, {.type = by_layout(Type::strong, Type::small)})) {
        scene.post(command::Deal{});
        scene.controls.focus("uncover");
    }
}

void ask_for_the_box(Scene& scene, Box box) {
    Box room = banner(box, theme::gold).inset(0, by_layout(0, -4));
    Box answers = is_compact() ? room.cut_bottom(finger, 0) : room.cut_right(520);
    paint_text(room, tr("Do you have the box?"), {by_layout(Type::heading, Type::strong)});
    scene.controls.announce("box_asked", "");
    if (button(scene.controls, "have_box", answers.column(0, 2, 6), tr("Yes: read its cards"),
               {.emphasis = Emphasis::chosen, .type = by_layout(Type::strong, Type::small)})) {
        scene.open(card_photos_page(std::make_shared<Shelf>(scene.session.store(), scene.now.settings.deck)));
    }
    deal_button(scene, answers.column(1, 2, 6), tr("No: deal stand-ins"));
}

std::string describe_seat(const Snapshot& now, Seat seat) {
    const SeatStatus status = now.seats[seat];
    if (status.has_cards) {
        return tr("ready");
    }
    if (status.on_phone) {
        return tr("on a phone");
    }
    return keeps_one(now, seat) ? tr("to keep one") : tr("no card yet");
}

void show_seat(Scene& scene, Seat seat, Box box, const Cover& cover) {
    const SeatStatus status = scene.now.seats[seat];
    const std::string& name = scene.now.plan.names[seat];
    if (tile(scene.controls, numbered("seat", seat), box, cover.seat == seat, theme::panel).pressed &&
        !scene.now.people[seat].computer) {
        if (status.on_phone) {
            scene.open(phones_dialog());
        } else if (status.has_cards) {
            scene.open(confirmation(tr("Enter the card again?"), name, tr("Enter it again"),
                                    [seat](Scene& later) { later.post(command::ClearCards{seat}); }));
        } else {
            scene.post(command::GoNext{seat});
            scene.controls.focus("uncover");
        }
    }
    Box inner = box.inset(by_layout(8, 3));
    paint_badge(box.height < 100 ? inner.cut_left(inner.height, 4) : inner.cut_top(44, 2), scene.now.people[seat]);
    paint_text(inner.row(0, 2, 0), name, {by_layout(Type::strong, Type::small), theme::text, Align::centre});
    paint_text(inner.row(1, 2, 0), describe_seat(scene.now, seat),
               {Type::small, status.has_cards ? theme::good : theme::quiet, Align::centre});
}

}  // namespace

Layer card_round_screen() {
    return {.show = [cover = Cover()](Scene& scene) mutable {
        cover.follow(scene.now);
        const int count = static_cast<int>(scene.now.seats.size());
        const int rows = by_layout(1, (count + 1) / 2);
        const bool asks = asks_for_the_box(scene.now);
        Box room = page_room();
        const Box phones = is_compact() ? Box{} : room.cut_right(380);
        Box beside = is_on_its_side() ? room.cut_right(290, 6) : Box{};
        Box& rest = is_on_its_side() ? beside : room;
        const float gap = by_layout(usual_gap, 4.F);
        const Box question = asks ? rest.cut_top(78, gap) : Box{};
        Box foot = rest.cut_bottom(by_layout(button_height, finger), gap);
        const Box seats = rest.cut_bottom(by_layout(count > 4 ? 116 : 76, 48 * rows - 4), gap);
        call_player(scene, room, cover);
        for (Seat seat = 0; seat < count; ++seat) {
            show_seat(scene, seat, seats.tile(seat, by_layout(count, 2), rows, gap), cover);
        }
        if (!is_compact()) {
            show_phones(scene, section(phones, tr("Phones")));
        }
        back_to_players_button(scene, foot.cut_left(by_layout(190, 116), gap));
        menu_button(scene, foot.cut_left(by_layout(190.F, finger), gap));
        if (asks) {
            ask_for_the_box(scene, question);
        } else if (!all_are_ready(scene.now)) {
            deal_button(scene, foot, tr("No cards? Deal to all"));
        } else if (button(scene.controls, "peek", foot, tr("My card"), {.key = 'K'})) {
            scene.open(peek_page());
        }
    }};
}

}  // namespace molus
