#include "vision/tracking/hypothesis.h"

#include <algorithm>

namespace molus {

Content content_of(const Figure& figure, Cell cell) {
    const auto found = figure.find(cell);
    return found == figure.end() ? Content{} : found->second;
}

std::vector<Cell> differing_cells(const Figure& a, const Figure& b) {
    std::vector<Cell> cells;
    for (const auto& [cell, colour] : a) {
        if (content_of(b, cell) != colour) {
            cells.push_back(cell);
        }
    }
    for (const auto& [cell, colour] : b) {
        if (!a.contains(cell)) {
            cells.push_back(cell);
        }
    }
    std::ranges::sort(cells);
    return cells;
}

Figure figure_of(const Layout& layout) {
    Figure figure;
    for (const auto& [cell, place] : layout) {
        if (place.content) {
            figure.emplace_hint(figure.end(), cell, *place.content);
        }
    }
    return figure;
}

const Spot* VisitEvidence::spot(int id) const {
    const auto found = std::ranges::find(observation.spots, id, &Spot::id);
    return found == observation.spots.end() ? nullptr : &*found;
}

}  // namespace molus
