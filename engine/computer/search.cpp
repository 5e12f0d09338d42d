#include "engine/computer/search.h"

#include <algorithm>

namespace molus {
namespace {

/// In the units of `Playout::work`. It bounds the time for a move, and unlike a clock it gives one move for one seed.
constexpr std::int64_t work_for_a_move = 2'000'000;
constexpr int longest_playout = 40;
/// The share of the others' moves that are made at random.
constexpr int careless_percent = 5;

constexpr int value_of_a_win = 1000;
constexpr int value_of_a_draw = 250;
/// A near end is surer than a far one, so a win is worth a little less for each move before it, and a loss more.
constexpr int discount_per_move = 5;

struct RootMove {
    NearMove move;
    std::int64_t value = 0;
};

/// Plays on to the end, and gives its value to this seat.
int playout_value(Playout& playout, Seat seat, bool open_cards, Rng& rng) {
    int length = 0;
    for (; length < longest_playout && !playout.is_over() && playout.is_in(seat); ++length) {
        if (playout.to_move() != seat && rng.chance(careless_percent)) {
            playout.play(playout.moves().at(rng.below(playout.moves().size())));
        } else {
            playout.play(playout.to_move() == seat || open_cards ? playout.defensive_move(rng)
                                                                 : playout.greedy_move(rng));
        }
    }
    if (playout.winner() == seat) {
        return value_of_a_win - length * discount_per_move;
    }
    return playout.winner() || !playout.is_in(seat) ? length * discount_per_move : value_of_a_draw;
}

}  // namespace

// Sequential halving: each round has the same share of the work, and drops the worse half of the moves.
NearMove searched_move(const PublicView& view, const CardGuesses& guesses, Rng& rng) {
    SampledHands hands;
    const Playout start(view, hands);
    const bool open_cards = cards_are_open(view.options);
    std::vector<RootMove> roots(start.moves().size());
    for (int index = 0; index < std::ssize(roots); ++index) {
        roots[index].move = start.moves().at(index);
    }
    const auto rounds = static_cast<int>(std::bit_width(roots.size() - 1));
    while (roots.size() > 1) {
        for (std::int64_t work = 0; work < work_for_a_move / rounds;) {
            // All moves meet the same cards and the same luck, so that little but the move sets them apart.
            guesses.draw(hands, rng);
            const Rng luck(rng.next());
            for (RootMove& root : roots) {
                Playout playout = start;
                Rng same_luck = luck;
                playout.play(root.move);
                root.value += playout_value(playout, view.to_move, open_cards, same_luck);
                work += playout.work();
            }
        }
        std::ranges::stable_sort(roots, std::greater{}, &RootMove::value);
        roots.resize((roots.size() + 1) / 2);
    }
    return roots.front().move;
}

}  // namespace molus
