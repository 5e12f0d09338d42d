#pragma once

#include "engine/deck.h"
#include "ui/people/profile.h"
#include "ui/storage/stored_game.h"
#include "ui/text/computer_turn.h"

namespace molus {

/// Gives each computer seat its cards, once the people have theirs, so that it gets none that somebody holds.
/// What the deck can't supply comes from the stand-in.
void deal_to_computers(Setup& setup, const std::vector<Profile>& people, int cards_each, const Deck& deck,
                       std::uint64_t seed);

/// The seats of one game that Molus plays itself.
class ComputerSeats {
public:
    /// The game's id seeds the choice of moves, so a resumed game gets the same ones.
    ComputerSeats(const std::vector<Profile>& people, const GameId& game);

    [[nodiscard]] bool has(Seat seat) const { return seat >= 0 && seat < std::ssize(levels_) && levels_[seat]; }

    /// Chooses a move if a computer is to move in `shown`. It keeps to that for as long as the turn lasts.
    void think(const Game& game, const PublicView& shown, const Deck& deck);
    /// Each way of making the chosen move. Beside a lone diamond, no camera can tell one side from another.
    [[nodiscard]] std::vector<Move> awaited() const;
    /// Whether a move by mouse may be entered. If not, `turn` is marked as a correction.
    bool accepts(const Move& move);

    /// Nothing while a question is open.
    [[nodiscard]] std::optional<ComputerTurn> turn(const RefereeStatus& status) const;

private:
    struct Choice {
        Seat seat = 0;
        Position position;
        Move move;
        bool was_mistaken = false;
    };

    std::vector<std::optional<Level>> levels_;
    std::uint64_t seed_;
    std::optional<Choice> choice_;
};

}  // namespace molus
