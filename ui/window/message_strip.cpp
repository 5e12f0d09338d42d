#include "ui/window/message_strip.h"

#include <cmath>
#include <utility>

#include "ui/text/phrase.h"

namespace molus {

void MessageStrip::dismiss(Scene& scene, const Message& message) {
    if (own_ == message) {
        own_.reset();
    } else {
        dismissed_ = message.serial;
        scene.post(command::DismissMessage{message.serial});
    }
    shown_.reset();
}

bool MessageStrip::follow(Scene& scene, Box room, int screen) {
    using namespace std::chrono_literals;
    if (std::exchange(shown_on_, screen) != screen && shown_ && pressed_since_) {
        dismiss(scene, Message(*shown_));
    }
    const std::vector<Message>& waiting = scene.now.messages;
    const std::optional<Message> message =
        own_ || waiting.empty() || waiting.back().serial == dismissed_ ? own_ : waiting.back();
    if (std::exchange(shown_, message) != message) {
        shown_since_ = scene.motion.now();
        pressed_since_ = false;
    }
    if (!message) {
        return false;
    }
    const float lines = std::ceil(text_width(message->text, Type::small) / (room.width - 70));
    strip_ = room.cut_top(by_layout(50.F, std::max(50.F, 8 + 14.5F * lines)));
    const bool pressed = scene.controls.add("dismiss", strip_).pressed;
    scene.controls.announce("message", message->text);
    if (pressed || !scene.motion.lasts(shown_since_, message->is_trouble ? 30s : 10s)) {
        dismiss(scene, *message);
    }
    return true;
}

void MessageStrip::paint() const {
    if (!shown_) {
        return;
    }
    const Ink accent = shown_->is_trouble ? theme::alarm : theme::good;
    Box inner = banner(strip_, accent).inset(0, -5);
    paint_outline(strip_, accent);
    paint_cross(inner.cut_right(30).centre(), 7, theme::text, 3);
    paint_text(inner, capitalised(shown_->text));
}

}  // namespace molus
