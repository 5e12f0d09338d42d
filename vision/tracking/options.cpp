#include "vision/tracking/options.h"

#include <algorithm>

#include "vision/tracking/locating.h"
#include "vision/tracking/placing.h"

namespace molus {
namespace {

constexpr std::size_t most_moves = 3;         // In one visit.
constexpr std::size_t most_unseen_moves = 7;  // In a gap in the film.
constexpr int most_removed = 2;               // More gone at once are no foul, but somebody clearing the table.
constexpr double poor_fit = 4;                // Nats left unexplained, from which the figure is sought elsewhere.

void read_disorder(const Sighting& sighting, const History& history, const VisitEvidence& evidence,
                   std::vector<TableOption>& options) {
    const Policy& policy = evidence.policy;
    const auto has_changed = [](const auto& entry) { return entry.second.fit.best() != entry.second.before.content; };
    if (std::ranges::none_of(sighting.cells, has_changed)) {
        return;
    }
    Disorder found = disorder_in(sighting, evidence);
    const Figure& game = history.line->position().figure;
    const bool is_closer =
        std::ranges::includes(differing_cells(game, figure_of(*history.layout)), differing_cells(game, found.figure));
    const double stones =
        is_closer ? 0 : policy.stone_moved * found.moved + policy.stone_come_or_gone * (found.come + found.gone);
    const double cost = (history.trouble ? policy.mending : policy.disorder) + std::min(stones, policy.most_disorder);
    const bool by_hand = std::ranges::all_of(
        sighting.cells, [&](const auto& entry) { return entry.second.touched || !has_changed(entry); });
    const bool removed =
        by_hand && found.moved + found.come == 0 && found.gone == most_removed && !found.figure.empty();
    const Trouble::Kind kind = removed                                               ? Trouble::Kind::foul
                               : found.moved >= std::max(found.come + found.gone, 1) ? Trouble::Kind::accident
                                                                                     : Trouble::Kind::differs;
    const auto is_lawful = [&](const TableOption& option) {
        return !option.story.foul && option.story.figure == found.figure;
    };
    if (std::ranges::none_of(options, is_lawful)) {
        options.push_back(
            {&sighting,
             {{}, removed ? std::optional(Reason::removed) : std::nullopt, std::move(found.figure), found.fit - cost},
             false,
             kind});
    }
}

/// The table may be as it was, or put right, or played on from.
void read_in_trouble(const Sighting& sighting, const History& history, const VisitEvidence& evidence,
                     std::vector<TableOption>& options) {
    const Policy& policy = evidence.policy;
    const Figure& game = history.line->position().figure;
    const Figure lying = figure_of(*history.layout);
    const std::size_t moves = history.trouble->reason ? 1 : most_moves;
    for (Explanation& story : explain(history.line->position(), sighting, {moves}, evidence)) {
        // A foul is often turned straight into a move, but a scattered stone only looks like one.
        const bool scattered = history.trouble->kind == Trouble::Kind::accident && !story.moves.empty();
        story.score -= policy.restoring + (scattered                ? policy.further_move
                                           : story.moves.size() > 1 ? policy.playing_on
                                                                    : 0);
        if (story.figure != lying || story.moves.empty()) {
            options.push_back({&sighting, std::move(story)});
        }
    }
    if (sighting.pushed) {
        return;
    }
    Position position = history.leading_edge()->position();
    position.figure = lying;
    for (Explanation& story : explain(position, sighting, {history.trouble->onward ? 2U : 0U}, evidence)) {
        story.score -= story.moves.empty() || history.trouble->moves_on_top > 0 ? 0 : policy.playing_on;
        // A stone put back where it belongs is mending, however like a move it looks.
        const auto is_mended = [&](Cell cell) { return content_of(story.figure, cell) == content_of(game, cell); };
        if (std::ranges::none_of(differing_cells(lying, story.figure), is_mended)) {
            options.push_back({&sighting, std::move(story), true});
        }
    }
}

/// Gives what the best lawful option leaves unexplained, in nats.
double read_at(const Location& location, StoryLimits limits, const VisitEvidence& evidence, TableOptions& readings) {
    const History& history = *readings.history;
    double misfit = std::numeric_limits<double>::infinity();
    for (Sighting& placed : place_spots(location.layout, evidence)) {
        Sighting& sighting = readings.sightings.emplace_back(std::move(placed));
        sighting.score += location.score;
        sighting.pushed = location.pushed;
        // What a history leaves behind when it moves on, it must give back.
        for (const auto& [cell, place] : sighting.pushed ? *history.layout : Layout{}) {
            const Spot* spot = evidence.spot(place.spot);
            const auto is_kept = [&](const auto& entry) { return entry.second.spot == spot; };
            if (place.content && spot != nullptr && std::ranges::none_of(sighting.cells, is_kept)) {
                sighting.score -= spot->hidden ? 0 : std::max(spot->presence, 0.0);
            }
        }
        const std::size_t first = readings.options.size();
        if (history.trouble) {
            read_in_trouble(sighting, history, evidence, readings.options);
        } else {
            for (Explanation& story : explain(history.line->position(), sighting, limits, evidence)) {
                readings.options.push_back({&sighting, std::move(story)});
            }
        }
        const double best_fit = sighting.fit_of(sighting.as_it_lies()) - sighting.score;
        for (std::size_t index = first; index < readings.options.size(); ++index) {
            const TableOption& option = readings.options[index];
            const bool lawful = !option.story.foul && !option.on_top;
            misfit = std::min(misfit, best_fit - option.story.score + (lawful ? 0 : poor_fit));
        }
        if (location.layout.size() > 1 && !location.pushed) {
            read_disorder(sighting, history, evidence, readings.options);
        }
    }
    return misfit;
}

StoryLimits limits_of(const VisitEvidence& evidence) {
    return {evidence.unseen ? most_unseen_moves : most_moves, true};
}

/// Any two things side by side look like a first move. So one must be this, or a hand must have laid the other.
bool is_plain_diamond(const Spot* spot, const VisitEvidence& evidence) {
    return Likelihoods(spot).lead_of(Colour::diamond) >= evidence.policy.trusted_diamond;
}

bool is_laid_by_hand(const TableOption& option) {
    return std::ranges::all_of(option.sighting->cells, [&](const auto& entry) {
        return entry.second.before.content || entry.second.touched || !option.story.figure.contains(entry.first);
    });
}

/// Moves are the stones that came after the diamond, even if it was noticed only after them.
void read_opening(const VisitEvidence& evidence, TableOptions& readings) {
    const Cell cell = readings.history->line->position().figure.begin()->first;
    for (const Spot& spot : evidence.observation.spots) {
        const auto read_since = [&](Seconds since, double doubt) {
            VisitEvidence lain = evidence;
            lain.since = since;
            lain.unseen = evidence.unseen || since < evidence.since;
            if (const auto location = as_lone_diamond(spot, cell, doubt, lain)) {
                const auto first = std::ssize(readings.options);
                read_at(*location, limits_of(lain), lain, readings);
                readings.options.erase(std::remove_if(readings.options.begin() + first, readings.options.end(),
                                                      [&](const TableOption& option) {
                                                          return !is_plain_diamond(&spot, evidence) &&
                                                                 !is_laid_by_hand(option);
                                                      }),
                                       readings.options.end());
            }
        };
        read_since(std::max(evidence.since, spot.as_before), 1);
        if (const Seconds since = std::max(evidence.sought_since, spot.as_before); since < evidence.since) {
            read_since(since, evidence.policy.hindsight);
        }
    }
}

/// A figure that is found anew weighs what its diamond does, however well or badly the game explains it.
void read_afresh(StoryLimits limits, const VisitEvidence& evidence, TableOptions& readings) {
    const Figure& game = readings.history->line->position().figure;
    const auto found = find_figure(game, evidence);
    if (!found || (game.size() == 1 &&
                   (found->layout.size() > limits.moves + 1 ||
                    !is_plain_diamond(evidence.spot(found->layout.at(game.begin()->first).spot), evidence)))) {
        return;
    }
    VisitEvidence fresh = evidence;
    fresh.since = long_ago;
    const std::size_t first = readings.options.size();
    read_at({found->layout, 0}, limits, fresh, readings);
    const std::span options = std::span(readings.options).subspan(first);
    const double best =
        std::ranges::max(options, {}, [](const TableOption& option) { return option.story.score; }).story.score;
    for (TableOption& option : options) {
        option.story.score += evidence.policy.diamond_found - evidence.policy.move + found->score - best;
    }
}

}  // namespace

void read_table(const VisitEvidence& evidence, TableOptions& readings) {
    const History& history = *readings.history;
    const Layout& layout = *history.layout;
    const Figure& game = history.line->position().figure;
    const StoryLimits limits = limits_of(evidence);
    if (layout.empty()) {
        if (game.size() == 1) {
            read_opening(evidence, readings);
        }
        return read_afresh({game.size() == 1 ? 1 : most_moves}, evidence, readings);
    }
    if (read_at({layout}, limits, evidence, readings) < poor_fit || game.size() == 1) {
        return;
    }
    if (history.trouble && history.trouble->home) {
        read_at(put_back(*history.trouble->home, game), limits, evidence, readings);
    }
    const auto pushed = follow_push(layout, game, history.trouble ? history.trouble->since : evidence.since, evidence);
    const auto is_gone = [&](const auto& entry) {
        const Spot* spot = evidence.spot(entry.second.spot);
        return spot == nullptr || spot->presence < 0;
    };
    if (pushed) {
        read_at(*pushed, {1, true}, evidence, readings);
    } else if (2 * std::ranges::count_if(layout, is_gone) > std::ssize(layout)) {
        if (const auto found = find_figure(game, evidence)) {
            read_at({found->layout, found->score - evidence.policy.refinding, true}, {1}, evidence, readings);
        }
    }
}

}  // namespace molus
