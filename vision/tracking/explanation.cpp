#include "vision/tracking/explanation.h"

#include <algorithm>
#include <set>
#include <utility>

namespace molus {
namespace {

constexpr double suspect_margin = 2.5;     // Nats: a cell whose content is no further ahead may have changed.
constexpr std::size_t most_suspects = 10;  // Cells. The search grows with a power of this.
constexpr std::size_t beam_width = 12;     // Nodes expanded at each depth.
constexpr double support_gate = 4;         // Nats behind a cell's best: such a content is no candidate.
constexpr int most_nudges = 3;             // Nudged stones beyond this many add no cost: the figure was tidied.
constexpr double scatter_reach = 7;        // Diameters that a sleeve may carry a stone.

/// What a move or a foul does to one or two cells.
using Edit = std::vector<std::pair<Cell, Content>>;

Edit edit_of(const Figure& figure, const Move& move) {
    if (const auto* swap = std::get_if<Swap>(&move)) {
        return {{swap->a, figure.at(swap->b)}, {swap->b, figure.at(swap->a)}};
    }
    return {{cells_of(move).front(), colour_laid(move)}};
}

/// Searches breadth first, so that a short explanation that fits well cuts off the long ones.
class MoveSearch {
public:
    MoveSearch(const Position& position, const Assignment& assignment, SearchLimits limits,
               const VisitEvidence& evidence)
        : start_(position), assignment_(assignment), limits_(limits), evidence_(evidence), policy_(evidence.policy) {
        std::vector<std::pair<double, Cell>> leads;
        for (const auto& [cell, seen] : assignment.cells) {
            const double lead = seen.fit.margin_of(content_of(position.figure, cell));
            best_fit_ += std::max(0.0, -lead);
            leads.emplace_back(lead, cell);
        }
        std::ranges::sort(leads);
        for (const auto& [lead, cell] : leads) {
            if (lead < suspect_margin && suspects_.size() < most_suspects) {
                suspects_.insert(cell);
            }
        }
    }

    std::vector<Explanation> run() && {
        explanations_.push_back({.figure = start_.figure});
        std::vector<Node> nodes;
        if (!suspects_.empty()) {
            nodes.push_back({start_});
        }
        for (std::size_t moves = 1; moves <= limits_.moves + 1; ++moves) {
            std::ranges::stable_sort(nodes, std::greater{}, &Node::fit);
            nodes.resize(std::min(nodes.size(), beam_width));
            for (const Node& node : std::exchange(nodes, {})) {
                if (best_fit_ - cost_of(moves) > best_score_ - policy_.explanation_beam) {
                    expand(node, nodes);
                }
            }
        }
        const double unchanged = assignment_.fit_of(start_.figure);
        for (Explanation& explanation : explanations_) {
            explanation.score += unchanged;
        }
        return std::move(explanations_);
    }

private:
    /// Where some legal moves lead.
    struct Node {
        Position position;
        std::vector<Move> moves;
        double fit = 0;  ///< The log-likelihood, relative to no change.
    };

    [[nodiscard]] const CellEvidence& at(Cell cell) const { return assignment_.cells.at(cell); }

    [[nodiscard]] double cost_of(std::size_t moves) const {
        const double further = evidence_.after_gap ? policy_.unseen_move : policy_.further_move;
        // The second move costs much even after a gap, so that one foul still beats two moves.
        return moves == 0
                   ? 0
                   : policy_.move + (moves == 1 ? 0 : policy_.further_move + further * static_cast<double>(moves - 2));
    }

    [[nodiscard]] double gain_of(const Node& node, const Edit& edit) const {
        double gain = 0;
        for (const auto& [cell, content] : edit) {
            gain += at(cell).fit.of(content) - at(cell).fit.of(content_of(node.position.figure, cell));
        }
        return gain;
    }

    [[nodiscard]] bool is_supported(const Edit& edit) const {
        return std::ranges::all_of(
            edit, [&](const auto& change) { return at(change.first).fit.margin_of(change.second) > -support_gate; });
    }

    void record(const Node& node, const Edit& edit, std::optional<Reason> foul, double cost) {
        const double score = node.fit + gain_of(node, edit) - cost;
        if (score < best_score_ - policy_.explanation_beam) {
            return;
        }
        best_score_ = std::max(best_score_, score);
        Explanation explanation{node.moves, foul, node.position.figure, score};
        for (const auto& [cell, content] : edit) {
            explanation.figure.erase(cell);
            if (content) {
                explanation.figure[cell] = *content;
            }
        }
        const auto known = std::ranges::find(explanations_, explanation.figure, &Explanation::figure);
        if (known == explanations_.end()) {
            explanations_.push_back(std::move(explanation));
        } else if (score > known->score + 1e-6) {
            *known = std::move(explanation);
        }
    }

    /// A foul needs a hand at its cells, and none rests on the diamond until that has been detected with confidence.
    /// That trust does not carry over a push, since clear glass can be missed on other pixels.
    void record_foul(const Node& node, const Edit& edit, Reason reason, double extra_cost = 0) {
        const Figure& figure = node.position.figure;
        const bool on_diamond = figure.size() == 1 || ((edit.size() == 1 || !edit[0].second) &&
                                                       content_of(figure, edit[0].first) == Colour::diamond);
        const auto by_hand = [&](const auto& change) {
            const CellEvidence& seen = at(change.first);
            return seen.touched && (seen.spot == nullptr || !seen.spot->vouched);
        };
        // With no earlier picture, one stone that is missed or misread would look the same.
        const bool unproven = evidence_.resumed && edit.size() == 1 && figure.contains(edit[0].first);
        if (!limits_.fouls || unproven || node.moves.size() > 1 || std::ranges::none_of(edit, by_hand) ||
            (on_diamond && (evidence_.diamond_margin < policy_.trusted_diamond || assignment_.pushed))) {
            return;
        }
        // A sleeve leaves other stones askew too.
        double nudges = 0;
        double askew = 0;
        for (const auto& [cell, seen] : assignment_.cells) {
            if (seen.nudged && std::ranges::count(edit, cell, &Edit::value_type::first) == 0) {
                ++nudges;
                askew += seen.misplacement;
            }
        }
        const double cost = node.moves.empty() && !assignment_.pushed ? policy_.foul : policy_.foul_after_move;
        record(node, edit, reason,
               cost_of(node.moves.size()) + cost + extra_cost + askew +
                   policy_.nudge * std::min<double>(nudges, most_nudges));
    }

    /// Every move, legal or not, that would change a suspect cell. A misread may leave one end of a swap unsuspected.
    [[nodiscard]] std::vector<Move> candidate_moves(const Node& node) const {
        const Figure& figure = node.position.figure;
        std::vector<Move> moves;
        for (const Cell cell : suspects_) {
            const Content content = content_of(figure, cell);
            for (const auto& [colour, count] : node.position.stock) {
                if (colour != content) {
                    moves.push_back(content ? Move(Exchange{cell, colour}) : Move(Add{colour, cell}));
                }
            }
            for (const auto& [other, colour] : figure) {
                if (content && colour != content && (suspects_.contains(other) ? cell < other : node.moves.empty())) {
                    moves.emplace_back(Swap{std::min(cell, other), std::max(cell, other)});
                }
            }
        }
        return moves;
    }

    void record_removals(const Node& node) {
        const Figure& figure = node.position.figure;
        for (const Cell from : suspects_) {
            const Content stone = content_of(figure, from);
            if (!stone || figure.size() == 1 || !is_supported({{from, {}}})) {
                continue;
            }
            record_foul(node, {{from, {}}}, Reason::removed);
            for (const Cell to : suspects_) {
                if (!figure.contains(to)) {
                    record_foul(node, {{from, {}}, {to, stone}}, Reason::shifted);
                }
            }
        }
    }

    void expand(const Node& node, std::vector<Node>& further) {
        const std::size_t made = node.moves.size();
        record_removals(node);
        for (const Move& move : candidate_moves(node)) {
            const Edit edit = edit_of(node.position.figure, move);
            const double gain = gain_of(node, edit);
            // A first move may fit badly, since the second may partly undo it. A later one must improve the fit and be
            // supported at each cell, except an add, whose stone may then be swapped.
            if (made == 0 ? gain < -support_gate
                          : gain <= 0 || (!is_supported(edit) && !std::holds_alternative<Add>(move))) {
                continue;
            }
            if (const auto fault = fault_of(node.position, move)) {
                const bool by_colour = std::holds_alternative<Exchange>(move) || fault == Reason::pool_empty;
                record_foul(node, edit, *fault, by_colour ? policy_.colour_foul : 0);
                continue;
            }
            const bool leaves_more = best_fit_ - node.fit - gain > 1 &&
                                     best_fit_ - cost_of(made + 2) > best_score_ - policy_.explanation_beam;
            if (made < limits_.moves &&
                (leaves_more || node.fit + gain - cost_of(made + 1) > best_score_ - policy_.explanation_beam)) {
                Node next{after(node.position, move), node.moves, node.fit + gain};
                next.moves.push_back(move);
                record(next, {}, {}, cost_of(made + 1));
                const auto is_same = [&](const Node& other) { return other.position.figure == next.position.figure; };
                if (leaves_more && std::ranges::none_of(further, is_same)) {
                    further.push_back(std::move(next));
                }
            }
        }
    }

    const Position& start_;
    const Assignment& assignment_;
    SearchLimits limits_;
    const VisitEvidence& evidence_;
    const Policy& policy_;
    std::set<Cell> suspects_;
    double best_fit_ = 0;  ///< Of the figure that takes every cell's likeliest content.
    double best_score_ = 0;
    std::vector<Explanation> explanations_;
};

}  // namespace

std::vector<Explanation> explain(const Position& position, const Assignment& assignment, SearchLimits limits,
                                 const VisitEvidence& evidence) {
    return MoveSearch(position, assignment, limits, evidence).run();
}

Disorder disorder_in(const Assignment& assignment, const VisitEvidence& evidence) {
    const Figure lying = assignment.likeliest_figure();
    Disorder disorder{.figure = lying, .fit = assignment.fit_of(lying)};
    std::vector<Colour> left;
    for (const auto& [cell, seen] : assignment.cells) {
        if (seen.before.content && seen.before.content != content_of(lying, cell)) {
            left.push_back(*seen.before.content);
        }
    }
    const auto was_moved = [&](Colour colour) {
        const auto stone = std::ranges::find(left, colour);
        if (stone == left.end()) {
            return false;
        }
        left.erase(stone);
        ++disorder.moved;
        return true;
    };
    // A knocked stone need not lie on a cell, so its misplacement cost is cancelled.
    for (const auto& [cell, seen] : assignment.cells) {
        const Content content = content_of(lying, cell);
        if (content && content == seen.before.content) {
            disorder.fit += seen.misplacement;
            disorder.moved += seen.misplacement > 0 ? 1 : 0;
        } else if (content) {
            const bool moved = was_moved(*content);
            disorder.come += moved ? 0 : 1;
            disorder.fit +=
                moved ? seen.misplacement - (seen.before.content ? evidence.policy.landing_in_figure : 0) : 0;
            if (seen.misplacement > evidence.policy.askew) {
                disorder.figure.erase(cell);
            }
        }
    }
    for (const Spot& spot : left.empty() ? std::span<const Spot>() : evidence.observation.spots) {
        const auto is_near = [&](const auto& entry) {
            return evidence.observation.plane.distance(entry.second.before.pixel, spot.centre) < scatter_reach;
        };
        const auto own =
            std::ranges::find(assignment.cells, &spot, [](const auto& entry) { return entry.second.spot; });
        const bool has_cell = own != assignment.cells.end();
        const Colour colour = likeliest(spot.log_probs);
        if (spot.is_sure() && spot.replaced > evidence.since && !(has_cell && lying.contains(own->first)) &&
            std::ranges::any_of(assignment.cells, is_near) && was_moved(colour) && has_cell) {
            const CellEvidence& seen = own->second;
            disorder.fit += std::max(0.0, seen.fit.of(colour) + seen.misplacement - seen.fit.of({}));
        }
    }
    disorder.gone = static_cast<int>(left.size());
    return disorder;
}

}  // namespace molus
