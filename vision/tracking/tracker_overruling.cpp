// What people tell the tracker. Their word is final.

#include <algorithm>
#include <utility>

#include "vision/tracking/assignment.h"
#include "vision/tracking/tracker.h"

namespace molus {

std::vector<Event> Tracker::enter_all(const std::vector<Entry>& entries) {
    Hypothesis hypothesis = stage_ != Stage::unsettled || paused_ ? leader() : committed_.told;
    hypothesis.sequence = committed_.told.sequence;
    for (const Entry& entry : entries) {
        const MoveSequence::Ptr next = hypothesis.sequence->then(entry);
        if (!next || game_.log().size() + entries.size() > limits::log_entries) {
            // The game says why it is refused.
            return entries.size() == 1 ? game_.enter(entry) : std::vector<Event>{};
        }
        hypothesis.sequence = next;
    }
    const Figure& game = hypothesis.sequence->position().figure;
    const bool same_figure = game == committed_.told.sequence->position().figure;
    Layout layout = *hypothesis.layout;
    for (auto& [cell, place] : layout) {
        // A cell takes the content that people entered, unless its detections clearly contradict that. Then it takes
        // any change that has not been told, since the next visit will take the table as it lies for its start.
        if (const Spot* spot = evidence().spot(place.spot); spot != nullptr && !spot->hidden) {
            const Likelihoods seen(spot, committed_.diamond_margin);
            const Content entered = content_of(game, cell);
            place.content = seen.margin_of(entered) > -policy_.close_reading ? entered
                            : spot->replaced > place.laid                    ? seen.best()
                                                                             : place.content;
        }
    }
    const Figure lying = figure_of(layout);
    if (!layout.empty()) {
        const Lattice lattice = lattice_of(layout, look_.plane);
        for (const auto& [cell, colour] : game) {
            layout.try_emplace(cell, Place{look_.plane.to_pixel(lattice.expect(cell).point)});
        }
        std::erase_if(layout, [&](const auto& entry) { return !entry.second.content && !game.contains(entry.first); });
    }
    // One stone shows no lattice, so a figure that people have added to is sought anew.
    const bool is_lost = lying.size() == 1 && game.size() > 1 && !game_.is_over();
    hypothesis.layout = std::make_shared<Layout>(is_lost ? Layout{} : std::move(layout));
    if (hypothesis.layout->empty() || lying == game) {
        hypothesis.trouble.reset();
    } else if (entries.empty() && committed_.told.trouble && lying == figure_of(*committed_.told.layout)) {
        hypothesis.trouble = committed_.told.trouble;
    } else if (same_figure && hypothesis.trouble && hypothesis.trouble->reason && committed_.foul) {
        hypothesis.trouble->onward = onward_from(*hypothesis.sequence, lying, true);
        hypothesis.trouble->moves_on_top = 0;
    } else {
        hypothesis.trouble = {
            Trouble::Kind::awaiting, {}, lying, look_.time, onward_from(*hypothesis.sequence, lying, false)};
    }
    hypothesis.attribution.reset();
    return start_over_from(committed_.with_told(std::move(hypothesis), policy_), entries);
}

std::vector<Event> Tracker::start_over_from(Committed next, const std::vector<Entry>& entries) {
    Hypothesis& hypothesis = next.told;
    hypothesis.weight = 0;
    if (!hypothesis.trouble || !hypothesis.trouble->reason) {
        next.foul.reset();
    }
    next.confirmed_entries = hypothesis.sequence->length;
    before_visit_ = hypotheses_ = {hypothesis};
    sought_since_ = look_.time;
    visit_since_ = hypothesis.layout->empty() ? long_ago : look_.time;
    stage_ = Stage::unsettled;
    is_seen_ = false;
    doubt_.reset();
    return commit(std::move(next), entries);
}

std::vector<Event> Tracker::enter(const Entry& entry) {
    const bool withdraws = would_withdraw(entry);
    if (const std::optional<Checkpoint> before = std::exchange(before_pointing_, std::nullopt); withdraws) {
        Committed next = committed_.with_told(before->committed.told, policy_);
        next.foul = before->committed.foul;
        return start_over_from(std::move(next),
                               entries_between(*committed_.told.sequence, *before->committed.told.sequence));
    }
    // A held move is already displayed but not yet entered, so an undo only drops it.
    return std::holds_alternative<Undo>(entry) && is_holding_move() ? enter_all({}) : enter_all({entry});
}

std::vector<Event> Tracker::answer(std::optional<std::size_t> index) {
    if (!doubt_ || doubt_->dismissed || (index && *index >= doubt_->question.answers.size())) {
        return {};
    }
    if (index || doubt_->question.kind == Question::Kind::which_move) {
        return enter_all(index ? doubt_->question.answers[*index] : std::vector<Entry>{});
    }
    doubt_->dismissed = true;
    doubt_->since = latest_.time;
    return {};
}

std::vector<Event> Tracker::reattribute() {
    const Hypothesis& hypothesis = is_holding_move() ? leader() : committed_.told;
    const Move* move = hypothesis.sequence->last_move();
    const MoveSequence::Ptr turned = hypothesis.attribution && move != nullptr && !hypothesis.has_moves_on_top()
                                         ? hypothesis.sequence->parent->skipping_to(hypothesis.attribution->hand)
                                         : nullptr;
    const MoveSequence::Ptr sequence = turned ? turned->then(*move) : nullptr;
    return sequence ? enter_all(entries_between(*committed_.told.sequence, *sequence)) : std::vector<Event>{};
}

std::vector<Event> Tracker::reject_amendment() {
    if (!committed_.amendment) {
        return {};
    }
    const Amendment::Kind kind = committed_.amendment->kind;
    MoveSequence::Ptr sequence = committed_.before_amendment;
    // Where only the turn was corrected, the move that showed it still lies on the table.
    const bool of_turn = kind == Amendment::Kind::turn_skipped || kind == Amendment::Kind::alike_swapped ||
                         kind == Amendment::Kind::only_helped;
    if (const Move* move = committed_.told.sequence->last_move(); move != nullptr && of_turn && sequence->then(*move)) {
        sequence = sequence->then(*move);
    }
    return enter_all(entries_between(*committed_.told.sequence, *sequence));
}

void Tracker::seat_computer(Seat seat) {
    Committed next = committed_;
    next.told.seating.seat_computer(seat);
    commit(std::move(next));
    for (Hypotheses* some : {&before_visit_, &hypotheses_}) {
        std::ranges::for_each(*some, [&](Hypothesis& hypothesis) { hypothesis.seating.seat_computer(seat); });
    }
}

void Tracker::read_afresh(bool is_flipped) {
    Committed lost = committed_;
    lost.told = {.sequence = committed_.told.sequence, .seating = committed_.told.seating};
    if (is_flipped) {
        lost.told.seating.forget();
        lost.may_be_mirrored = false;
    }
    before_pointing_.reset();
    arm_history_ = {};
    look_ = {};
    start_over_from(std::move(lost), {});
}

void Tracker::pause(bool paused) {
    // Whatever was done meanwhile is nobody's move.
    if (paused_ && !paused) {
        enter_all({});
    }
    paused_ = paused;
}

}  // namespace molus
