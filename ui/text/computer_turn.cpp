#include "ui/text/computer_turn.h"

#include <algorithm>

#include "ui/text/remedy.h"

namespace molus {

std::string describe(const ComputerTurn& turn, Names names) {
    return turn.is_correction ? tr("Not quite. {} chose another move.", names[turn.seat])
                              : describe_turn(turn.seat, names);
}

std::string describe_task(const ComputerTurn& turn) {
    const std::vector<Cell> cells = cells_of(turn.move);
    const bool only_the_move = std::ranges::all_of(turn.to_do, [&](const Difference& difference) {
        return std::ranges::count(cells, difference.cell) > 0 &&
               difference.on_table.has_value() != std::holds_alternative<Add>(turn.move);
    });
    if (only_the_move) {
        return describe_hint(turn.move);
    }
    const std::vector<RemedyArrow> arrows = remedy_arrows(turn.to_do);
    if (arrows.size() == 1 && arrows[0].from && arrows[0].to) {
        return describe_carrying(arrows[0].colour);
    }
    if (const std::optional<Colour> colour = colour_laid(turn.move); colour && turn.to_do.size() == 1) {
        return describe_hint(Exchange{cells.front(), *colour});
    }
    return tr("Move the stones as the arrows show.");
}

}  // namespace molus
