#include "ui/phone/seats.h"

#include <fmt/format.h>

#include <algorithm>

#include "ui/platform/network.h"

namespace molus {
namespace {

std::string new_token() {
    std::array<unsigned char, 16> bytes{};
    fill_with_random(bytes);
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

/// Takes as long for a near miss as for a far one.
bool is_same_token(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) {
        return false;
    }
    unsigned differences = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        differences |= static_cast<unsigned char>(a[i] ^ b[i]);
    }
    return differences == 0;
}

}  // namespace

std::optional<std::string> PhoneSeats::take(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    if (held_.contains(name)) {
        return std::nullopt;
    }
    return held_.emplace(name, Held{new_token(), ++last_claim_}).first->second.token;
}

void PhoneSeats::free(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    held_.erase(name);
}

void PhoneSeats::free_all_but(std::span<const std::string> names) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(held_, [&](const auto& seat) { return std::ranges::count(names, seat.first) == 0; });
}

std::optional<PhoneSeats::Holder> PhoneSeats::holder_of(std::string_view token) const {
    const std::scoped_lock lock(mutex_);
    for (const auto& [name, held] : held_) {
        if (is_same_token(held.token, token)) {
            return Holder{name, held.claim};
        }
    }
    return std::nullopt;
}

Claim PhoneSeats::claim_on(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto seat = held_.find(name);
    return seat != held_.end() ? seat->second.claim : on_the_laptop;
}

}  // namespace molus
