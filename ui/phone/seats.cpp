#include "ui/phone/seats.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "ui/platform/network.h"

namespace molus {
namespace {

constexpr std::size_t claims_remembered = 32;

std::string new_token() {
    std::array<unsigned char, token_length / 2> bytes{};
    fill_with_random(bytes);
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

/// Compares in constant time, so that timing can't reveal a token.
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

bool PhoneSeats::Held::was_taken_with(std::string_view other) const {
    return !ticket.empty() && is_same_token(ticket, other);
}

std::optional<std::string> PhoneSeats::take(const std::string& name, const std::string& ticket,
                                            std::string_view former_token) {
    const std::scoped_lock lock(mutex_);
    if (const auto seat = held_.find(name);
        seat != held_.end() && seat->second.contact != Contact::none_since_restart) {
        return seat->second.was_taken_with(ticket) ? std::optional(seat->second.token) : std::nullopt;
    }
    const auto earlier =
        std::ranges::find_if(held_, [&](const auto& seat) { return seat.second.was_taken_with(ticket); });
    if (earlier != held_.end()) {
        if (earlier->second.contact == Contact::token_used) {
            return std::nullopt;  // A delayed request: this phone is already using another seat.
        }
        held_.erase(earlier);
    }
    release(name);
    Held& taken = held_[name] = {new_token(), ++last_claim_, Contact::token_sent, ticket};
    for (const Held& former : released_) {
        if (is_same_token(former.token, former_token)) {
            taken.former_claims = former.former_claims;
            taken.former_claims.push_back(former.claim);
        }
    }
    if (taken.former_claims.size() > claims_remembered) {
        taken.former_claims.erase(taken.former_claims.begin());
    }
    return taken.token;
}

void PhoneSeats::release(const std::string& name) {
    if (auto seat = held_.extract(name)) {
        released_.push_back(std::move(seat.mapped()));
    }
    if (released_.size() > claims_remembered) {
        released_.pop_front();
    }
}

std::optional<std::string> PhoneSeats::seat_taken_after(Claim claim) const {
    const std::scoped_lock lock(mutex_);
    for (const auto& [name, held] : held_) {
        if (std::ranges::count(held.former_claims, claim) > 0) {
            return name;
        }
    }
    return std::nullopt;
}

bool PhoneSeats::is_free_for(const std::string& name, std::string_view ticket) const {
    const std::scoped_lock lock(mutex_);
    const auto seat = held_.find(name);
    return seat == held_.end() || seat->second.contact == Contact::none_since_restart ||
           seat->second.was_taken_with(ticket);
}

void PhoneSeats::free(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    release(name);
}

void PhoneSeats::free_all_but(std::span<const std::string> names) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(held_, [&](const auto& seat) { return std::ranges::count(names, seat.first) == 0; });
}

std::optional<PhoneSeats::Holder> PhoneSeats::authenticate(std::string_view token) {
    const std::scoped_lock lock(mutex_);
    for (auto& [name, held] : held_) {
        if (is_same_token(held.token, token)) {
            return Holder{name, held.claim,
                          std::exchange(held.contact, Contact::token_used) == Contact::none_since_restart};
        }
    }
    return std::nullopt;
}

void PhoneSeats::set_in_reach(bool in_reach) {
    const std::scoped_lock lock(mutex_);
    in_reach_ = in_reach;
}

Claim PhoneSeats::claim_on(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto seat = held_.find(name);
    const bool is_held = in_reach_ && seat != held_.end() && seat->second.contact != Contact::none_since_restart;
    return is_held ? seat->second.claim : no_phone;
}

bool PhoneSeats::stands(Claim claim) const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(held_, [&](const auto& seat) { return seat.second.claim == claim; });
}

std::string PhoneSeats::token_of(Claim claim) const {
    const std::scoped_lock lock(mutex_);
    const auto seat = std::ranges::find_if(held_, [&](const auto& each) { return each.second.claim == claim; });
    return seat != held_.end() ? seat->second.token : "";
}

std::optional<Claim> PhoneSeats::claim_of(std::string_view token) const {
    const std::scoped_lock lock(mutex_);
    const auto seat =
        std::ranges::find_if(held_, [&](const auto& each) { return is_same_token(each.second.token, token); });
    return seat != held_.end() ? std::optional(seat->second.claim) : std::nullopt;
}

void PhoneSeats::note_cards(Claim claim, const GameId& game) {
    const std::scoped_lock lock(mutex_);
    for (auto& [name, held] : held_) {
        if (held.claim == claim) {
            if (held.games.size() == games_kept_for_a_phone) {
                held.games.erase(held.games.begin());
            }
            held.games.push_back(game);
        }
    }
}

Claim PhoneSeats::claim_on_cards(const std::string& name, const GameId& game) const {
    const std::scoped_lock lock(mutex_);
    const auto seat = held_.find(name);
    return seat != held_.end() && std::ranges::count(seat->second.games, game) > 0 ? seat->second.claim : no_phone;
}

std::vector<StoredSeat> PhoneSeats::stored() const {
    const std::scoped_lock lock(mutex_);
    std::vector<StoredSeat> seats;
    seats.reserve(held_.size());
    for (const auto& [name, held] : held_) {
        seats.push_back({name, held.token, held.games});
    }
    return seats;
}

void PhoneSeats::restore(const std::vector<StoredSeat>& seats) {
    const std::scoped_lock lock(mutex_);
    for (const StoredSeat& seat : seats) {
        held_[seat.name] = {seat.token, ++last_claim_, Contact::none_since_restart, {}, seat.games};
    }
}

}  // namespace molus
