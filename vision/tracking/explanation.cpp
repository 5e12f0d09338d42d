#include "vision/tracking/explanation.h"

#include <algorithm>
#include <set>

namespace molus {
namespace {

// How unusual each story is, in nats. One foul is likelier than two moves.
constexpr std::array<double, 4> cost_of_moves{0, 2.5, 6.5, 11};
constexpr double cost_of_foul = 3.5;
constexpr double cost_of_foul_after_move = 4.5;
constexpr double cost_of_colour_foul = 2;  // More, since one misread colour would look the same.

constexpr double suspicious_lead = 2.5;  // A cell whose content is no further ahead than this may have changed.
constexpr std::size_t most_suspects = 9;

class Storyteller {
public:
    Storyteller(const Position& position, const Sighting& sighting) : start_(position) {
        std::vector<std::pair<double, Cell>> leads;
        for (const auto& [cell, sight] : sighting.cells) {
            const Evidence evidence = sighting.weighed(cell, position.figure);
            const double lead = evidence.lead_of(content_of(position.figure, cell));
            evidence_[cell] = evidence;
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
        record({}, {}, start_.figure, 0);
        go_on(start_, {});
        std::vector<Explanation> all;
        all.reserve(stories_.size());
        for (auto& [figure, story] : stories_) {
            all.push_back(std::move(story));
        }
        std::ranges::stable_sort(all, std::greater{}, &Explanation::score);
        return all;
    }

private:
    /// Against nothing having changed.
    [[nodiscard]] double fit_of(const Figure& figure) const {
        double fit = 0;
        for (const auto& [cell, evidence] : evidence_) {
            fit += evidence.of(content_of(figure, cell)) - evidence.of(content_of(start_.figure, cell));
        }
        return fit;
    }

    void record(const std::vector<Move>& moves, std::optional<Reason> foul, const Figure& figure, double cost) {
        const double fit = fit_of(figure);
        const Explanation story{moves, foul, figure, fit - cost, best_fit_ - fit};
        const auto [known, is_new] = stories_.try_emplace(figure, story);
        if (!is_new && story.score > known->second.score + 1e-6) {
            known->second = story;
        } else if (!is_new && !foul && !known->second.foul && moves.size() == known->second.moves.size()) {
            known->second.other_orders.push_back(moves);
        }
    }

    /// Every move, legal or not, that would change a suspect cell. A misread may leave one end of a swap unsuspected.
    [[nodiscard]] std::vector<Move> attempts(const Position& position) const {
        std::vector<Move> moves;
        for (const Cell cell : suspects_) {
            const Content content = content_of(position.figure, cell);
            for (const auto& [colour, count] : position.stock) {
                if (!content) {
                    moves.emplace_back(Add{colour, cell});
                } else if (colour != content) {
                    moves.emplace_back(Exchange{cell, colour});
                }
            }
            for (const auto& [other, colour] : position.figure) {
                if (content && colour != content && (!suspects_.contains(other) || cell < other)) {
                    moves.emplace_back(Swap{std::min(cell, other), std::max(cell, other)});
                }
            }
        }
        return moves;
    }

    static Figure forced(Figure figure, const Move& move) {
        if (const auto* add = std::get_if<Add>(&move)) {
            figure[add->cell] = add->colour;
        } else if (const auto* swap = std::get_if<Swap>(&move)) {
            std::swap(figure[swap->a], figure[swap->b]);
        } else if (const auto* exchange = std::get_if<Exchange>(&move)) {
            figure[exchange->cell] = exchange->colour;
        }
        return figure;
    }

    void record_gaps(const Figure& figure, const std::vector<Move>& moves, double cost) {
        Figure emptied = figure;
        for (const Cell from : suspects_) {
            Figure lifted = figure;
            auto stone = lifted.extract(from);
            if (stone.empty()) {
                continue;
            }
            record(moves, Reason::removed, lifted, cost);
            for (const Cell to : suspects_) {
                if (!figure.contains(to)) {
                    Figure carried = lifted;
                    carried[to] = stone.mapped();
                    record(moves, Reason::shifted, carried, cost);
                }
            }
            if (!evidence_.at(from).best()) {
                emptied.erase(from);
            }
        }
        if (figure.size() - emptied.size() == 2) {
            record(moves, Reason::removed, emptied, cost + cost_of_foul);
        }
    }

    void go_on(const Position& position, const std::vector<Move>& moves) {
        const bool may_foul = moves.size() < 2;
        const double foul_cost =
            cost_of_moves.at(moves.size()) + (moves.empty() ? cost_of_foul : cost_of_foul_after_move);
        const double fit_so_far = fit_of(position.figure);
        if (may_foul) {
            record_gaps(position.figure, moves, foul_cost);
        }
        for (const Move& move : attempts(position)) {
            const Figure figure = forced(position.figure, move);
            const double gain = fit_of(figure) - fit_so_far;
            if (gain < (moves.empty() ? -cost_of_foul : 0)) {
                continue;
            }
            if (const auto fault = fault_of(position, move)) {
                const bool by_colour = std::holds_alternative<Exchange>(move) || fault == Reason::pool_empty;
                if (may_foul) {
                    record(moves, fault, figure, foul_cost + (by_colour ? cost_of_colour_foul : 0));
                }
                continue;
            }
            std::vector<Move> longer = moves;
            longer.push_back(move);
            record(longer, {}, figure, cost_of_moves.at(longer.size()));
            const bool more_to_explain = best_fit_ - fit_so_far - gain > 1;
            if (more_to_explain && longer.size() + 1 < cost_of_moves.size() && (moves.empty() || fit_so_far > 0)) {
                go_on(after(position, move), longer);
            }
        }
    }

    const Position& start_;
    std::map<Cell, Evidence> evidence_;
    std::set<Cell> suspects_;
    double best_fit_ = 0;  ///< Of the figure that takes every cell's likeliest content.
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
