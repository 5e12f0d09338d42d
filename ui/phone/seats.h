#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>

#include "ui/phone/hand.h"

namespace molus {

/// Which phone holds which seat. A seat goes by its player's name, so it outlasts games and changes of places.
/// Any thread may call it.
class PhoneSeats {
public:
    struct Holder {
        std::string name;
        Claim claim = on_the_laptop;
    };

    /// The seat's new token, or nothing if it is held.
    [[nodiscard]] std::optional<std::string> take(const std::string& name);
    /// Its token is then worthless.
    void free(const std::string& name);
    void free_all_but(std::span<const std::string> names);

    [[nodiscard]] std::optional<Holder> holder_of(std::string_view token) const;
    /// `on_the_laptop` if no phone holds the seat.
    [[nodiscard]] Claim claim_on(const std::string& name) const;

private:
    struct Held {
        std::string token;
        Claim claim = on_the_laptop;
    };

    mutable std::mutex mutex_;
    std::map<std::string, Held> held_;
    Claim last_claim_ = on_the_laptop;
};

}  // namespace molus
