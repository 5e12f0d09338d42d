#include "ui/window/message_strip.h"

#include "ui/text/phrase.h"

namespace molus {

void MessageStrip::show(Scene& scene) {
    using namespace std::chrono_literals;
    const std::vector<Message>& waiting = scene.now.messages;
    const std::optional<Message> message = own_ || waiting.empty() ? own_ : waiting.back();
    if (message != shown_) {
        shown_ = message;
        shown_since_ = std::chrono::steady_clock::now();
    }
    if (!message) {
        return;
    }
    const Box box{32, whole_window().bottom() - 160, 820, 72};
    const bool pressed = scene.controls.add("dismiss", box).pressed;
    const Ink accent = message->is_trouble ? theme::alarm : theme::good;
    Box inner = banner(box, accent);
    paint_outline(box, accent);
    paint_cross(inner.cut_right(30).centre(), 7, theme::text, 3);
    paint_text(inner, capitalised(message->text));
    scene.controls.announce("message", message->text);
    if (pressed || std::chrono::steady_clock::now() - shown_since_ > (message->is_trouble ? 30s : 10s)) {
        if (!own_ && !scene.waiting) {
            scene.post(command::DismissMessage{message->serial});
        }
        own_.reset();
    }
}

}  // namespace molus
