#pragma once

#include "engine/computer/near_position.h"
#include "engine/computer/rng.h"
#include "engine/limits.h"
#include "engine/views.h"

namespace molus {

/// Up to every card of a game, with no allocation.
class NearCards {
public:
    void add(const NearCard& card) { cards_[size_++] = &card; }
    [[nodiscard]] NearHand hand() const { return {cards_.data(), size_}; }

private:
    std::array<const NearCard*, std::size_t{limits::most_players} * limits::cards_in_hand> cards_{};
    std::size_t size_ = 0;
};

/// A card or more for each seat. The others' are sampled, unless they lie face up.
using SampledHands = std::array<NearCards, limits::most_players>;

/// A Monte Carlo playout: the rest of the game, played by simple policies. It refers to the hands that it is given.
class Playout {
public:
    Playout(const PublicView& view, const SampledHands& hands);

    /// A move that leaves the fewest stones of the mover's aim lacking, and does not put the mover out.
    [[nodiscard]] NearMove greedy_move(Rng& rng);
    /// As greedy as it can be without letting the next player finish.
    [[nodiscard]] NearMove defensive_move(Rng& rng);
    /// Whether the move completes the mover's own symbol in elimination.
    [[nodiscard]] bool is_own_goal(NearMove move) const;
    void play(NearMove move);

    [[nodiscard]] const NearPosition& position() const { return position_; }
    /// Those of the player to move, without swaps of two alike. There are none once the game is over.
    [[nodiscard]] const NearMoves& moves() const { return moves_; }
    [[nodiscard]] Seat to_move() const { return to_move_; }
    [[nodiscard]] bool is_over() const { return move_count_ == 0; }
    [[nodiscard]] std::optional<Seat> winner() const { return winner_; }
    [[nodiscard]] bool is_in(Seat seat) const { return in_[seat]; }
    /// About how many layings have been looked at: a measure of time that is the same on any machine.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    [[nodiscard]] NearHand hand_of(Seat seat) const { return (*hands_)[seat].hand(); }
    [[nodiscard]] Seat next_seat(Seat seat) const;
    /// The cards whose symbols the mover builds: their own or, in elimination, the others'.
    [[nodiscard]] NearCards aim() const;
    [[nodiscard]] Advance advance_of(const NearPosition& position, const NearMoves& legal, NearHand hand);
    [[nodiscard]] NearMove greedy_among(const Advance& advance, NearHand aim, Rng& rng) const;
    [[nodiscard]] bool lets_next_finish(NearMove move);
    /// Whether the game goes on.
    bool settle();
    void list_moves();

    const SampledHands* hands_;
    bool eliminating_;
    int players_;
    NearPosition position_;
    NearMoves moves_;
    int move_count_ = 0;
    Seat to_move_;
    std::array<bool, limits::most_players> in_{};
    std::optional<std::array<bool, limits::most_players>> last_turns_;
    std::optional<Seat> winner_;
    std::int64_t work_ = 0;
};

}  // namespace molus
