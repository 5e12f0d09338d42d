#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <span>
#include <string>

#include "ui/phone/hand.h"
#include "ui/storage/stored_phones.h"

namespace molus {

/// Which phone holds which seat. A seat goes by its player's name, so it outlasts games and changes of places.
/// Any thread may call it.
class PhoneSeats {
public:
    struct Holder {
        std::string name;
        Claim claim = on_the_laptop;
        bool is_back = false;  ///< This is its first call since a restart.
    };

    /// The seat's token, or nothing if another phone holds it. A phone that missed the reply asks again with the
    /// `ticket` that it made up, and gets the same token; or it asks for another seat, and so gives up the first.
    /// `former_token` is that of a seat which it had before.
    [[nodiscard]] std::optional<std::string> take(const std::string& name, const std::string& ticket = {},
                                                  std::string_view former_token = {});
    [[nodiscard]] bool is_free_for(const std::string& name, std::string_view ticket) const;
    /// Its token is then worthless.
    void free(const std::string& name);
    void free_all_but(std::span<const std::string> names);

    /// Who is calling with this token.
    [[nodiscard]] std::optional<Holder> hear(std::string_view token);
    /// While phones are off they keep their seats, but their players use the laptop.
    void set_in_reach(bool in_reach);
    /// `on_the_laptop` unless a phone within reach holds the seat.
    [[nodiscard]] Claim claim_on(const std::string& name) const;
    /// Whether that taking of a seat still stands, within reach or not.
    [[nodiscard]] bool stands(Claim claim) const;

    /// Empty unless the claim stands.
    [[nodiscard]] std::string token_of(Claim claim) const;
    [[nodiscard]] std::optional<Claim> claim_of(std::string_view token) const;
    /// The name whose seat a phone has taken since it lost that claim.
    [[nodiscard]] std::optional<std::string> seat_taken_after(Claim claim) const;

    void note_cards(Claim claim, const GameId& game);
    /// The claim that has this seat's cards in that game, or `on_the_laptop`.
    [[nodiscard]] Claim claim_on_cards(const std::string& name, const GameId& game) const;

    [[nodiscard]] std::vector<StoredSeat> stored() const;
    /// Their phones may never come back, so each of these seats is free to take until its own phone calls.
    void restore(const std::vector<StoredSeat>& seats);

private:
    enum class Contact : std::uint8_t { token_sent, heard, none_since_restart };

    struct Held {
        std::string token;
        Claim claim = on_the_laptop;
        Contact contact{};
        std::string ticket;
        std::vector<GameId> games;
        std::vector<Claim> former_claims;  ///< Of the same phone.

        [[nodiscard]] bool was_taken_with(std::string_view other) const;
    };

    void give_up(const std::string& name);

    mutable std::mutex mutex_;
    std::map<std::string, Held> held_;
    std::deque<Held> given_up_;  ///< The latest few.
    Claim last_claim_ = on_the_laptop;
    bool in_reach_ = true;
};

}  // namespace molus
