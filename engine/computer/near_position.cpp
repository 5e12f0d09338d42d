#include "engine/computer/near_position.h"

#include <algorithm>

namespace molus {
namespace {

constexpr int beyond_any_shape = 1000;
constexpr Bitboard diamond_only = Bitboard::only(Bitboard::middle);
constexpr std::array<NearMove, 4> diamond_swaps{{{NearMove::swap_right, Bitboard::middle},
                                                 {NearMove::swap_down, Bitboard::middle},
                                                 {NearMove::swap_right, Bitboard::middle - 1},
                                                 {NearMove::swap_down, Bitboard::middle - Bitboard::row}}};

int index_among(const std::array<Colour, 4>& colours, Colour colour) {
    return static_cast<int>(std::ranges::find(colours, colour) - colours.begin());
}

/// The cells after a swap, counted from wherever the diamond then lies.
Bitboard after_swap(Bitboard cells, NearMove swap) {
    cells = cells.swapped(swap.cell, swap.other_cell());
    const bool across = swap.kind == NearMove::swap_right;
    if (swap.cell == Bitboard::middle) {
        return across ? cells.left() : cells.up();
    }
    if (swap.other_cell() == Bitboard::middle) {
        return across ? cells.right() : cells.down();
    }
    return cells;
}

Bitboard suited_to(const NearCard& card, const NearPosition& position) {
    return position.coloured[card.colours[0]] | position.coloured[card.colours[1]];
}

int fewest_lacking(const NearCard& card, Bitboard suited) {
    int fewest = beyond_any_shape;
    for (const Bitboard laying : card.layings) {
        fewest = std::min(fewest, (laying - suited).size());
    }
    return fewest;
}

/// The moves, legal or not, that fill a cell of this laying and leave the diamond where it is.
void add_fillings(NearMoves& moves, const NearCard& card, Bitboard laying, Bitboard suited) {
    const Bitboard gaps = laying - suited;
    const Bitboard spare = suited - laying;
    moves.by_kind[card.colours[0]] |= gaps;
    moves.by_kind[card.colours[1]] |= gaps;
    moves.by_kind[NearMove::swap_right] |= (gaps & spare.left()) | (spare & gaps.left());
    moves.by_kind[NearMove::swap_down] |= (gaps & spare.up()) | (spare & gaps.up());
}

}  // namespace

int NearMoves::size() const {
    int size = 0;
    for (const Bitboard cells : by_kind) {
        size += cells.size();
    }
    return size;
}

NearMove NearMoves::at(int index) const {
    int kind = 0;
    for (; index >= by_kind[kind].size(); ++kind) {
        index -= by_kind[kind].size();
    }
    return {kind, by_kind[kind].member(index)};
}

NearPosition near_position(const Position& position, const Options& options) {
    const Cell diamond = diamond_cell(position.figure).value_or(Cell{});
    NearPosition near{.beginners = position.beginners};
    for (const auto& [cell, colour] : position.figure) {
        if (const std::optional<int> number = Bitboard::number_of(cell - diamond)) {
            near.stones |= Bitboard::only(*number);
            if (const int index = index_among(options.colours, colour); index < 4) {
                near.coloured[index] |= Bitboard::only(*number);
            }
        }
    }
    std::ranges::transform(options.colours, near.pool.begin(),
                           [&](Colour colour) { return left_in_pool(position, colour); });
    if (position.last_move && !std::holds_alternative<Add>(*position.last_move)) {
        near.last_change = near_move(*position.last_move, position.figure, options);
    }
    return near;
}

NearCard near_card(const Card& card, const Options& options) {
    NearCard near{{index_among(options.colours, card.colours[0]), index_among(options.colours, card.colours[1])}};
    for (const Shape& shape : orientations(card.shape, options.laying)) {
        for (const Cell over_diamond : shape) {
            Bitboard laying;
            for (const Cell cell : shape) {
                if (const std::optional<int> number = Bitboard::number_of(cell - over_diamond)) {
                    laying |= Bitboard::only(*number);
                }
            }
            if (laying.size() == std::ssize(shape)) {
                near.layings.push_back(laying - diamond_only);
            }
        }
    }
    return near;
}

std::optional<NearMove> near_move(const Move& move, const Figure& figure, const Options& options) {
    const Cell diamond = diamond_cell(figure).value_or(Cell{});
    const std::vector<Cell> cells = cells_of(move);
    const std::optional<int> first = Bitboard::number_of(cells.front() - diamond);
    const std::optional<int> last = Bitboard::number_of(cells.back() - diamond);
    if (!first || !last) {
        return std::nullopt;
    }
    if (const std::optional<Colour> colour = colour_laid(move)) {
        return NearMove{index_among(options.colours, *colour), *first};
    }
    return NearMove{cells.front().y == cells.back().y ? NearMove::swap_right : NearMove::swap_down,
                    std::min(*first, *last)};
}

Move move_of(NearMove move, const Figure& figure, const Options& options) {
    const Cell diamond = diamond_cell(figure).value_or(Cell{});
    const Cell cell = diamond + Bitboard::from_diamond(move.cell);
    if (move.is_swap()) {
        return Swap{cell, diamond + Bitboard::from_diamond(move.other_cell())};
    }
    const Colour colour = options.colours.at(move.kind);
    return figure.contains(cell) ? Move(Exchange{cell, colour}) : Add{colour, cell};
}

NearMoves legal_moves(const NearPosition& position) {
    const Bitboard stones = position.stones;
    const std::optional<NearMove>& last = position.last_change;
    Bitboard open = (stones.left() | stones.right() | stones.up() | stones.down()) - stones;
    if (position.beginners) {
        open |= stones - diamond_only - (last && !last->is_swap() ? Bitboard::only(last->cell) : Bitboard());
    }
    NearMoves moves;
    for (int colour = 0; colour < 4; ++colour) {
        if (position.pool[colour] > 0) {
            moves.by_kind[colour] = open - position.coloured[colour];
        }
    }
    moves.by_kind[NearMove::swap_right] = stones & stones.left();
    moves.by_kind[NearMove::swap_down] = stones & stones.up();
    if (last && last->is_swap()) {
        moves.erase(*last);
    }
    return moves;
}

NearMoves visible_moves(const NearPosition& position) {
    NearMoves moves = legal_moves(position);
    for (const Bitboard alike : position.coloured) {
        moves.by_kind[NearMove::swap_right] -= alike & alike.left();
        moves.by_kind[NearMove::swap_down] -= alike & alike.up();
    }
    return moves;
}

NearPosition after(NearPosition position, NearMove move) {
    if (move.is_swap()) {
        position.stones = after_swap(position.stones, move);
        for (Bitboard& cells : position.coloured) {
            cells = after_swap(cells, move);
        }
        const int step = move.other_cell() - move.cell;
        const int shift = move.cell == Bitboard::middle ? -step : move.other_cell() == Bitboard::middle ? step : 0;
        position.last_change = NearMove{move.kind, move.cell + shift};
        return position;
    }
    const Bitboard cell = Bitboard::only(move.cell);
    position.last_change.reset();
    if (position.stones.has(move.cell)) {
        position.last_change = move;
        for (int colour = 0; colour < 4; ++colour) {
            position.pool[colour] += static_cast<int>(position.coloured[colour].has(move.cell));
            position.coloured[colour] -= cell;
        }
    }
    position.stones |= cell;
    position.coloured[move.kind] |= cell;
    --position.pool[move.kind];
    return position;
}

bool has_symbol(const NearPosition& position, NearHand hand) {
    return std::ranges::any_of(hand, [&](const NearCard* card) {
        const Bitboard suited = suited_to(*card, position);
        return std::ranges::any_of(card->layings, [&](Bitboard laying) { return (laying - suited).empty(); });
    });
}

int lacking(const NearPosition& position, NearHand hand) {
    int fewest = beyond_any_shape;
    for (const NearCard* card : hand) {
        fewest = std::min(fewest, fewest_lacking(*card, suited_to(*card, position)));
    }
    return fewest;
}

Advance best_advance(const NearPosition& position, const NearMoves& legal, NearHand hand) {
    Advance advance{.lacking_now = lacking(position, hand)};
    for (const NearCard* card : hand) {
        const Bitboard suited = suited_to(*card, position);
        for (const Bitboard laying : card->layings) {
            if ((laying - suited).size() == advance.lacking_now) {
                add_fillings(advance.moves, *card, laying, suited);
            }
        }
    }
    Bitboard any;
    for (int kind = 0; kind < NearMove::kinds; ++kind) {
        any |= advance.moves.by_kind[kind] &= legal.by_kind[kind];
    }
    advance.lacking_after = advance.lacking_now - (any.empty() ? 0 : 1);

    // Moving the diamond changes every laying, so it alone can gain more than one stone.
    for (const NearMove swap : diamond_swaps) {
        if (!legal.has(swap)) {
            continue;
        }
        int fewest = beyond_any_shape;
        for (const NearCard* card : hand) {
            fewest = std::min(fewest, fewest_lacking(*card, after_swap(suited_to(*card, position), swap)));
        }
        if (fewest < advance.lacking_after) {
            advance.lacking_after = fewest;
            advance.moves = {};
        }
        if (fewest == advance.lacking_after && advance.is_possible()) {
            advance.moves.insert(swap);
        }
    }
    return advance;
}

}  // namespace molus
