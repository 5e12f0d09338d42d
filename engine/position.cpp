#include "engine/position.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/base/overloaded.h"

namespace molus {
namespace {

constexpr std::array<std::string_view, 13> reason_words{
    "occupied",         "not_touching",    "pool_empty",  "no_stone",  "not_neighbours", "undo_swap", "exchange_off",
    "exchange_diamond", "exchange_repeat", "same_colour", "game_over", "removed",        "shifted"};

std::optional<Reason> fault_in(const Position& position, const Add& add) {
    if (position.figure.contains(add.cell)) {
        return Reason::occupied;
    }
    if (!touches(position.figure, add.cell)) {
        return Reason::not_touching;
    }
    if (left_in_pool(position, add.colour) == 0) {
        return Reason::pool_empty;
    }
    return std::nullopt;
}

std::optional<Reason> fault_in(const Position& position, const Swap& swap) {
    if (!position.figure.contains(swap.a) || !position.figure.contains(swap.b)) {
        return Reason::no_stone;
    }
    if (!are_neighbours(swap.a, swap.b)) {
        return Reason::not_neighbours;
    }
    if (position.last_move == Move{swap}) {
        return Reason::undo_swap;
    }
    return std::nullopt;
}

std::optional<Reason> fault_in(const Position& position, const Exchange& exchange) {
    if (!position.beginners) {
        return Reason::exchange_off;
    }
    const auto stone = position.figure.find(exchange.cell);
    if (stone == position.figure.end()) {
        return Reason::no_stone;
    }
    if (stone->second == Colour::diamond) {
        return Reason::exchange_diamond;
    }
    const auto* last = position.last_move ? std::get_if<Exchange>(&*position.last_move) : nullptr;
    if (last != nullptr && last->cell == exchange.cell) {
        return Reason::exchange_repeat;
    }
    if (stone->second == exchange.colour) {
        return Reason::same_colour;
    }
    if (left_in_pool(position, exchange.colour) == 0) {
        return Reason::pool_empty;
    }
    return std::nullopt;
}

}  // namespace

int left_in_pool(const Position& position, Colour colour) {
    const auto stock = position.stock.find(colour);
    // A foul that was let stand can leave more on the figure than the set should have.
    return stock == position.stock.end() ? 0 : std::max(0, stock->second - count_of(position.figure, colour));
}

bool pool_is_empty(const Position& position) {
    return std::ranges::all_of(position.stock,
                               [&](const auto& stock) { return left_in_pool(position, stock.first) == 0; });
}

std::optional<Reason> fault_of(const Position& position, const Move& move) {
    return std::visit([&](const auto& kind) { return fault_in(position, kind); }, move);
}

std::vector<Move> legal_moves(const Position& position) {
    std::vector<Move> moves;
    const auto offer = [&](const auto& move) {
        if (!fault_in(position, move)) {
            moves.emplace_back(move);
        }
    };
    std::set<Cell> around;
    for (const auto& [cell, colour] : position.figure) {
        for (const Cell side : sides) {
            around.insert(cell + side);
        }
    }
    for (const Cell cell : around) {
        for (const auto& [colour, count] : position.stock) {
            offer(Add{colour, cell});
        }
    }
    for (const auto& stone : position.figure) {
        const Cell cell = stone.first;
        offer(Swap{cell, cell + Cell{1, 0}});
        offer(Swap{cell, cell + Cell{0, 1}});
        for (const auto& [colour, count] : position.stock) {
            offer(Exchange{cell, colour});
        }
    }
    return moves;
}

Position after(Position position, const Move& move) {
    Figure& figure = position.figure;
    std::visit(Overloaded{[&](const Add& add) { figure[add.cell] = add.colour; },
                          [&](const Swap& swap) { std::swap(figure.at(swap.a), figure.at(swap.b)); },
                          [&](const Exchange& exchange) { figure.at(exchange.cell) = exchange.colour; }},
               move);
    position.last_move = move;
    return position;
}

std::vector<Cell> cells_of(const Move& move) {
    return std::visit(Overloaded{[](const Swap& swap) {
                                     return std::vector{swap.a, swap.b};
                                 },
                                 [](const auto& other) { return std::vector{other.cell}; }},
                      move);
}

std::optional<Colour> colour_laid(const Move& move) {
    return std::visit(Overloaded{[](const Swap&) { return std::optional<Colour>(); },
                                 [](const auto& other) { return std::optional(other.colour); }},
                      move);
}

std::string to_text(const Move& move) {
    return std::visit(
        Overloaded{[](const Add& add) { return fmt::format("add {} {}", to_text(add.colour), to_text(add.cell)); },
                   [](const Swap& swap) { return fmt::format("swap {} {}", to_text(swap.a), to_text(swap.b)); },
                   [](const Exchange& exchange) {
                       return fmt::format("exchange {} {}", to_text(exchange.cell), to_text(exchange.colour));
                   }},
        move);
}

std::string_view to_text(Reason reason) {
    return reason_words.at(static_cast<std::size_t>(reason));
}

std::optional<Reason> reason_named(std::string_view word) {
    const auto found = std::ranges::find(reason_words, word);
    return found == reason_words.end() ? std::nullopt
                                       : std::optional(static_cast<Reason>(found - reason_words.begin()));
}

}  // namespace molus
