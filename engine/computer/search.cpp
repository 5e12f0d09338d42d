#include "engine/computer/search.h"

#include <algorithm>

namespace molus {
namespace {

/// In the units of `Playout::work`. It bounds the time for a move, and unlike a clock it gives one move for one seed.
constexpr std::int64_t work_for_a_move = 2'000'000;
constexpr int longest_playout = 40;
/// The share of the others' moves that are made at random.
constexpr int careless_percent = 5;

constexpr int worth_of_a_win = 1000;
constexpr int worth_of_a_draw = 250;
/// A near end is surer than a far one, so a win is worth a little less for each move before it, and a loss more.
constexpr int worth_of_a_move = 5;

struct Contender {
    NearMove move;
    std::int64_t worth = 0;
};

/// Plays on to the end, and gives its worth to this seat.
int worth_played_out(Playout& playout, Seat seat, bool open_cards, Dice& dice) {
    int length = 0;
    for (; length < longest_playout && !playout.is_over() && playout.is_in(seat); ++length) {
        if (playout.to_move() != seat && dice.chance(careless_percent)) {
            playout.play(playout.moves().at(dice.below(playout.moves().size())));
        } else {
            playout.play(playout.to_move() == seat || open_cards ? playout.wary_move(dice) : playout.eager_move(dice));
        }
    }
    if (playout.winner() == seat) {
        return worth_of_a_win - length * worth_of_a_move;
    }
    return playout.winner() || !playout.is_in(seat) ? length * worth_of_a_move : worth_of_a_draw;
}

}  // namespace

// Sequential halving: each round has the same share of the work, and drops the worse half of the moves.
NearMove searched_move(const PublicView& view, const CardGuesses& guesses, Dice& dice) {
    SupposedHands hands;
    const Playout start(view, hands);
    const bool open_cards = cards_are_open(view.options);
    std::vector<Contender> contenders(start.moves().size());
    for (int index = 0; index < std::ssize(contenders); ++index) {
        contenders[index].move = start.moves().at(index);
    }
    const auto rounds = static_cast<int>(std::bit_width(contenders.size() - 1));
    while (contenders.size() > 1) {
        for (std::int64_t work = 0; work < work_for_a_move / rounds;) {
            // All moves meet the same cards and the same luck, so that little but the move sets them apart.
            guesses.draw(hands, dice);
            const Dice luck(dice.next());
            for (Contender& contender : contenders) {
                Playout playout = start;
                Dice same_luck = luck;
                playout.play(contender.move);
                contender.worth += worth_played_out(playout, view.to_move, open_cards, same_luck);
                work += playout.work();
            }
        }
        std::ranges::stable_sort(contenders, std::greater{}, &Contender::worth);
        contenders.resize((contenders.size() + 1) / 2);
    }
    return contenders.front().move;
}

}  // namespace molus
