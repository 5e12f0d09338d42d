#pragma once

#include <functional>
#include <random>

#include "engine/computer_player.h"

namespace molus {

/// Gives the move of the player to move.
using Strategy = std::function<Move(const Game&, std::mt19937& random)>;

/// The move that leaves the fewest cells of the mover's own symbol missing, with ties broken at random. It shares no
/// code with the computer player's search.
[[nodiscard]] Move greedy_move(const Game& game, std::mt19937& random);
/// It knows the shipped deck.
[[nodiscard]] Strategy computer_at(Level level);

struct MatchScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

/// Two-player games with cards dealt from the shipped deck, one for each seed. The start alternates.
[[nodiscard]] MatchScore play_match(const Strategy& player, const Strategy& opponent, int first_seed, int games,
                                    const Options& options = {});

}  // namespace molus
