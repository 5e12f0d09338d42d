#include "engine/computer/guesses.h"

#include <algorithm>
#include <numeric>

namespace molus {
namespace {

using CardWeights = std::vector<std::uint64_t>;

// A card that the deck lacks is supposed to have one of the deck's shapes in other colours.
constexpr std::uint64_t weight_in_deck = 50;
constexpr std::uint64_t weight_beyond_deck = 1;
constexpr std::size_t most_borrowed_shapes = 16;

/// One move in this many is taken to be made with no regard to the card. With fewer, a wrong guess is slow to fade.
constexpr std::uint64_t careless_one_in = 10;
/// Older moves add little, and a long game must not take longer to think about.
constexpr std::size_t turns_remembered = 60;
/// How much likelier a card becomes whose symbol has just been reported without a name.
constexpr std::uint64_t weight_of_a_notice = 30;

constexpr std::uint64_t certain = 1U << 16U;

struct ObservedTurn {
    Seat seat = 0;
    NearPosition before;
    std::optional<NearMove> move;
};

/// The latest moves that stand, the last one first, as far back as the figure changed by moves alone.
std::vector<Event> latest_moves(const PublicView& view) {
    std::vector<Event> moves;
    for (auto step = view.history.rbegin(); step != view.history.rend() && moves.size() < turns_remembered; ++step) {
        if (step->undone || step->events.empty()) {
            continue;
        }
        const Event& event = step->events.front();
        if (event.correction == Correction::let_stand || event.correction == Correction::take_table) {
            break;
        }
        if (event.kind == Event::Kind::move) {
            moves.push_back(event);
        }
    }
    return moves;
}

/// Traces the stone at this cell back to the move that laid it.
std::optional<Colour> colour_left_by(std::span<const Event> earlier_moves, Cell cell) {
    for (const Event& event : earlier_moves) {
        const Move move = event.move.value_or(Swap{});
        if (const auto* swap = std::get_if<Swap>(&move)) {
            cell = cell == swap->a ? swap->b : cell == swap->b ? swap->a : cell;
        } else if (cells_of(move).front() == cell) {
            return colour_laid(move);
        }
    }
    return std::nullopt;
}

/// A view holds no earlier figures, so the moves are taken back from the present one.
std::vector<ObservedTurn> past_turns(const PublicView& view) {
    const std::vector<Event> moves = latest_moves(view);
    std::vector<ObservedTurn> turns;
    Position position = view.position;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move move = moves[index].move.value_or(Swap{});
        const auto earlier = std::span(moves).subspan(index + 1);
        if (const auto* add = std::get_if<Add>(&move)) {
            position.figure.erase(add->cell);
        } else if (std::holds_alternative<Swap>(move)) {
            position = after(std::move(position), move);
        } else if (const std::optional<Colour> colour = colour_left_by(earlier, cells_of(move).front())) {
            position.figure[cells_of(move).front()] = *colour;
        } else {
            break;
        }
        position.last_move = earlier.empty() ? std::nullopt : earlier.front().move;
        turns.push_back({moves[index].player.value_or(0), near_position(position, view.options),
                         near_move(move, position.figure, view.options)});
    }
    return turns;
}

/// P(the turn's move | the mover holds this card), in fixed point, where `certain` is 1.
std::uint64_t likelihood_of(const ObservedTurn& turn, const NearMoves& legal, const NearCard* card) {
    const NearHand hand(&card, 1);
    const Advance advance = best_advance(turn.before, legal, hand);
    const int lacking_after = turn.move ? lacking(after(turn.before, *turn.move), hand) : advance.lacking_now;
    if (advance.lacking_now == 0 || lacking_after == 0) {
        return 0;  // They would have won.
    }
    const int choices = std::max(1, legal.size());
    const std::uint64_t careless = certain / careless_one_in / choices;
    if (lacking_after > advance.lacking_after) {
        return careless;
    }
    return careless + (certain - certain / careless_one_in) / (advance.is_possible() ? advance.moves.size() : choices);
}

/// No weight falls to nothing, since a card can be changed and a move can be misread.
template <typename Factor>
void reweigh(CardWeights& weights, const std::vector<NearCard>& cards, const Factor& factor_of) {
    constexpr int kept_bits = 30;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        weights[index] *= factor_of(&cards[index]);
    }
    const int excess = std::max(0, static_cast<int>(std::bit_width(std::ranges::max(weights))) - kept_bits);
    for (std::uint64_t& weight : weights) {
        weight = std::max<std::uint64_t>(1, weight >> excess);
    }
}

void weigh_by_notice(CardWeights& weights, const std::vector<NearCard>& cards, const PublicView& view, Seat seat) {
    const NearPosition position = near_position(view.position, view.options);
    const bool is_named = std::ranges::count(view.symbols, seat, &NamedSymbol::seat) > 0;
    const auto latest = std::find_if(view.history.rbegin(), view.history.rend(), [](const Step& step) {
        return !step.undone && !step.events.empty() && step.events.front().correction != Correction::undo;
    });
    const bool just_told =
        latest != view.history.rend() && std::ranges::count(latest->events, Event::Kind::symbol, &Event::kind) > 0;
    reweigh(weights, cards, [&](const NearCard* card) -> std::uint64_t {
        const bool on_table = has_symbol(position, NearHand(&card, 1));
        if (view.options.notice == Notice::named) {
            return on_table == is_named ? certain : 0;
        }
        return on_table && just_told ? weight_of_a_notice : 1;
    });
}

std::vector<std::pair<Card, std::uint64_t>> weighted_candidates(const Options& options, const SeatView& own,
                                                                const Deck& deck) {
    std::vector<std::pair<Card, std::uint64_t>> candidates;
    std::vector<Shape> shapes;
    const auto borrow_shape = [&](const Card& card) {
        const Shape shape = std::ranges::min(orientations(card.shape, options.laying));
        if (shapes.size() < most_borrowed_shapes && std::ranges::count(shapes, shape) == 0) {
            shapes.push_back(shape);
        }
    };
    std::ranges::for_each(own.cards, borrow_shape);
    for (const Card& card : deck.cards) {
        const auto is_this = [&](const Card& held) { return are_alike(held, card, options.laying); };
        if (!flaw_of(card, options.colours) && std::ranges::none_of(own.cards, is_this)) {
            candidates.emplace_back(card, weight_in_deck);
            borrow_shape(card);
        }
    }
    for (const Shape& shape : shapes) {
        for (int first = 0; first < 4; ++first) {
            for (int second = first + 1; second < 4; ++second) {
                candidates.emplace_back(Card{shape, {options.colours[first], options.colours[second]}},
                                        weight_beyond_deck);
            }
        }
    }
    return candidates;
}

CardWeights running_sums(CardWeights weights) {
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    return weights;
}

}  // namespace

CardGuesses::CardGuesses(const PublicView& view, const SeatView& own, const Deck& deck)
    : seats_(view.players.size()), cards_each_(own.cards.size()) {
    CardWeights priors;
    for (const auto& [card, weight] : weighted_candidates(view.options, own, deck)) {
        candidates_.push_back(near_card(card, view.options));
        priors.push_back(weight * certain);
    }
    running_priors_ = running_sums(priors);
    const std::vector<ObservedTurn> turns = past_turns(view);
    for (Seat seat = 0; seat < std::ssize(seats_); ++seat) {
        for (const Card& card : seat == own.seat ? own.cards : view.players[seat].open_cards) {
            seats_[seat].known.push_back(near_card(card, view.options));
        }
        if (!seats_[seat].known.empty()) {
            continue;
        }
        CardWeights weights = priors;
        std::for_each(turns.rbegin(), turns.rend(), [&](const auto& turn) {
            if (turn.seat == seat) {
                const NearMoves legal = legal_moves(turn.before);
                reweigh(weights, candidates_, [&](const NearCard* card) { return likelihood_of(turn, legal, card); });
            }
        });
        weigh_by_notice(weights, candidates_, view, seat);
        seats_[seat].running_weights = running_sums(std::move(weights));
    }
}

const NearCard& CardGuesses::candidate(const std::vector<std::uint64_t>& running_weights, Rng& rng) const {
    const auto drawn = std::ranges::upper_bound(running_weights, rng.next() % running_weights.back());
    return candidates_[drawn - running_weights.begin()];
}

void CardGuesses::draw(SampledHands& hands, Rng& rng) const {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        NearCards& hand = hands[seat] = {};
        for (const NearCard& card : seats_[seat].known) {
            hand.add(card);
        }
        // Moves tell of the card that is being built, and little of the others in a hand.
        for (std::size_t index = 0; seats_[seat].known.empty() && index < cards_each_; ++index) {
            hand.add(candidate(index == 0 ? seats_[seat].running_weights : running_priors_, rng));
        }
    }
}

}  // namespace molus
