#pragma once

#include "engine/game.h"

namespace molus {

struct PublicPlayer {
    std::string name;
    Presence presence = Presence::playing;
    std::vector<Card> open_cards;  ///< Empty unless the cards lie face up.
    bool operator==(const PublicPlayer&) const = default;
};

struct NamedSymbol {
    Seat seat = 0;
    std::vector<Cell> cells;
    bool operator==(const NamedSymbol&) const = default;
};

/// What everybody may know. Games that differ only in hidden cards have equal views until the rules reveal something.
struct PublicView {
    Options options;
    std::vector<PublicPlayer> players;
    Seat first = 0;
    Seat to_move = 0;
    Position position;
    std::map<Colour, int> pool;
    std::vector<Step> history;  ///< One step for each entry of the log.
    bool can_undo = false;
    std::optional<int> last_round_turns;  ///< How many turns are left, once the last round has begun.
    std::optional<Outcome> outcome;
    std::optional<Seat> finished_by;  ///< Whose move finished the winner's symbol, if not their own.
    /// The symbols on the table, where they are named. A winner's hidden symbol is never among them.
    std::vector<NamedSymbol> symbols;

    bool operator==(const PublicView&) const = default;
};

/// For one player's eyes only.
struct SeatView {
    Seat seat = 0;
    std::vector<Card> cards;
    std::optional<PlacedSymbol> symbol;  ///< If it is on the table.
    bool operator==(const SeatView&) const = default;
};

/// A card turned face up after the end.
struct RevealedCard {
    Seat seat = 0;
    Card card;
    std::vector<Cell> cells;  ///< Empty if its symbol is not on the table.
    bool operator==(const RevealedCard&) const = default;
};

/// With three players, the two who did not win can tell whose symbol an anonymous notice means.
[[nodiscard]] bool notice_betrays_owner(const Options& options, int players);

[[nodiscard]] PublicView public_view(const Game& game);
/// As if this legal move had been entered and had made no symbol. It gives away no ending that waits on the move.
[[nodiscard]] PublicView public_view_after(const Game& game, const Move& move);
[[nodiscard]] SeatView seat_view(const Game& game, Seat seat);

/// The card that won, if one did. Call it only when the players ask, as a wrong call can still be undone.
[[nodiscard]] std::optional<RevealedCard> reveal_winner(const Game& game);
/// Everybody's cards in seat order, or nothing while the game goes on.
[[nodiscard]] std::vector<RevealedCard> reveal_all(const Game& game);

}  // namespace molus
