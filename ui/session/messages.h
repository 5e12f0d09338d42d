#pragma once

#include "ui/session/snapshot.h"

namespace molus {

/// The few latest messages that nobody has dismissed.
class Messages {
public:
    void warn(std::string text) { add(true, std::move(text)); }
    void inform(std::string text) { add(false, std::move(text)); }
    void dismiss(std::uint64_t serial);
    /// Removes a message that is no longer true.
    void withdraw(const std::string& text);
    [[nodiscard]] const std::vector<Message>& all() const { return messages_; }

private:
    void add(bool is_trouble, std::string text);

    std::vector<Message> messages_;
    std::uint64_t last_serial_ = 0;
};

}  // namespace molus
