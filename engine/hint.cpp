#include "engine/hint.h"

#include <algorithm>
#include <utility>

namespace molus {
namespace {

constexpr int out_of_reach = 1000;

/// Where the stones for a card's symbol can come from.
struct Supply {
    int in_pool = 0;
    std::vector<Cell> on_figure;
    std::vector<Cell> free_cells;  ///< Those beside the figure.
};

Supply supply_for(const Position& position, const Card& card) {
    Supply supply{left_in_pool(position, card.colours[0]) + left_in_pool(position, card.colours[1])};
    for (const auto& [cell, colour] : position.figure) {
        if (colour != Colour::diamond && suits(card, colour)) {
            supply.on_figure.push_back(cell);
        }
        for (const Cell side : sides) {
            if (!position.figure.contains(cell + side)) {
                supply.free_cells.push_back(cell + side);
            }
        }
    }
    return supply;
}

int steps_to_nearest(const std::vector<Cell>& cells, Cell target) {
    int steps = out_of_reach;
    for (const Cell cell : cells) {
        steps = std::min(steps, steps_between(cell, target));
    }
    return steps;
}

/// The adds that put some stone on every cell, with those that bridge the gaps.
int adds_to_cover(const Supply& supply, std::vector<Cell> cells) {
    std::vector<Cell> covered;
    const auto adds_for = [&](Cell cell) {
        return std::min(steps_to_nearest(supply.free_cells, cell) + 1, steps_to_nearest(covered, cell));
    };
    int adds = 0;
    while (!cells.empty()) {
        const auto next = std::ranges::min_element(cells, {}, adds_for);
        adds += adds_for(*next);
        covered.push_back(*next);
        cells.erase(next);
    }
    return adds;
}

/// The moves that replace a stone of the wrong colour: by swapping one over, or by way of the pool.
int moves_to_replace(Cell cell, bool beginners, const Supply& supply, std::vector<Cell>& spare, int& in_pool) {
    const int by_swaps = steps_to_nearest(spare, cell);
    const int by_pool = in_pool == 0 ? out_of_reach : 1 + (beginners ? 0 : steps_to_nearest(supply.free_cells, cell));
    if (by_pool < by_swaps) {
        --in_pool;
        return by_pool;
    }
    if (!spare.empty()) {
        spare.erase(std::ranges::min_element(spare, {}, [&](Cell from) { return steps_between(from, cell); }));
    }
    return by_swaps;
}

int moves_to_fill(const Position& position, const Card& card, const Supply& supply, const std::vector<Cell>& cells) {
    std::vector<Cell> empty;
    std::vector<Cell> wrong;
    std::vector<Cell> spare = supply.on_figure;
    int in_pool = supply.in_pool;
    for (const Cell cell : cells) {
        const auto stone = position.figure.find(cell);
        const bool is_empty = stone == position.figure.end();
        if (is_empty) {
            empty.push_back(cell);
        }
        if (is_empty && in_pool > 0) {
            --in_pool;
        } else if (is_empty || !suits(card, stone->second)) {
            wrong.push_back(cell);
        } else {
            std::erase(spare, cell);
        }
    }
    int moves = adds_to_cover(supply, std::move(empty));
    for (const Cell cell : wrong) {
        moves += moves_to_replace(cell, position.beginners, supply, spare, in_pool);
    }
    return moves;
}

/// For ranking, the smaller the better: the estimated moves to a symbol, and then the negated number of placements
/// that need so few, since several are harder to block.
std::pair<int, int> prospect_of(const Position& position, const std::vector<Card>& cards, Laying laying) {
    std::pair best{out_of_reach, 0};
    const std::optional<Cell> diamond = diamond_cell(position.figure);
    if (!diamond) {
        return best;
    }
    for (const Card& card : cards) {
        const Supply supply = supply_for(position, card);
        for (const Shape& shape : orientations(card.shape, laying)) {
            for (const Cell over_diamond : shape) {
                const int moves = moves_to_fill(position, card, supply, laid_at(shape, *diamond - over_diamond));
                if (moves <= best.first) {
                    best = {moves, moves < best.first ? -1 : best.second - 1};
                }
            }
        }
    }
    return best;
}

std::optional<Move> best_move(const Position& position, const std::vector<Card>& wanted,
                              const std::vector<Card>& shunned, Laying laying) {
    std::optional<Move> best;
    std::pair<bool, std::pair<int, int>> best_rank;
    for (const Move& move : legal_moves(position)) {
        const Position next = after(position, move);
        const std::pair rank{find_any_symbol(next.figure, shunned, laying).has_value(),
                             prospect_of(next, wanted, laying)};
        if (!best || rank < best_rank) {
            best = move;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace

std::optional<Move> move_to_symbol(const Position& position, const std::vector<Card>& cards, Laying laying) {
    const std::vector<Move> moves = legal_moves(position);
    const auto found = std::ranges::find_if(moves, [&](const Move& move) {
        return find_any_symbol(after(position, move).figure, cards, laying).has_value();
    });
    return found == moves.end() ? std::nullopt : std::optional(*found);
}

std::optional<Move> hint(const PublicView& view, Seat seat, const std::vector<Card>& cards) {
    if (view.outcome || view.players.at(seat).presence != Presence::playing) {
        return std::nullopt;
    }
    const bool is_basic = view.options.mode == Mode::basic;
    const Laying laying = view.options.laying;
    // Of all who are still in, but in a basic game only of the next, who would win at once.
    std::vector<Card> others;
    for (std::size_t later = 1; later < view.players.size() && (!is_basic || others.empty()); ++later) {
        if (const PublicPlayer& player = view.players[(seat + later) % view.players.size()];
            player.presence == Presence::playing) {
            others.insert(others.end(), player.open_cards.begin(), player.open_cards.end());
        }
    }
    if (!is_basic) {
        return best_move(view.position, others, cards, laying);
    }
    const std::optional<Move> win = others.empty() ? std::nullopt : move_to_symbol(view.position, cards, laying);
    return win ? win : best_move(view.position, cards, others, laying);
}

}  // namespace molus
