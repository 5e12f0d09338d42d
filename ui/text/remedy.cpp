#include "ui/text/remedy.h"

namespace molus {

std::vector<RemedyArrow> remedy_arrows(std::span<const Difference> differences) {
    std::vector<RemedyArrow> arrows;
    for (const Difference& difference : differences) {
        if (difference.on_table) {
            arrows.push_back({*difference.on_table, difference.cell});
        }
    }
    for (const Difference& difference : differences) {
        if (!difference.in_game) {
            continue;
        }
        RemedyArrow* nearest = nullptr;
        const auto steps_from = [&](const RemedyArrow& arrow) { return steps_between(*arrow.from, difference.cell); };
        for (RemedyArrow& arrow : arrows) {
            if (arrow.colour == *difference.in_game && !arrow.to &&
                (nearest == nullptr || steps_from(arrow) < steps_from(*nearest))) {
                nearest = &arrow;
            }
        }
        if (nearest != nullptr) {
            nearest->to = difference.cell;
        } else {
            arrows.push_back({*difference.in_game, std::nullopt, difference.cell});
        }
    }
    return arrows;
}

std::vector<Difference> differences_between(const Figure& wanted, const Figure& lying) {
    std::map<Cell, Difference> by_cell;
    for (const auto& [cell, colour] : wanted) {
        by_cell[cell] = {cell, colour};
    }
    for (const auto& [cell, colour] : lying) {
        by_cell.try_emplace(cell, Difference{cell}).first->second.on_table = colour;
    }
    std::vector<Difference> differences;
    for (const auto& [cell, difference] : by_cell) {
        if (difference.in_game != difference.on_table) {
            differences.push_back(difference);
        }
    }
    return differences;
}

Figure as_it_lies(Figure figure, std::span<const Difference> differences) {
    for (const Difference& difference : differences) {
        figure.erase(difference.cell);
        if (difference.on_table) {
            figure.emplace(difference.cell, *difference.on_table);
        }
    }
    return figure;
}

}  // namespace molus
