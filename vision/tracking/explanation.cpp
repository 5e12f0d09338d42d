#include "vision/tracking/explanation.h"

#include <algorithm>
#include <set>
#include <utility>

namespace molus {
namespace {

// How unusual each story is, in nats. One foul is likelier than two moves.
constexpr std::array<double, 4> cost_of_moves{0, 2.5, 6.5, 11};
constexpr double cost_of_foul = 3.5;
constexpr double cost_of_foul_after_move = 4.5;
constexpr double cost_of_colour_foul = 2;  // More, since one misread colour would look the same.

constexpr double suspicious_lead = 2.5;   // Nats: a cell whose content is no further ahead may have changed.
constexpr std::size_t most_suspects = 8;  // Cells. The search grows with a power of this.
constexpr double near_miss = 4;  // Nats behind the best: such a story is no rival, and such a content no candidate.

/// What a move or a foul does to one or two cells.
using Edit = std::vector<std::pair<Cell, Content>>;

Edit edit_of(const Figure& figure, const Move& move) {
    if (const auto* add = std::get_if<Add>(&move)) {
        return {{add->cell, add->colour}};
    }
    if (const auto* swap = std::get_if<Swap>(&move)) {
        return {{swap->a, figure.at(swap->b)}, {swap->b, figure.at(swap->a)}};
    }
    return {{std::get<Exchange>(move).cell, std::get<Exchange>(move).colour}};
}

/// Searches breadth first, so that a short story that fits well cuts off the long ones.
class Storyteller {
public:
    Storyteller(const Position& position, const Sighting& sighting) : start_(position) {
        std::vector<std::pair<double, Cell>> leads;
        for (const auto& [cell, sight] : sighting.cells) {
            const Likelihoods likelihoods = sighting.weighed(cell, position.figure);
            const double lead = likelihoods.lead_of(content_of(position.figure, cell));
            likelihoods_[cell] = likelihoods;
            best_fit_ += std::max(0.0, -lead);
            leads.emplace_back(lead, cell);
        }
        std::ranges::sort(leads);
        for (const auto& [lead, cell] : leads) {
            if (lead < suspicious_lead && suspects_.size() < most_suspects) {
                suspects_.insert(cell);
            }
        }
    }

    std::vector<Explanation> tell() && {
        std::vector<Stage> stages{{start_}};
        record(stages[0], {}, {}, 0);
        for (std::size_t moves = 1; moves < cost_of_moves.size(); ++moves) {
            if (best_fit_ - cost_of_moves.at(moves) > best_score_ - near_miss) {
                for (const Stage& stage : std::exchange(stages, {})) {
                    go_on(stage, stages);
                }
            }
        }
        std::vector<Explanation> all;
        all.reserve(stories_.size());
        for (auto& [figure, story] : stories_) {
            all.push_back(std::move(story));
        }
        std::ranges::stable_sort(all, std::greater{}, &Explanation::score);
        return all;
    }

private:
    /// Where some legal moves lead.
    struct Stage {
        Position position;
        std::vector<Move> moves;
        double fit = 0;  ///< Against nothing having changed.
    };

    [[nodiscard]] double gain_of(const Stage& stage, const Edit& edit) const {
        double gain = 0;
        for (const auto& [cell, content] : edit) {
            gain +=
                likelihoods_.at(cell).of(content) - likelihoods_.at(cell).of(content_of(stage.position.figure, cell));
        }
        return gain;
    }

    [[nodiscard]] bool is_borne_out(const Edit& edit) const {
        return std::ranges::all_of(edit, [&](const auto& change) {
            return likelihoods_.at(change.first).lead_of(change.second) > -near_miss;
        });
    }

    void record(const Stage& stage, const Edit& edit, std::optional<Reason> foul, double cost) {
        const double fit = stage.fit + gain_of(stage, edit);
        if (fit - cost < best_score_ - near_miss) {
            return;
        }
        best_score_ = std::max(best_score_, fit - cost);
        Explanation story{stage.moves, foul, stage.position.figure, fit - cost, best_fit_ - fit};
        for (const auto& [cell, content] : edit) {
            story.figure.erase(cell);
            if (content) {
                story.figure[cell] = *content;
            }
        }
        const auto [known, is_new] = stories_.try_emplace(story.figure, story);
        if (!is_new && story.score > known->second.score + 1e-6) {
            known->second = story;
        } else if (!is_new && !foul && !known->second.foul && story.moves.size() == known->second.moves.size()) {
            known->second.other_orders.push_back(story.moves);
        }
    }

    /// Every move, legal or not, that would change a suspect cell. A misread may leave one end of a swap unsuspected.
    [[nodiscard]] std::vector<Move> attempts(const Stage& stage) const {
        const Figure& figure = stage.position.figure;
        std::vector<Move> moves;
        for (const Cell cell : suspects_) {
            const Content content = content_of(figure, cell);
            for (const auto& [colour, count] : stage.position.stock) {
                if (!content) {
                    moves.emplace_back(Add{colour, cell});
                } else if (colour != content) {
                    moves.emplace_back(Exchange{cell, colour});
                }
            }
            for (const auto& [other, colour] : figure) {
                if (content && colour != content && (suspects_.contains(other) ? cell < other : stage.moves.empty())) {
                    moves.emplace_back(Swap{std::min(cell, other), std::max(cell, other)});
                }
            }
        }
        return moves;
    }

    void record_gaps(const Stage& stage, double cost) {
        const Figure& figure = stage.position.figure;
        Edit vanished;
        for (const Cell from : suspects_) {
            const Content stone = content_of(figure, from);
            if (!stone || !is_borne_out({{from, {}}})) {
                continue;
            }
            record(stage, {{from, {}}}, Reason::removed, cost);
            for (const Cell to : suspects_) {
                if (!figure.contains(to)) {
                    record(stage, {{from, {}}, {to, stone}}, Reason::shifted, cost);
                }
            }
            if (!likelihoods_.at(from).best()) {
                vanished.emplace_back(from, Content{});
            }
        }
        if (vanished.size() > 1) {
            record(stage, vanished, Reason::removed, cost + cost_of_foul);
        }
    }

    void go_on(const Stage& stage, std::vector<Stage>& further) {
        const std::size_t made = stage.moves.size();
        const double foul_cost = cost_of_moves.at(made) + (made == 0 ? cost_of_foul : cost_of_foul_after_move);
        if (made < 2) {
            record_gaps(stage, foul_cost);
        }
        for (const Move& move : attempts(stage)) {
            const Edit edit = edit_of(stage.position.figure, move);
            const double gain = gain_of(stage, edit);
            // A first move may be partly undone by the second; a later one must show.
            if (made == 0 ? gain < -near_miss : gain <= 0 || !is_borne_out(edit)) {
                continue;
            }
            if (const auto fault = fault_of(stage.position, move)) {
                const bool by_colour = std::holds_alternative<Exchange>(move) || fault == Reason::pool_empty;
                if (made < 2) {
                    record(stage, edit, fault, foul_cost + (by_colour ? cost_of_colour_foul : 0));
                }
                continue;
            }
            Stage next{after(stage.position, move), stage.moves, stage.fit + gain};
            next.moves.push_back(move);
            record(next, {}, {}, cost_of_moves.at(made + 1));
            if (best_fit_ - next.fit > 1 && (made == 0 || stage.fit > 0)) {
                further.push_back(std::move(next));
            }
        }
    }

    const Position& start_;
    std::map<Cell, Likelihoods> likelihoods_;
    std::set<Cell> suspects_;
    double best_fit_ = 0;  ///< Of the figure that takes every cell's likeliest content.
    double best_score_ = 0;
    std::map<Figure, Explanation> stories_;
};

}  // namespace

std::vector<Explanation> explain(const Position& position, const Sighting& sighting) {
    return Storyteller(position, sighting).tell();
}

double margin_of(const std::vector<Explanation>& explanations) {
    const Explanation& best = explanations[0];
    for (const Explanation& rival : std::span(explanations).subspan(1)) {
        const bool goes_on_from_best =
            !best.foul && !best.moves.empty() && rival.moves.size() >= best.moves.size() &&
            std::ranges::is_permutation(best.moves, std::span(rival.moves).first(best.moves.size()));
        if (!goes_on_from_best) {
            return best.score - rival.score;
        }
    }
    return std::numeric_limits<double>::infinity();
}

std::vector<Cell> differing_cells(const Figure& a, const Figure& b) {
    std::set<Cell> cells;
    for (const Figure* figure : {&a, &b}) {
        for (const auto& [cell, colour] : *figure) {
            if (content_of(a, cell) != content_of(b, cell)) {
                cells.insert(cell);
            }
        }
    }
    return {cells.begin(), cells.end()};
}

}  // namespace molus
