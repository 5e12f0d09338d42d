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
        Claim claim = no_phone;
        bool is_first_since_restart = false;
    };

    /// The seat's token, or nothing if another phone holds it. `ticket` is an idempotency key that the phone chooses:
    /// if it missed the reply, it gets the same token by asking again, or loses this seat by asking for another.
    /// `former_token` is the token of the phone's previous seat.
    [[nodiscard]] std::optional<std::string> take(const std::string& name, const std::string& ticket = {},
                                                  std::string_view former_token = {});
    [[nodiscard]] bool is_free_for(const std::string& name, std::string_view ticket) const;
    /// Revokes the seat's token.
    void free(const std::string& name);
    void free_all_but(std::span<const std::string> names);

    /// Who is calling with this token. It also records that the token has been used.
    [[nodiscard]] std::optional<Holder> authenticate(std::string_view token);
    /// While phones are off they keep their seats, but their players use the laptop.
    void set_in_reach(bool in_reach);
    /// `no_phone` unless a phone within reach holds the seat.
    [[nodiscard]] Claim claim_on(const std::string& name) const;
    /// Whether a phone still holds a seat by this claim, within reach or not.
    [[nodiscard]] bool stands(Claim claim) const;

    /// Empty unless the claim stands.
    [[nodiscard]] std::string token_of(Claim claim) const;
    [[nodiscard]] std::optional<Claim> claim_of(std::string_view token) const;
    /// The name of the seat now held by the phone that once had this claim.
    [[nodiscard]] std::optional<std::string> seat_taken_after(Claim claim) const;

    /// Records that this phone has its seat's cards in that game, for `claim_on_cards` when the game is resumed.
    void note_cards(Claim claim, const GameId& game);
    /// The claim that has this seat's cards in that game, or `no_phone`.
    [[nodiscard]] Claim claim_on_cards(const std::string& name, const GameId& game) const;

    [[nodiscard]] std::vector<StoredSeat> stored() const;
    /// Their phones may never come back, so each of these seats is free to take until its own phone calls.
    void restore(const std::vector<StoredSeat>& seats);

private:
    enum class Contact : std::uint8_t { token_sent, token_used, none_since_restart };

    struct Held {
        std::string token;
        Claim claim = no_phone;
        Contact contact{};
        std::string ticket;
        std::vector<GameId> games;
        std::vector<Claim> former_claims;  ///< Of the same phone.

        [[nodiscard]] bool was_taken_with(std::string_view other) const;
    };

    void release(const std::string& name);

    mutable std::mutex mutex_;
    std::map<std::string, Held> held_;
    std::deque<Held> released_;  ///< The latest few.
    Claim last_claim_ = no_phone;
    bool in_reach_ = true;
};

}  // namespace molus
