#include "ui/session/messages.h"

#include <algorithm>

namespace molus {

void Messages::dismiss(std::uint64_t serial) {
    std::erase_if(messages_, [serial](const Message& message) { return message.serial == serial; });
}

void Messages::withdraw(const std::string& text) {
    std::erase_if(messages_, [&](const Message& message) { return message.text == text; });
}

void Messages::add(bool is_trouble, std::string text) {
    constexpr std::size_t most = 4;
    if (std::ranges::count(messages_, text, &Message::text) > 0) {
        return;
    }
    if (messages_.size() == most) {
        messages_.erase(messages_.begin());
    }
    messages_.push_back({++last_serial_, is_trouble, std::move(text)});
}

}  // namespace molus
