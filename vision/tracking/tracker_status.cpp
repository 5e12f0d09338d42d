// What the tracker shows people between its verdicts.

#include <algorithm>

#include "vision/tracking/locating.h"
#include "vision/tracking/tracker.h"

namespace molus {

Attention Tracker::attention() const {
    const Hypothesis& told = committed_.told;
    const auto is_old = [&](const Spot& spot) {
        return spot.is_sure() && told.trouble && spot.changed < told.trouble->since;
    };
    const bool lost = told.trouble && 4 * seen_.figure.size() < told.sequence->position().figure.size() &&
                      std::ranges::none_of(look_.spots, is_old);
    const bool at_work = latest_.occluded || std::ranges::any_of(latest_.arms, &Arm::moving) ||
                         (stage_ == Stage::unsettled && !latest_.arms.empty());
    // The first stones will show whether a doubtful diamond is the one.
    const bool is_guess = told.is_at_opening() && committed_.diamond_margin < policy_.trusted_diamond;
    const auto is = [&](Trouble::Kind kind) { return told.trouble && told.trouble->kind == kind; };
    return game_.is_over()                    ? Attention::over
           : paused_                          ? Attention::paused
           : latest_.hindrance || lost        ? Attention::blind
           : told.layout->empty() || is_guess ? Attention::seeking
           : doubt_ && !doubt_->dismissed     ? Attention::unsure
           : is(Trouble::Kind::accident)      ? Attention::accident
           : told.trouble && !committed_.foul ? Attention::awaiting
           : at_work                          ? Attention::hand_in_view
                                              : Attention::watching;
}

void Tracker::describe(RefereeStatus& status) const {
    const Figure& figure = game_.position().figure;
    const Hypothesis& told = committed_.told;
    const bool over = game_.is_over();
    status.attention = attention();
    status.hindrance = status.attention == Attention::blind ? latest_.hindrance.value_or(Hindrance::figure_lost)
                                                            : std::optional<Hindrance>{};
    const bool is_lost = leader().layout->empty() || status.attention == Attention::blind;
    status.on_table = is_lost ? std::nullopt : std::optional(figure_of(*leader().layout));
    status.foul = committed_.foul && !over ? Foul{*committed_.foul, game_.to_move()} : std::optional<Foul>{};
    status.question = doubt_ && !doubt_->dismissed && !over ? doubt_->question : std::optional<Question>{};
    status.amendment = committed_.amendment;
    const Hypothesis& latest = is_holding_move() ? leader() : told;
    status.attribution = latest.has_moves_on_top() ? std::nullopt : latest.attribution;
    const MoveSequence& sequence = *leader().sequence;
    const bool holds_one =
        is_holding_move() && !over && sequence.parent == told.sequence && sequence.last_move() != nullptr;
    status.held = holds_one ? std::optional(*sequence.last_move()) : std::nullopt;
    status.answer_stands = before_pointing_.has_value();
    status.may_be_mirrored = committed_.may_be_mirrored;
    const auto is_plain = [&](const Spot& spot) {
        const auto location = as_lone_diamond(spot, {}, 1, {look_, arm_history_, policy_, Seconds::max()});
        return location && location->score > 2;
    };
    // While the figure lies there, a lone diamond elsewhere is a print on the cloth.
    const auto lies_there = [&](const auto& entry) {
        const Spot* spot = evidence().spot(entry.second.spot);
        return spot != nullptr && spot->is_sure();
    };
    status.lone_diamond = over && figure.size() > 1 && !latest_.hindrance &&
                          2 * std::ranges::count_if(*told.layout, lies_there) <= std::ssize(figure) &&
                          std::ranges::any_of(look_.spots, is_plain);
    status.differences.clear();
    if (status.held && !status.question) {
        status.foul.reset();  // The move that is on show has put it right.
    } else if (!over && (told.trouble || status.question)) {
        // While hands are moving, the marks stay on the committed differences.
        const Figure shown = figure_of(*(status.question && stage_ != Stage::unsettled ? leader() : told).layout);
        for (const Cell cell : differing_cells(figure, shown)) {
            status.differences.push_back({cell, content_of(figure, cell), content_of(shown, cell)});
        }
    }
}

}  // namespace molus
