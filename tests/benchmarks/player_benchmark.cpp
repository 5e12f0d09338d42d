// player_benchmark [FIRST_SEED [GAMES]]: how each level of the computer player fares, and how long it thinks.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "tests/support/greedy_player.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

void print_match(Level level, std::string_view against, const Strategy& opponent, int first_seed, int games) {
    std::vector<double> milliseconds;
    const Strategy timed = [&, player = computer_at(level)](const Game& game, std::mt19937& random) {
        const std::clock_t start = std::clock();
        const Move move = player(game, random);
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        return move;
    };
    const MatchScore score = play_match(timed, opponent, first_seed, games);
    std::ranges::sort(milliseconds);
    fmt::print("{:6} against {:8}: {:4} won, {:4} drawn, {:4} lost; CPU a move: median {:.1f} ms, longest {:.1f} ms\n",
               to_text(level), against, score.wins, score.draws, score.losses, milliseconds[milliseconds.size() / 2],
               milliseconds.back());
}

/// Stands for a small child: every other move, by chance, is made at random.
Move careless_move(const Game& game, std::mt19937& random) {
    return random() % 2 == 0 ? greedy_move(game, random) : random_legal_move(game.position(), random);
}

}  // namespace
}  // namespace molus

int main(int argc, char** argv) {
    using namespace molus;
    const int first_seed = argc > 1 ? std::stoi(argv[1]) : 1'000'000;
    const int games = std::max(2, argc > 2 ? std::stoi(argv[2]) : 1000);
    for (const Level level : all_levels) {
        print_match(level, "greedy", greedy_move, first_seed, games);
    }
    print_match(Level::easy, "careless", careless_move, first_seed, games);
}
