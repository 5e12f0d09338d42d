#include "calibration/figure_finder.h"

#include <algorithm>
#include <numbers>
#include <set>

namespace molus {
namespace {

constexpr double pitch_error = 0.3;       // Diameters. Any more, and a lone diamond would reach for the pool.
constexpr double even_odds_pitch = 2.0;   // Diameters: two stones this far apart are as likely strays as neighbours.
constexpr double pitch_spread = 0.175;    // Of its logarithm.
constexpr double chance_density = 0.08;   // Stones to a square diameter, were they strewn about.
constexpr double gate = 0.46;             // Pitches from a cell's centre; at 0.5 the next cell begins.
constexpr double widest_gate = 0.8;       // Diameters.
constexpr double intruder_reach = 1.25;   // Pitches: nearer than the diagonal, 1.41.
constexpr double intruder_cost = 2.5;     // Nats.
constexpr std::size_t largest_size = 40;  // Stones: well over the box's 25, and a bound on the time taken.

double pitch_merit(double pitch) {
    const auto cost = [](double value) { return std::pow(std::log(value / usual_pitch) / pitch_spread, 2) / 2; };
    return cost(even_odds_pitch) - cost(pitch);
}

struct Joining {
    Cell cell;
    std::size_t index = 0;
    double merit = 0;
};

std::optional<Joining> best_joining(const FoundFigure& figure, std::span<const Candidate> candidates,
                                    const std::vector<bool>& taken) {
    std::set<Cell> frontier;
    for (const auto& [cell, index] : figure.members) {
        for (const Cell side : sides) {
            if (!figure.members.contains(cell + side)) {
                frontier.insert(cell + side);
            }
        }
    }
    const double reach = std::min(gate * figure.lattice.pitch(), widest_gate);
    // Few stones of a figure are faint, whereas a pattern's repeats lie on a lattice too.
    const auto doubtful = static_cast<double>(
        std::ranges::count_if(figure.members, [&](const auto& member) { return candidates[member.second].doubt > 0; }));
    std::optional<Joining> best;
    for (const Cell cell : frontier) {
        const Expectation expected = figure.lattice.expect(cell);
        const double variance = expected.spread * expected.spread;
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            const double miss = std::norm(candidates[index].point - expected.point);
            if (taken[index] || miss > reach * reach) {
                continue;
            }
            // A Student's t, since a child's stone can be far off.
            const double merit = -std::log(2 * std::numbers::pi * variance * chance_density) -
                                 3 * std::log1p(miss / variance / 4) - candidates[index].doubt * (1 + doubtful / 2);
            if ((merit > 0 || candidates[index].doubt == 0) && (!best || merit > best->merit)) {
                best = {cell, index, merit};
            }
        }
    }
    return best;
}

/// Stones that lie among the figure's but on none of its cells suggest a wrong lattice.
int count_intruders(const FoundFigure& figure, std::span<const Candidate> candidates, const std::vector<bool>& taken) {
    const double reach = intruder_reach * figure.lattice.pitch();
    int count = 0;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const auto is_near = [&](const auto& member) {
            return std::abs(candidates[member.second].point - candidates[index].point) < reach;
        };
        count += !taken[index] && candidates[index].doubt == 0 && std::ranges::any_of(figure.members, is_near) ? 1 : 0;
    }
    return count;
}

FoundFigure grow_from_pair(std::span<const Candidate> candidates, std::size_t root, std::optional<std::size_t> second) {
    FoundFigure figure;
    std::vector<bool> taken(candidates.size());
    const auto join = [&](const Joining& joining) {
        figure.members[joining.cell] = joining.index;
        figure.lattice.pin(joining.cell, candidates[joining.index].point);
        figure.merit += joining.merit;
        taken[joining.index] = true;
    };
    join({Cell{}, root, 0});
    if (second) {
        join({side_towards(candidates[*second].point - candidates[root].point), *second, -candidates[*second].doubt});
        while (figure.members.size() < largest_size) {
            const auto joining = best_joining(figure, candidates, taken);
            if (!joining) {
                break;
            }
            join(*joining);
        }
        figure.merit += pitch_merit(figure.lattice.pitch());
    }
    figure.merit -= intruder_cost * count_intruders(figure, candidates, taken);
    return figure;
}

}  // namespace

Candidate candidate_at(TablePoint point, double confidence, double diamond_log_prob) {
    return {point, confidence >= sure_stone ? 0 : 2.0 - logit_of(confidence), confidence * std::exp(diamond_log_prob)};
}

FoundFigure grow_figure(std::span<const Candidate> candidates, std::size_t root, bool may_be_alone) {
    std::vector<std::pair<double, std::size_t>> nearby;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const double distance = std::abs(candidates[index].point - candidates[root].point);
        if (distance > narrowest_pitch && distance < widest_pitch + pitch_error) {
            nearby.emplace_back(distance + candidates[index].doubt, index);
        }
    }
    std::ranges::sort(nearby);
    nearby.resize(std::min(nearby.size(), sides.size()));

    FoundFigure best = grow_from_pair(candidates, root, std::nullopt);
    for (const auto& [distance, second] : nearby) {
        FoundFigure figure = grow_from_pair(candidates, root, second);
        if (figure.merit > best.merit || (!may_be_alone && best.members.size() == 1)) {
            best = std::move(figure);
        }
    }
    return best;
}

double diamond_merit(const Candidate& candidate) {
    return logit_of(std::clamp(candidate.diamond_chance, 1e-6, 0.9999));
}

std::optional<FoundFigure> figure_about_diamond(std::span<const Candidate> candidates, double least_merit,
                                                bool may_be_alone) {
    constexpr double joined_merit = 2.0;  // Nats for a diamond that has neighbours on a lattice, as a glint has not.
    std::optional<FoundFigure> best;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const double looks = diamond_merit(candidates[index]);
        if (looks + joined_merit <= least_merit) {
            continue;
        }
        FoundFigure figure = grow_figure(candidates, index, may_be_alone);
        const double per_stone = figure.merit / static_cast<double>(figure.members.size());
        if (const double merit = looks + std::clamp(per_stone, 0.0, joined_merit); merit > least_merit) {
            least_merit = merit;
            best = std::move(figure);
        }
    }
    return best;
}

FoundFigure largest_figure(std::span<const Candidate> candidates) {
    FoundFigure best;
    std::vector<bool> tried(candidates.size());
    for (std::size_t root = 0; root < candidates.size(); ++root) {
        if (tried[root] || candidates[root].doubt > 0) {
            continue;
        }
        FoundFigure figure = grow_figure(candidates, root);
        for (const auto& [cell, index] : figure.members) {
            tried[index] = true;
        }
        if (std::pair(figure.members.size(), figure.merit) > std::pair(best.members.size(), best.merit)) {
            best = std::move(figure);
        }
    }
    return best;
}

}  // namespace molus
