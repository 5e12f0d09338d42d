#include "engine/computer/playout.h"

#include <algorithm>

namespace molus {
namespace {

// How many moves a player draws before settling for a poor one. More play better, and leave time for fewer playouts.
constexpr int greedy_draws = 8;
constexpr int defensive_greedy_draws = 4;
constexpr int defensive_other_draws = 12;

/// The fixed cost of evaluating a position, in the units of `Playout::work`.
constexpr int work_of_a_look = 10;

}  // namespace

Playout::Playout(const PublicView& view, const SampledHands& hands)
    : hands_(&hands),
      eliminating_(view.options.mode == Mode::elimination),
      players_(static_cast<int>(view.players.size())),
      position_(near_position(view.position, view.options)),
      to_move_(view.to_move) {
    for (Seat seat = 0; seat < players_; ++seat) {
        in_[seat] = view.players[seat].presence == Presence::playing;
    }
    if (view.last_round_turns) {
        auto& last_turns = last_turns_.emplace();
        for (int turn = 0, seat = to_move_; turn < *view.last_round_turns; ++turn, seat = next_seat(seat)) {
            last_turns[seat] = true;
        }
    }
    list_moves();
}

void Playout::list_moves() {
    moves_ = visible_moves(position_);
    move_count_ = moves_.size();
}

Seat Playout::next_seat(Seat seat) const {
    for (int step = 1; step < players_; ++step) {
        if (const Seat next = (seat + step) % players_; in_[next]) {
            return next;
        }
    }
    return seat;
}

NearCards Playout::aim() const {
    if (!eliminating_) {
        return (*hands_)[to_move_];
    }
    NearCards others;
    for (Seat seat = next_seat(to_move_); seat != to_move_; seat = next_seat(seat)) {
        for (const NearCard* card : hand_of(seat)) {
            others.add(*card);
        }
    }
    return others;
}

Advance Playout::advance_of(const NearPosition& position, const NearMoves& legal, NearHand hand) {
    work_ += work_of_a_look;
    for (const NearCard* card : hand) {
        work_ += std::ssize(card->layings);
    }
    return best_advance(position, legal, hand);
}

bool Playout::is_own_goal(NearMove move) const {
    return eliminating_ && has_symbol(after(position_, move), hand_of(to_move_));
}

NearMove Playout::greedy_among(const Advance& advance, NearHand aim, Rng& rng) const {
    NearMove move;
    for (int draw = 0; draw < 2 * greedy_draws; ++draw) {
        const bool advances = advance.is_possible() && draw < greedy_draws;
        move = advances ? advance.moves.at(rng.below(advance.moves.size())) : moves_.at(rng.below(move_count_));
        if ((advances || lacking(after(position_, move), aim) <= advance.lacking_now) && !is_own_goal(move)) {
            break;
        }
    }
    return move;
}

NearMove Playout::greedy_move(Rng& rng) {
    const NearCards cards = aim();
    return greedy_among(advance_of(position_, moves_, cards.hand()), cards.hand(), rng);
}

bool Playout::lets_next_finish(NearMove move) {
    const NearPosition next = after(position_, move);
    return advance_of(next, legal_moves(next), hand_of(eliminating_ ? to_move_ : next_seat(to_move_))).lacking_after ==
           0;
}

NearMove Playout::defensive_move(Rng& rng) {
    const NearCards cards = aim();
    const Advance advance = advance_of(position_, moves_, cards.hand());
    const NearMove greedy = greedy_among(advance, cards.hand(), rng);
    if (advance.lacking_after == 0 || !lets_next_finish(greedy)) {
        return greedy;
    }
    for (int draw = 0; draw < defensive_greedy_draws + defensive_other_draws; ++draw) {
        const NearMove move = draw < defensive_greedy_draws ? greedy_among(advance, cards.hand(), rng)
                                                            : moves_.at(rng.below(move_count_));
        if (move != greedy && !lets_next_finish(move)) {
            return move;
        }
    }
    return greedy;
}

bool Playout::settle() {
    if (eliminating_) {
        for (Seat seat = 0; seat < players_; ++seat) {
            in_[seat] = in_[seat] && !has_symbol(position_, hand_of(seat));
        }
        if (const auto still_in = std::ranges::count(in_, true); still_in < 2) {
            winner_ = still_in == 1 ? std::optional(next_seat(to_move_)) : std::nullopt;
            return false;
        }
    } else if (has_symbol(position_, hand_of(to_move_))) {
        winner_ = to_move_;
        return false;
    }
    const Seat next = next_seat(to_move_);
    if (last_turns_) {
        (*last_turns_)[to_move_] = false;
        if (!(*last_turns_)[next]) {
            return false;
        }
    }
    to_move_ = next;
    if (!eliminating_ && has_symbol(position_, hand_of(to_move_))) {
        winner_ = to_move_;
        return false;
    }
    if (!last_turns_ && position_.pool == std::array<int, 4>{}) {
        last_turns_ = in_;
    }
    return true;
}

void Playout::play(NearMove move) {
    position_ = after(position_, move);
    work_ += work_of_a_look;
    if (settle()) {
        list_moves();
    } else {
        moves_ = {};
        move_count_ = 0;
    }
}

}  // namespace molus
