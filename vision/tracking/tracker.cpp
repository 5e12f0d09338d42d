#include "vision/tracking/tracker.h"

#include <algorithm>

#include "vision/tracking/assignment.h"
#include "vision/tracking/extend.h"
#include "vision/tracking/questions.h"

namespace molus {
namespace {

/// Applies a camera motion to hypotheses. Those that shared a layout still do.
class HypothesisWarper {
public:
    explicit HypothesisWarper(const cv::Matx33d& knock) : knock_(knock) {}

    void warp(Hypothesis& hypothesis) {
        warp(hypothesis.layout);
        if (hypothesis.trouble && hypothesis.trouble->home) {
            warp(hypothesis.trouble->home);
        }
        hypothesis.seating.turn(std::atan2(knock_(1, 0) - knock_(0, 1), knock_(0, 0) + knock_(1, 1)));
    }

private:
    void warp(std::shared_ptr<const Layout>& layout) {
        auto& moved = done_[layout];
        if (!moved) {
            moved = std::make_shared<Layout>(*layout);
            for (auto& [cell, place] : *moved) {
                place.pixel = transform_point(place.pixel, knock_);
            }
        }
        layout = moved;
    }

    cv::Matx33d knock_;
    std::map<std::shared_ptr<const Layout>, std::shared_ptr<Layout>> done_;
};

/// Why the referee went from one sequence to the other, if it did more than enter moves.
std::optional<Amendment> amendment_between(const Hypothesis& told, const MoveSequence& to) {
    using enum Amendment::Kind;
    const MoveSequence& past = common_ancestor(*told.sequence, to);
    std::optional<Amendment> found;
    for (const MoveSequence* sequence = told.sequence.get(); sequence != &past; sequence = sequence->parent.get()) {
        const bool redone = sequence == told.sequence.get() && sequence->parent.get() == &past;
        found = {sequence->last_move() == nullptr ? only_helped
                 : redone && told.trouble         ? changed_mind
                                                  : misread,
                 sequence->parent->state.to_move};
    }
    for (const MoveSequence* sequence = &to; sequence != &past; sequence = sequence->parent.get()) {
        const Seat player = sequence->parent->state.to_move;
        if (std::holds_alternative<SetTurn>(sequence->entry)) {
            // The turn that was missed is the one that the move before was taken for.
            const bool late = told.attribution && sequence->parent == told.sequence;
            found = {turn_skipped, late ? told.attribution->taken_for : player};
        } else if (std::holds_alternative<TakeTable>(sequence->entry)) {
            found = {table_taken};
        } else if (sequence->last_move() == nullptr) {
            found = {std::holds_alternative<LetStand>(sequence->entry) ? foul_stood : alike_swapped, player};
        }
    }
    return found;
}

}  // namespace

Tracker::Tracker(Game game, Questions questions)
    : game_(std::move(game)), questions_(questions), committed_{{.sequence = MoveSequence::of(game_)}} {
    committed_.confirmed_entries = committed_.told.sequence->length;
    before_visit_ = hypotheses_ = {committed_.told};
}

VisitEvidence Tracker::evidence() const {
    return {look_,
            arm_history_,
            policy_,
            visit_since_,
            sought_since_,
            after_gap_,
            committed_.diamond_margin,
            committed_.confirmed_entries,
            committed_.told.sequence.get(),
            awaited_ ? &*awaited_ : nullptr,
            resumed_};
}

void Tracker::begin_visit() {
    const Hypothesis leading = leader();
    before_visit_ = hypotheses_;
    // The diamond is easily mistaken, and may be moved. So it is sought anew each time until the first move, and for
    // as long as its detection margin is not positive.
    const bool is_found =
        !committed_.told.is_at_opening() && !committed_.told.layout->empty() && committed_.diamond_margin > 0;
    // People who were told of an accident are mending it. No step of that is a foul, or evidence against old moves.
    const bool is_accident = leading.trouble && !leading.trouble->reason && committed_.told.trouble &&
                             committed_.told.trouble->kind == Trouble::Kind::accident;
    const auto misreads_mending = [&](const Hypothesis& other) {
        const bool has_other_moves = &common_ancestor(*leading.sequence, *other.sequence) != leading.sequence.get() &&
                                     other.sequence->position().figure != leading.sequence->position().figure;
        return is_accident && other.trouble && (other.trouble->reason || has_other_moves);
    };
    std::erase_if(before_visit_, [&](const Hypothesis& hypothesis) {
        return hypothesis.layout->empty() ? is_found : hypothesis.is_at_opening() || misreads_mending(hypothesis);
    });
    sought_since_ = committed_.diamond_margin >= policy_.trusted_diamond ? look_.time : sought_since_;
    for (Hypothesis& hypothesis : before_visit_) {
        const MoveSequence& told = *committed_.told.sequence;
        hypothesis.weight -=
            common_ancestor(told, *hypothesis.sequence).length + 3 <= told.length ? policy_.old_branch_penalty : 0;
    }
    if (leading.is_at_opening()) {
        before_visit_ = {{.sequence = leading.sequence, .seating = leading.seating}};
    }
    visit_since_ = look_.time;
    stage_ = Stage::unsettled;
    after_gap_ = resumed_ = false;
}

void Tracker::follow_camera(const Observation& observation) {
    if (!observation.started_over && observation.knock == cv::Matx33d::eye()) {
        return;
    }
    HypothesisWarper warper(observation.knock);
    const auto follow = [&](Hypothesis& hypothesis) {
        warper.warp(hypothesis);
        if (observation.started_over) {
            hypothesis.seating.forget();  // The camera may now stand anywhere.
        }
    };
    std::ranges::for_each(before_visit_, follow);
    std::ranges::for_each(hypotheses_, follow);
    Committed next = committed_;
    follow(next.told);
    commit(std::move(next));
    if (before_pointing_) {
        follow(before_pointing_->committed.told);
    }
}

void Tracker::take_look(const Observation& observation) {
    const auto shows_activity = [&](const Spot& spot) {
        return spot.changed > look_.time || spot.is_touched_since(look_.time);
    };
    if (stage_ != Stage::unsettled && std::ranges::any_of(observation.spots, shows_activity)) {
        begin_visit();
    }
    if (observation.started_over) {
        // Before the first move, a stray stone could not be told from one that was played.
        resumed_ = game_.position().figure.size() > 1;
        visit_since_ = resumed_ ? long_ago : visit_since_;
    }
    follow_camera(observation);
    look_ = observation;
    VisitEvidence visit = evidence();
    const MoveSequence& leading = *leader().sequence;
    visit.moves_seen = leading.length - common_ancestor(leading, *before_visit_.front().sequence).length;
    hypotheses_ = extend(before_visit_, visit);
    if (Figure lying = figure_of(*leader().layout); lying != seen_.figure || !is_seen_) {
        const bool resumes = is_seen_ && seen_.last_seen == seen_.since && seen_before_.figure == lying;
        SeenFigure next = resumes ? seen_before_ : SeenFigure{std::move(lying), look_.time};
        seen_before_ = is_seen_ ? seen_ : next;
        seen_ = std::move(next);
    }
    seen_.last_seen = look_.time;
    is_seen_ = true;
    stage_ = std::min(stage_, Stage::settled);
}

void Tracker::set_question(const std::optional<Question>& question, Seconds time) {
    if (!question) {
        doubt_.reset();
    } else if (!doubt_ || doubt_->question.kind != question->kind || doubt_->question.cells != question->cells ||
               (question->kind != Question::Kind::which_move && doubt_->question.answers != question->answers) ||
               (doubt_->dismissed && time - doubt_->since >= policy_.dismissed)) {
        doubt_ = {*question, time, seen_.figure};
        if (questions_ == Questions::answered) {
            doubt_->question.touch = stones_to_touch(*question, seen_.figure);
        }
    }
}

std::optional<std::size_t> Tracker::touched_answer() const {
    if (!doubt_ || doubt_->dismissed || doubt_->lying != seen_.figure) {
        return std::nullopt;
    }
    std::vector<Pixel> stones;
    for (const Cell cell : doubt_->question.touch) {
        stones.push_back(leader().layout->at(cell).pixel);
    }
    return arm_history_.pointed_at(stones, doubt_->since, policy_, look_.plane);
}

std::vector<Event> Tracker::follow(const Observation& observation) {
    const bool gap = observation.hindrance || observation.started_over ||
                     (look_.looked && observation.time - latest_.time > longest_step);
    latest_ = {observation.time, observation.hindrance, observation.occluded, observation.arms};
    just_agreed_ = false;
    arm_history_.warp(observation.knock);
    arm_history_.add(observation);
    if (game_.is_over() || paused_) {
        reason_ = paused_ ? "paused" : "the game is over";
        if (observation.looked && paused_) {
            stage_ = Stage::unsettled;
            take_look(observation);
        } else if (observation.looked) {
            follow_camera(observation);
            look_ = observation;
        }
        return {};
    }
    if (gap || observation.occluded) {
        if (stage_ != Stage::unsettled) {
            begin_visit();
        }
        after_gap_ = after_gap_ || gap;
        is_seen_ = false;
    }
    if (observation.looked) {
        take_look(observation);
    }
    if (!is_seen_ || has_nothing_pending()) {
        reason_ = !is_seen_ ? "the figure is not in plain view" : "nothing new";
        unsure_ = unsure_ || !is_seen_;
        return {};
    }
    SettleState settle{observation.time - seen_.since, seen_.last_seen - seen_.since};
    measure_hands(settle, *committed_.told.layout, *leader().layout, observation, evidence());
    settle.doubt_passed = doubt_ && (doubt_->dismissed || (questions_ == Questions::unanswered &&
                                                           observation.time - doubt_->since >= policy_.unanswered));
    const Verdict verdict = decide(hypotheses_, committed_, settle, policy_);
    reason_ = verdict.reason;
    unsure_ = verdict.unsure;
    if (const auto touched = verdict.settled ? touched_answer() : std::nullopt) {
        stage_ = Stage::settled;
        return answer(touched);
    }
    if (verdict.question || verdict.settled) {
        set_question(verdict.question, observation.time);
    }
    const bool is_new =
        stage_ != Stage::agreed || (verdict.leader->trouble && verdict.leader->trouble->reason && !committed_.foul);
    stage_ = std::max(stage_, verdict.agreed ? Stage::agreed : verdict.settled ? Stage::settled : Stage::unsettled);
    just_agreed_ = verdict.agreed && is_new;
    return just_agreed_ ? agree_on(*verdict.leader) : std::vector<Event>{};
}

std::vector<Event> Tracker::commit(Committed next, const std::vector<Entry>& entries) {
    const auto is_handled = [&](const Spot& spot) { return spot.is_touched_since(before_pointing_->time); };
    if (before_pointing_ && !entries.empty() && std::ranges::any_of(look_.spots, is_handled)) {
        before_pointing_.reset();
    }
    std::vector<Event> events;
    for (const Entry& entry : entries) {
        std::ranges::move(game_.enter(entry), std::back_inserter(events));
    }
    committed_ = std::move(next);
    return events;
}

std::vector<Event> Tracker::agree_on(const Hypothesis& hypothesis) {
    const std::vector<Entry> entries = entries_between(*committed_.told.sequence, *hypothesis.sequence);
    Committed next = committed_.with_told(hypothesis, policy_);
    if (auto amendment = amendment_between(committed_.told, *hypothesis.sequence)) {
        amendment->first_entry = game_.log().size();
        amendment->end_entry = game_.log().size() + entries.size();
        next.amendment = amendment;
    }
    const bool is_mended = next.foul && (!hypothesis.trouble || !entries.empty());
    if (is_mended) {
        next.foul.reset();
    }
    const bool is_called = hypothesis.trouble && hypothesis.trouble->reason && !next.foul;
    if (is_called) {
        next.foul = hypothesis.trouble->reason;
    }
    for (const auto& [cell, place] : *hypothesis.layout) {
        if (place.content == Colour::diamond && !place.hidden) {
            // The first move may show that the diamond is another spot than was thought, and nothing carries over.
            const Layout& told = *committed_.told.layout;
            const bool is_fresh =
                hypothesis.is_at_opening() || (told.size() == 1 && told.begin()->second.spot != place.spot);
            // The running margin falls faster than it rises.
            const double lead = Likelihoods(evidence().spot(place.spot)).margin_of(Colour::diamond);
            const double rate = lead < next.diamond_margin ? 0.6 : 0.2;
            next.diamond_margin = std::lerp(next.diamond_margin, lead, is_fresh ? 1 : rate);
            next.has_seen_diamond = lead >= presence_of(sure_stone) || (next.has_seen_diamond && !is_fresh);
        }
    }
    std::vector<Event> events = commit(std::move(next), entries);
    if (is_mended && events.empty()) {
        events.push_back({.kind = Event::Kind::restored});
    }
    if (is_called) {
        events.push_back(
            {.kind = Event::Kind::illegal, .player = game_.to_move(), .reason = hypothesis.trouble->reason});
    }
    return events;
}

bool Tracker::is_holding_move() const {
    const Hypothesis& leading = leader();
    const bool at_rest =
        stage_ == Stage::settled || leader_among(before_visit_, committed_, policy_).sequence == leading.sequence;
    return at_rest && leading.attribution && leading.sequence != committed_.told.sequence;
}

Focus Tracker::focus() const {
    const bool is_pending = is_seen_ && !latest_.hindrance && stage_ != Stage::agreed && !paused_ && !game_.is_over();
    Focus focus{.unsure = unsure_,
                .seen_once = is_pending && seen_.last_seen == seen_.since,
                .awaits_hand = stage_ == Stage::unsettled && leader().trouble};
    for (const auto& [cell, place] : game_.is_over() ? Layout{} : *committed_.told.layout) {
        focus.figure.push_back({place.pixel, place.spot, place.content.value_or(Colour::diamond)});
    }
    return focus;
}

}  // namespace molus
