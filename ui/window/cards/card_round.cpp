#include "ui/window/cards/card_round.h"

#include "ui/window/cards/peek.h"
#include "ui/window/cards/private_entry.h"
#include "ui/window/menu.h"
#include "ui/window/parts.h"
#include "ui/window/setup/phones_panel.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

/// Whose cover is shown. A private screen opens from there alone.
struct Cover {
    std::string chosen;  ///< Whoever asked to go next.
    std::optional<Seat> seat;
    Stopwatch held;

    void follow(const Snapshot& now) {
        std::optional<Seat> next;
        for (Seat each = 0; each < std::ssize(now.seats); ++each) {
            const bool is_due = !now.seats[each].has_cards && !now.seats[each].on_phone;
            if (is_due && (!next || now.plan.names[each] == chosen)) {
                next = each;
            }
        }
        if (next != seat) {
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

void offer_to_start(Scene& scene, Box room) {
    paint_text(room.cut_top(64, 4), tr("Everybody is ready"), {Type::title, theme::text, Align::centre});
    if (button(scene.controls, "start", room.middle(420, 76), tr("Start the game"),
               {.emphasis = Emphasis::primary, .type = Type::heading})) {
        scene.post(command::Start{});
    }
}

void offer_to_uncover(Scene& scene, Box box, Seat seat, Stopwatch& held) {
    // Dealt cards lie face up behind the cover, so no single tap may lift it.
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
    Box room = box.inset(by_layout(24, 12), 24);
    room.cut_top(by_layout(0, 36), 0);  // For the button in the corner.
    room = room.middle(640, 400);
    const Box picture = room.cut_top(by_layout(150, is_upright() ? 110 : 56), 14);
    if (!cover.seat) {
        paint_card_back(picture);
        all_are_ready(scene.now)
            ? offer_to_start(scene, room)
            : paint_text(room, tr("Waiting for the phones…"), {Type::heading, theme::text, Align::centre});
        return;
    }
    const Seat seat = *cover.seat;
    const std::string& name = scene.now.plan.names[seat];
    scene.controls.announce("called", name);
    paint_badge(picture, scene.now.people[seat]);
    paint_text(room.cut_top(64, 4),
               keeps_one(scene.now, seat) ? tr("{}, keep one of two", name) : tr("{}, your card", name),
               {Type::title, theme::text, Align::centre});
    paint_text(room.cut_top(34),
               cards_are_open(scene.now.plan.options) ? tr("The cards lie face up: everybody may look.")
                                                      : tr("Turn the screen so that nobody else can see it."),
               {Type::body, theme::quiet, Align::centre});
    offer_to_uncover(scene, room.middle(420, 76), seat, cover.held);
    if (scene.now.seats[seat].choosing && !scene.now.seats[seat].has_looked &&
        button(scene.controls, "own_card", box.inset(14).cut_top(row_height).cut_right(250), tr("I have my own card"),
               {.type = Type::body})) {
        scene.open(private_entry(seat, true));
    }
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

void show_seat(Scene& scene, Seat seat, Box box, Cover& cover) {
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
            cover.chosen = name;
            scene.controls.focus("uncover");
        }
    }
    Box inner = box.inset(8);
    paint_badge(box.height < 100 ? inner.cut_left(inner.height, 4) : inner.cut_top(44, 2), scene.now.people[seat]);
    paint_text(inner.row(0, 2, 0), name, {Type::strong, theme::text, Align::centre});
    paint_text(inner.row(1, 2, 0), describe_seat(scene.now, seat),
               {Type::small, status.has_cards ? theme::good : theme::quiet, Align::centre});
}

}  // namespace

Layer card_round_screen() {
    return {.show = [cover = Cover()](Scene& scene) mutable {
        cover.follow(scene.now);
        const int count = static_cast<int>(scene.now.seats.size());
        const int rows = by_layout(1, (count + 1) / 2);
        Box room = page_room(is_on_its_side() ? 344 : phone_height + 66.F * (rows - 1));
        const Box phones = is_compact() ? Box{} : room.cut_right(380);
        Box beside = is_on_its_side() ? room.cut_right(290) : Box{};
        Box& rest = is_on_its_side() ? beside : room;
        Box foot = rest.cut_bottom(by_layout(button_height, 2 * finger + usual_gap));
        const Box seats = rest.cut_bottom(by_layout(count > 4 ? 116 : 76, 66 * rows - 10));
        call_player(scene, room, cover);
        for (Seat seat = 0; seat < count; ++seat) {
            show_seat(scene, seat, seats.tile(seat, by_layout(count, 2), rows), cover);
        }
        if (!is_compact()) {
            show_phones(scene, section(phones, tr("Phones")));
        }
        const Box ways_out = is_compact() ? foot.cut_bottom(finger) : foot.cut_left(390);
        back_to_players_button(scene, ways_out.column(0, 2));
        menu_button(scene, ways_out.column(1, 2));
        if (all_are_ready(scene.now)) {
            if (button(scene.controls, "peek", foot, tr("My card"), {.key = 'K'})) {
                scene.open(peek_page());
            }
        } else if (button(scene.controls, "deal_all", foot, tr("No cards? Deal to all"))) {
            scene.post(command::Deal{});
            scene.controls.focus("uncover");
        }
    }};
}

}  // namespace molus
