#include "vision/tracking/move_sequence.h"

#include <algorithm>

#include "engine/base/input_error.h"
#include "engine/base/overloaded.h"
#include "engine/corrections.h"
#include "engine/rules.h"

namespace molus {

MoveSequence::Ptr MoveSequence::of(const Game& game) {
    const auto root = std::make_shared<MoveSequence>();
    root->options = game.setup().options;
    root->state = opening_state(game.setup());
    Ptr sequence = root;
    for (const Entry& entry : game.log()) {
        sequence = sequence->then(entry);
    }
    return sequence;
}

MoveSequence::Ptr MoveSequence::then(const Entry& next) const {
    if (std::holds_alternative<Undo>(next)) {
        return parent;
    }
    std::erase_if(children_, [](const auto& child) { return child.expired(); });
    for (const auto& child : children_) {
        if (Ptr known = child.lock(); known->entry == next) {
            return known;
        }
    }
    if (const auto* move = std::get_if<Move>(&next); move != nullptr && (is_over() || fault_of(position(), *move))) {
        return nullptr;
    }
    const auto sequence = std::make_shared<MoveSequence>();
    sequence->state = state;
    try {
        std::visit(
            Overloaded{[&](const Move& move) { (void)take_turn(sequence->state, options, after(position(), move)); },
                       [](const Undo&) {}, [&](const auto& other) { correct(sequence->state, options, other); }},
            next);
    } catch (const InputError&) {
        return nullptr;
    }
    sequence->parent = shared_from_this();
    sequence->entry = next;
    sequence->length = length + 1;
    sequence->options = options;
    children_.push_back(sequence);
    return sequence;
}

const MoveSequence& common_ancestor(const MoveSequence& a, const MoveSequence& b) {
    const MoveSequence* first = &a;
    const MoveSequence* second = &b;
    while (first != second) {
        const MoveSequence*& longer = first->length > second->length ? first : second;
        longer = longer->parent.get();
    }
    return *first;
}

std::vector<Entry> entries_between(const MoveSequence& from, const MoveSequence& to) {
    const MoveSequence& past = common_ancestor(from, to);
    std::vector<Entry> entries;
    for (const MoveSequence* sequence = &to; sequence != &past; sequence = sequence->parent.get()) {
        entries.push_back(sequence->entry);
    }
    entries.insert(entries.end(), from.length - past.length, Undo{});
    std::ranges::reverse(entries);
    return entries;
}

bool ends_alike(const MoveSequence& a, const MoveSequence& b) {
    return a.state.outcome == b.state.outcome && a.state.presence == b.state.presence;
}

MoveSequence::Ptr onward_from(const MoveSequence& sequence, const Figure& figure, bool is_foul) {
    if (!diamond_cell(figure)) {
        return nullptr;
    }
    return sequence.then(is_foul ? Entry(LetStand{figure}) : Entry(TakeTable{figure}));
}

MoveSequence::Ptr recoloured(const MoveSequence& sequence, Cell cell, Colour colour, std::size_t confirmed_entries) {
    const Figure& figure = sequence.position().figure;
    if (sequence.length <= confirmed_entries || !figure.contains(cell) ||
        std::holds_alternative<LetStand>(sequence.entry) || std::holds_alternative<TakeTable>(sequence.entry)) {
        return nullptr;
    }
    if (const Move* move = sequence.last_move(); move != nullptr && std::ranges::count(cells_of(*move), cell) > 0) {
        if (const auto* swap = std::get_if<Swap>(move)) {
            cell = swap->a == cell ? swap->b : swap->a;
        } else {
            return sequence.parent->then(std::holds_alternative<Add>(*move) ? Move(Add{colour, cell})
                                                                            : Move(Exchange{cell, colour}));
        }
    }
    const MoveSequence::Ptr earlier = recoloured(*sequence.parent, cell, colour, confirmed_entries);
    return earlier ? earlier->then(sequence.entry) : nullptr;
}

MoveSequence::Ptr with_last_move_redone(const MoveSequence& sequence, const Figure& figure) {
    if (sequence.last_move() == nullptr) {
        return nullptr;
    }
    const Position& before = sequence.parent->position();
    if (before.figure == figure) {
        return sequence.parent;
    }
    for (const Move& move : legal_moves(before)) {
        const std::vector<Cell> cells = cells_of(move);
        const auto changed = figure.find(cells[0]);
        const bool could_be = changed != figure.end() &&
                              (!before.figure.contains(cells[0]) || before.figure.at(cells[0]) != changed->second);
        if (could_be && after(before, move).figure == figure) {
            return sequence.parent->then(move);
        }
    }
    return nullptr;
}

}  // namespace molus
