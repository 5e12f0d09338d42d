#include "tests/support/greedy_player.h"

#include "engine/nearness.h"

namespace molus {

Move greedy_move(const Game& game, std::mt19937& random) {
    const std::vector<Card>& cards = game.state().cards[game.to_move()];
    std::map<std::size_t, std::vector<Move>> by_missing;
    for (const Move& move : legal_moves(game.position())) {
        const Figure figure = after(game.position(), move).figure;
        by_missing[nearness_of(figure, cards, game.setup().options.laying).lacking.size()].push_back(move);
    }
    const std::vector<Move>& best = by_missing.begin()->second;
    return best[random() % best.size()];
}

Strategy computer_at(Level level) {
    return [level, deck = stand_in_deck()](const Game& game, std::mt19937& random) {
        return computer_move(public_view(game), seat_view(game, game.to_move()), deck, level, random())
            .value_or(Swap{});
    };
}

MatchScore play_match(const Strategy& player, const Strategy& opponent, int first_seed, int games,
                      const Options& options) {
    // Swaps leave the pool as it is, so the rules alone need not end a game. This many turns count as a draw.
    constexpr int most_turns = 200;
    MatchScore score;
    for (int seed = first_seed; seed < first_seed + games; ++seed) {
        const auto hands = deal(stand_in_deck(options.colours), 2, 1, seed);
        Game game({.options = options, .first = seed % 2, .players = {{"player", hands[0]}, {"opponent", hands[1]}}});
        std::mt19937 random(seed);
        for (int turn = 0; turn < most_turns && !game.is_over(); ++turn) {
            game.enter((game.to_move() == 0 ? player : opponent)(game, random));
        }
        const std::optional<Seat> winner = game.state().outcome.value_or(Outcome{}).winner;
        ++(!winner ? score.draws : *winner == 0 ? score.wins : score.losses);
    }
    return score;
}

}  // namespace molus
