#include "vision/tracking/options.h"

#include <algorithm>

#include "vision/tracking/locating.h"
#include "vision/tracking/placing.h"

namespace molus {
namespace {

constexpr std::size_t most_moves = 3;         // In one visit.
constexpr std::size_t most_unseen_moves = 7;  // In a gap in the film.
constexpr int most_removed = 2;               // If more vanish at once, the table is being cleared: no foul.
constexpr double poor_fit = 4;                // Nats left unexplained, from which the figure is sought elsewhere.

void read_disorder(const Assignment& assignment, const Hypothesis& hypothesis, const VisitEvidence& evidence,
                   std::vector<TableOption>& options) {
    const Policy& policy = evidence.policy;
    const auto has_changed = [](const auto& entry) { return entry.second.fit.best() != entry.second.before.content; };
    if (std::ranges::none_of(assignment.cells, has_changed)) {
        return;
    }
    Disorder found = disorder_in(assignment, evidence);
    const Figure& game = hypothesis.sequence->position().figure;
    const bool is_closer = std::ranges::includes(differing_cells(game, figure_of(*hypothesis.layout)),
                                                 differing_cells(game, found.figure));
    const double stones =
        is_closer ? 0 : policy.stone_moved * found.moved + policy.stone_come_or_gone * (found.come + found.gone);
    const double cost =
        (hypothesis.trouble ? policy.mending : policy.disorder) + std::min(stones, policy.most_disorder);
    const bool by_hand = std::ranges::all_of(
        assignment.cells, [&](const auto& entry) { return entry.second.touched || !has_changed(entry); });
    const bool removed = by_hand && !evidence.resumed && found.moved + found.come == 0 && found.gone == most_removed &&
                         !found.figure.empty();
    const Trouble::Kind kind = removed                                               ? Trouble::Kind::foul
                               : found.moved >= std::max(found.come + found.gone, 1) ? Trouble::Kind::accident
                                                                                     : Trouble::Kind::differs;
    const auto is_lawful = [&](const TableOption& option) {
        return !option.explanation.foul && !option.disorder && option.explanation.figure == found.figure;
    };
    if (std::ranges::none_of(options, is_lawful)) {
        options.push_back(
            {&assignment,
             {{}, removed ? std::optional(Reason::removed) : std::nullopt, std::move(found.figure), found.fit - cost},
             false,
             kind});
    }
}

/// The table may be as it was, or put right, or played on from.
void read_in_trouble(const Assignment& assignment, const Hypothesis& hypothesis, const VisitEvidence& evidence,
                     std::vector<TableOption>& options) {
    const Policy& policy = evidence.policy;
    const Figure& game = hypothesis.sequence->position().figure;
    const Figure lying = figure_of(*hypothesis.layout);
    const std::size_t moves = hypothesis.trouble->reason ? 1 : most_moves;
    for (Explanation& explanation : explain(hypothesis.sequence->position(), assignment, {moves}, evidence)) {
        // A foul is often turned straight into a move, but a scattered stone only looks like one.
        const bool scattered = hypothesis.trouble->kind == Trouble::Kind::accident && !explanation.moves.empty();
        explanation.score -= policy.restoring + (scattered                      ? policy.further_move
                                                 : explanation.moves.size() > 1 ? policy.playing_on
                                                                                : 0);
        if (explanation.figure != lying || explanation.moves.empty()) {
            options.push_back({&assignment, std::move(explanation)});
        }
    }
    if (assignment.pushed) {
        return;
    }
    Position position = hypothesis.sequence_to_extend()->position();
    position.figure = lying;
    for (Explanation& explanation : explain(position, assignment, {hypothesis.trouble->onward ? 2U : 0U}, evidence)) {
        explanation.score -= explanation.moves.empty() || hypothesis.trouble->moves_on_top > 0 ? 0 : policy.playing_on;
        // A stone put back where it belongs is mending, however like a move it looks.
        const auto is_mended = [&](Cell cell) {
            return content_of(explanation.figure, cell) == content_of(game, cell);
        };
        const std::vector<Cell> cells = differing_cells(lying, explanation.figure);
        const auto mended = std::ranges::count_if(cells, is_mended);
        // Once the players have moved on, a swap that mends one cell and spoils another is a move too.
        if (mended == 0 || (hypothesis.trouble->moves_on_top > 0 && mended < std::ssize(cells))) {
            options.push_back({&assignment, std::move(explanation), true});
        }
    }
}

/// Gives what the best lawful option leaves unexplained, in nats.
double read_at(const Location& location, SearchLimits limits, const VisitEvidence& evidence, TableOptions& readings) {
    const Hypothesis& hypothesis = *readings.hypothesis;
    double misfit = std::numeric_limits<double>::infinity();
    for (Assignment& placed : place_spots(location.layout, evidence)) {
        Assignment& assignment = readings.assignments.emplace_back(std::move(placed));
        assignment.score += location.score;
        assignment.pushed = location.pushed;
        // Penalise stones that are still seen where they lay before the push.
        for (const auto& [cell, place] : assignment.pushed ? *hypothesis.layout : Layout{}) {
            const Spot* spot = evidence.spot(place.spot);
            const auto is_kept = [&](const auto& entry) { return entry.second.spot == spot; };
            if (place.content && spot != nullptr && std::ranges::none_of(assignment.cells, is_kept)) {
                assignment.score -= spot->hidden ? 0 : std::max(spot->presence, 0.0);
            }
        }
        const std::size_t first = readings.options.size();
        if (hypothesis.trouble) {
            read_in_trouble(assignment, hypothesis, evidence, readings.options);
        } else {
            for (Explanation& explanation : explain(hypothesis.sequence->position(), assignment, limits, evidence)) {
                readings.options.push_back({&assignment, std::move(explanation)});
            }
        }
        const double best_fit = assignment.fit_of(assignment.likeliest_figure()) - assignment.score;
        for (std::size_t index = first; index < readings.options.size(); ++index) {
            const TableOption& option = readings.options[index];
            const bool lawful = !option.explanation.foul && !option.on_top;
            misfit = std::min(misfit, best_fit - option.explanation.score + (lawful ? 0 : poor_fit));
        }
        if (location.layout.size() > 1 && !location.pushed) {
            read_disorder(assignment, hypothesis, evidence, readings.options);
        }
    }
    return misfit;
}

SearchLimits limits_of(const VisitEvidence& evidence) {
    // In quick play the table never lies still, so one visit can hold many moves.
    return {evidence.after_gap ? most_unseen_moves : std::clamp(evidence.moves_seen + 2, most_moves, most_unseen_moves),
            true};
}

/// Any two objects side by side look like a first move, so one needs a confident diamond or a stone laid by a hand.
bool is_confident_diamond(const Spot* spot, const VisitEvidence& evidence) {
    return Likelihoods(spot).margin_of(Colour::diamond) >= evidence.policy.trusted_diamond;
}

bool is_laid_by_hand(const TableOption& option) {
    return std::ranges::all_of(option.assignment->cells, [&](const auto& entry) {
        return entry.second.before.content || entry.second.touched || !option.explanation.figure.contains(entry.first);
    });
}

/// Stones that appear after this time count as laid after this one. Two can seem to arrive together, since a new
/// neighbour changes a stone's pixels. Three or more that do were poured out together, and none of them is a move.
Seconds time_laid(const Spot& spot, std::span<const Spot> spots) {
    if (spot.replaced == long_ago) {
        return long_ago;
    }
    int together = 0;
    Seconds last_shown = spot.replaced;
    for (const Spot& other : spots) {
        if (other.is_sure() && other.replaced >= spot.as_before && other.as_before <= spot.replaced) {
            ++together;
            last_shown = std::max(last_shown, other.replaced);
        }
    }
    return together > 2 ? last_shown : spot.as_before;
}

/// Moves are the stones that came after the diamond, even if it was noticed only after them.
void read_opening(const VisitEvidence& evidence, TableOptions& readings) {
    const Cell cell = readings.hypothesis->sequence->position().figure.begin()->first;
    for (const Spot& spot : evidence.observation.spots) {
        const auto read_since = [&](Seconds since, double doubt) {
            VisitEvidence since_laid = evidence;
            since_laid.since = since;
            since_laid.after_gap = evidence.after_gap || since < evidence.since;
            if (const auto location = as_lone_diamond(spot, cell, doubt, since_laid)) {
                const auto first = std::ssize(readings.options);
                read_at(*location, limits_of(since_laid), since_laid, readings);
                readings.options.erase(std::remove_if(readings.options.begin() + first, readings.options.end(),
                                                      [&](const TableOption& option) {
                                                          return !is_confident_diamond(&spot, evidence) &&
                                                                 !is_laid_by_hand(option);
                                                      }),
                                       readings.options.end());
            }
        };
        const Seconds laid = time_laid(spot, evidence.observation.spots);
        read_since(std::max(evidence.since, laid), 1);
        if (const Seconds since = std::max(evidence.sought_since, laid); since < evidence.since) {
            read_since(since, evidence.policy.hindsight);
        }
    }
}

/// Finds a figure with no earlier layout. Its weight comes from its diamond and the stones that match the game's,
/// and not from how well moves explain the rest.
void read_afresh(const VisitEvidence& evidence, TableOptions& readings) {
    const Figure& game = readings.hypothesis->sequence->position().figure;
    const std::vector<Location> found = find_figure(game, evidence);
    if (found.empty() ||
        (game.size() == 1 &&
         !is_confident_diamond(evidence.spot(found[0].layout.at(game.begin()->first).spot), evidence))) {
        return;
    }
    VisitEvidence fresh = evidence;
    fresh.since = long_ago;
    fresh.after_gap = fresh.resumed = game.size() > 1;
    const std::size_t first = readings.options.size();
    for (const Location& location : found) {
        const std::size_t own = readings.options.size();
        read_at({location.layout}, fresh.resumed ? limits_of(fresh) : SearchLimits{1}, fresh, readings);
        // Only new stones earn a score, and alignments differ in which are new. Subtracting the best fit cancels that.
        const Assignment& assignment = *readings.options[own].assignment;
        const double stones = assignment.fit_of(assignment.likeliest_figure());
        for (TableOption& option : std::span(readings.options).subspan(own)) {
            option.explanation.score -= stones;
        }
    }
    const std::span options = std::span(readings.options).subspan(first);
    const double best = std::ranges::max(options, {}, [](const TableOption& option) {
                            return option.explanation.score;
                        }).explanation.score;
    const auto known = std::ranges::count_if(found[0].layout, [&](const auto& entry) {
        return entry.second.content && Likelihoods(evidence.spot(entry.second.spot)).best() == entry.second.content;
    });
    // Any figure can be turned and shifted so that its diamond and one more stone agree.
    const double recognised = evidence.policy.known_stone * std::max<double>(known - 2, 0);
    for (TableOption& option : options) {
        option.explanation.score +=
            evidence.policy.diamond_found - evidence.policy.move + found[0].score + recognised - best;
    }
}

}  // namespace

void read_table(const VisitEvidence& evidence, TableOptions& readings) {
    const Hypothesis& hypothesis = *readings.hypothesis;
    const Layout& layout = *hypothesis.layout;
    const Figure& game = hypothesis.sequence->position().figure;
    const SearchLimits limits = limits_of(evidence);
    if (layout.empty()) {
        if (game.size() == 1) {
            read_opening(evidence, readings);
        }
        return read_afresh(evidence, readings);
    }
    if (read_at({layout}, limits, evidence, readings) < poor_fit || game.size() == 1) {
        return;
    }
    if (hypothesis.trouble && hypothesis.trouble->home) {
        read_at(put_back(*hypothesis.trouble->home, game), limits, evidence, readings);
    }
    const auto pushed =
        follow_push(layout, game, hypothesis.trouble ? hypothesis.trouble->since : evidence.since, evidence);
    const auto is_gone = [&](const auto& entry) {
        const Spot* spot = evidence.spot(entry.second.spot);
        return spot == nullptr || spot->presence < 0;
    };
    if (pushed) {
        read_at(*pushed, {1, true}, evidence, readings);
    } else if (2 * std::ranges::count_if(layout, is_gone) > std::ssize(layout)) {
        for (const Location& found : find_figure(game, evidence)) {
            read_at({found.layout, found.score - evidence.policy.refinding, true}, {1}, evidence, readings);
        }
    }
}

}  // namespace molus
