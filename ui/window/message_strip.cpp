#include "ui/window/message_strip.h"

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

bool MessageStrip::show(Scene& scene, Box strip, int screen) {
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
    const bool pressed = scene.controls.add("dismiss", strip).pressed;
    const Ink accent = message->is_trouble ? theme::alarm : theme::good;
    Box inner = banner(strip, accent).inset(0, -5);
    paint_outline(strip, accent);
    paint_cross(inner.cut_right(30).centre(), 7, theme::text, 3);
    paint_text(inner, capitalised(message->text));
    scene.controls.announce("message", message->text);
    if (pressed || !scene.motion.lasts(shown_since_, message->is_trouble ? 30s : 10s)) {
        dismiss(scene, *message);
    }
    return true;
}

}  // namespace molus
