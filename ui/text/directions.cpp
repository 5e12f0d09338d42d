#include "ui/text/directions.h"

#include <algorithm>

#include "ui/text/remedy.h"

namespace molus {
namespace {

using Directions = std::optional<std::string>;

/// A stone that takes many words is found first, in a sentence of its own.
std::string preface_for(const Reference& stone) {
    return stone.is_short ? "" : sentence_to_find(stone);
}

std::string object_for(const Reference& stone) {
    return stone.is_short ? stone.words : tr_in("object", "it");
}

Directions adding(Colour colour, Cell cell, const Surroundings& around) {
    if (around.table.empty()) {
        return tr("Put {} in the middle.", a_stone(colour));
    }
    const std::optional<Reference> spot = Landmarks(around).spot(cell);
    return spot ? Directions(spot->preface + tr_in("place", "Add {} {}.", a_stone(colour), spot->words)) : std::nullopt;
}

Directions removing(Cell cell, const Surroundings& around) {
    const std::optional<Reference> stone = Landmarks(around).stone(cell);
    return stone ? Directions(preface_for(*stone) + tr("Put {} back in the pool.", object_for(*stone))) : std::nullopt;
}

Directions exchanging(Cell cell, Colour colour, const Surroundings& around) {
    const std::optional<Reference> stone = Landmarks(around).stone(cell);
    return stone ? Directions(preface_for(*stone) + tr("Exchange {} for {}.", object_for(*stone), a_stone(colour)))
                 : std::nullopt;
}

Directions swapping(Cell a, Cell b, const Surroundings& around) {
    Directions easiest;
    double least = 0;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        const std::optional<Reference> first = Landmarks(around).stone(from);
        const std::optional<Reference> second = first ? Landmarks(around, from).stone(to) : std::nullopt;
        if (second && (!easiest || first->effort + second->effort < least)) {
            least = first->effort + second->effort;
            easiest = preface_for(*first) + tr("Swap {} with {}.", object_for(*first), second->words);
        }
    }
    return easiest;
}

Directions carrying(Cell from, Cell to, const Surroundings& around) {
    Surroundings rest = around;
    rest.table.erase(from);
    rest.last_laid.reset();
    const std::optional<Reference> stone = Landmarks(around).stone(from);
    const std::optional<Reference> spot = Landmarks(rest).spot(to);
    if (!stone || !spot) {
        return std::nullopt;
    }
    return stone->preface + tr("Pick up {}.", stone->words) + " " + spot->preface +
           tr_in("place", "Lay your stone {}.", spot->words);
}

/// A step corrects or clears one wrong cell, and never changes a correct one.
Directions next_step(const std::vector<RemedyArrow>& arrows, const Surroundings& around) {
    const auto is_free = [&](const std::optional<Cell>& cell) { return cell && !around.table.contains(*cell); };
    const auto step_for = [&](const RemedyArrow& arrow) -> Directions {
        if (arrow.from && arrow.to) {
            return is_free(arrow.to) ? carrying(*arrow.from, *arrow.to, around)
                                     : swapping(*arrow.from, *arrow.to, around);
        }
        if (arrow.to) {
            return is_free(arrow.to) ? adding(arrow.colour, *arrow.to, around) : std::nullopt;
        }
        const auto refill = std::ranges::find(arrows, arrow.from, &RemedyArrow::to);
        return refill != arrows.end() && !refill->from ? exchanging(*arrow.from, refill->colour, around)
                                                       : removing(*arrow.from, around);
    };
    // A figure is rebuilt outwards from what is there, so that each place has a stone beside it.
    for (const bool only_beside : {true, false}) {
        for (const RemedyArrow& arrow : arrows) {
            if (only_beside && is_free(arrow.to) && !touches(around.table, *arrow.to)) {
                continue;
            }
            if (Directions step = step_for(arrow)) {
                return step;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::string directions_for(const Move& move, const Surroundings& around) {
    const auto is_there = [&](Cell cell) { return around.table.contains(cell); };
    const std::vector<Cell> cells = cells_of(move);
    Directions words;
    if (const auto* add = std::get_if<Add>(&move); add != nullptr && around.table.size() == 1) {
        // The first stone settles the grid, so any side will do.
        words = tr("Add {} beside the diamond.", a_stone(add->colour));
    } else if (add != nullptr) {
        words = adding(add->colour, add->cell, around);
    } else if (const std::optional<Colour> colour = colour_laid(move); std::ranges::all_of(cells, is_there)) {
        words = colour ? exchanging(cells[0], *colour, around) : swapping(cells[0], cells[1], around);
    }
    return words ? *words : describe_hint(move);
}

std::string directions_to(const Figure& wanted, const Surroundings& around) {
    const std::vector<Difference> differences = differences_between(wanted, around.table);
    const Directions step = next_step(remedy_arrows(differences), around);
    return step ? *step : describe_remedy(differences);
}

}  // namespace molus
