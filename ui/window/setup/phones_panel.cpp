#include "ui/window/setup/phones_panel.h"

#include "ui/platform/system.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/badge.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {
namespace {

void paint_qr_code(Box box, const QrCode& code) {
    constexpr int quiet_zone = 4;
    const Box square = box.fitting(1);
    const float module = square.width / static_cast<float>(code.side + 2 * quiet_zone);
    paint_panel(square, theme::white);
    for (int y = 0; y < code.side; ++y) {
        for (int x = 0; x < code.side; ++x) {
            if (code.is_dark(x, y)) {
                paint_panel(
                    {square.x + (x + quiet_zone) * module, square.y + (y + quiet_zone) * module, module, module},
                    theme::black, 0);
            }
        }
    }
}

void choose_address(Scene& scene, Box box) {
    const PhonesView& phones = scene.now.phones;
    const auto current = std::ranges::find_if(phones.addresses, [&](const std::string& address) {
        return phones.url.find("/" + address + ":") != std::string::npos;
    });
    const std::size_t next = current == phones.addresses.end() ? 0 : current - phones.addresses.begin() + 1;
    const std::string& other = phones.addresses[next % phones.addresses.size()];
    if (button(scene.controls, "other_address", box, tr("No luck? Try {}", other), {.type = Type::small})) {
        scene.post(command::Phones{true, other});
    }
}

}  // namespace

void show_phones(Scene& scene, Box room) {
    if (runs_in_browser()) {
        paint_text(room,
                   tr("Players' phones as private screens need the desktop program. Here, pass this device round."),
                   {Type::body, theme::quiet, Align::left, true});
        return;
    }
    const PhonesView& phones = scene.now.phones;
    bool on = phones.on;
    if (toggle(scene.controls, "phones", room.cut_top(row_height), tr("Use our phones"), on)) {
        if (on) {
            scene.open(confirmation(tr("Turn the phones on?"), tr("Anybody on this Wi-Fi can then take a free seat."),
                                    tr("Yes"), [](Scene& later) { later.post(command::Phones{}); }));
        } else {
            scene.post(command::Phones{false});
        }
    }
    if (!phones.on) {
        paint_text(room,
                   tr("Each phone can be a private screen, to enter a card and to peek at it. No app or internet "
                      "is needed, only the same Wi-Fi.\n\nThose without a phone use this screen."),
                   {Type::body, theme::quiet, Align::left, true});
        return;
    }
    // At the top, out of reach of a double click on the private screen's Confirm button, which lies at the bottom.
    if (phones.addresses.size() > 1) {
        choose_address(scene, room.cut_top(row_height));
    }
    paint_text(room.cut_top(26), tr("Scan this, then take your seat."), {Type::body, theme::quiet, Align::centre});
    paint_text(room.cut_bottom(26), phones.url, {Type::body, theme::text, Align::centre});
    scene.controls.announce("phone_url", phones.url);
    paint_qr_code(room, phones.qr);
}

Layer phones_dialog() {
    return {.show = [scroller = Scroller()](Scene& scene) mutable {
        if (runs_in_browser()) {
            show_phones(scene, closable_dialog(scene, 640, 240, tr("Phones")));
            return;
        }
        const Box box = closable_dialog(scene, 900, 600, tr("Phones"));
        const float seats = (button_height + 14) * static_cast<float>(scene.now.seats.size());
        const ScrolledList list(scene.controls, scroller, box, by_layout(0.F, 410 + seats));
        Box room = list.room();
        scene.controls.prefer("phones");
        show_phones(scene, is_compact() ? room.cut_top(400) : room.cut_left(400, 30));
        const Snapshot& now = scene.now;
        for (std::size_t seat = 0; seat < now.seats.size() && seat < now.plan.names.size(); ++seat) {
            Box row = room.cut_top(by_layout(button_height, 56.F));
            paint_panel(row, theme::well);
            row = row.inset(6);
            const Box action = row.cut_right(by_layout(190, 120));
            paint_badge(row.cut_left(row.height), now.people[seat]);
            paint_text(row, now.plan.names[seat], {Type::strong});
            if (!now.seats[seat].on_phone) {
                paint_text(action, tr("no phone"), {Type::small, theme::quiet, Align::centre});
            } else if (button(scene.controls, numbered("free", seat), action, tr("Free the seat"),
                              {.type = Type::body})) {
                scene.open(
                    confirmation(tr("Take this seat from its phone?"), now.plan.names[seat], tr("Yes"),
                                 [seat](Scene& later) { later.post(command::FreeSeat{static_cast<Seat>(seat)}); }));
            }
        }
    }};
}

}  // namespace molus
