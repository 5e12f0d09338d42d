#include "engine/computer_player.h"

#include <algorithm>

#include "engine/computer/search.h"
#include "engine/hint.h"

namespace molus {
namespace {

/// How often `easy` works on its aim at all.
constexpr int easy_effort_percent = 30;
constexpr int idle_draws = 3;

/// A caller may keep one seed for a whole game, and each turn must still have its own luck.
Rng rng_for_turn(const PublicView& view, std::uint64_t seed) {
    const auto stands = [](const Step& step) {
        return !step.undone && !step.events.empty() && step.events.front().kind == Event::Kind::move;
    };
    return Rng(Rng(Rng(seed).next() + std::ranges::count_if(view.history, stands)).next());
}

/// A stone laid well away from the diamond, where it is seldom in a child's way.
std::optional<NearMove> idle_move(const Playout& playout, Rng& rng) {
    NearMoves adds = playout.moves();
    for (Bitboard& cells : adds.by_kind) {
        cells -= playout.position().stones;
    }
    const auto distance = [](NearMove move) { return steps_between(Bitboard::from_diamond(move.cell), {}); };
    std::optional<NearMove> farthest;
    for (int draw = 0; draw < idle_draws && adds.size() > 0; ++draw) {
        const NearMove move = adds.at(rng.below(adds.size()));
        if (!playout.is_own_goal(move) && (!farthest || distance(move) > distance(*farthest))) {
            farthest = move;
        }
    }
    return farthest;
}

}  // namespace

std::optional<Move> computer_move(const PublicView& view, const SeatView& own, const Deck& deck, Level level,
                                  std::uint64_t seed) {
    const std::vector<Move> legal = legal_moves(view.position);
    if (view.outcome || legal.empty()) {
        return std::nullopt;
    }
    Rng rng = rng_for_turn(view, seed);
    const bool idles = level == Level::easy && !rng.chance(easy_effort_percent);
    // By the full rules, since a symbol may reach further from the diamond than the search looks.
    const bool seeks_win = !idles && view.options.mode == Mode::basic;
    if (const auto win = seeks_win ? move_to_symbol(view.position, own.cards, view.options.laying) : std::nullopt) {
        return win;
    }
    const CardGuesses guesses(view, own, recoloured(deck, view.options.colours));
    SampledHands hands;
    guesses.draw(hands, rng);
    Playout playout(view, hands);
    if (playout.moves().size() == 0 || !diamond_cell(view.position.figure)) {
        return legal[rng.below(static_cast<int>(legal.size()))];
    }
    std::optional<NearMove> move = idles ? idle_move(playout, rng) : std::nullopt;
    if (!move) {
        move = level == Level::strong ? searched_move(view, guesses, rng) : playout.greedy_move(rng);
    }
    return move_of(*move, view.position.figure, view.options);
}

}  // namespace molus
