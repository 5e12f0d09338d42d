#pragma once

#include <deque>

#include "vision/tracking/explanation.h"

namespace molus {

/// One way to read the table, whoever made it so.
struct TableOption {
    const Sighting* sighting = nullptr;
    Explanation story;
    bool on_top = false;  ///< Of the trouble, and not of the game.
    std::optional<Trouble::Kind> disorder;
    std::shared_ptr<const Layout> layout;  ///< Made when first needed.
};

/// All of them, for the histories that have one layout and one position.
struct TableOptions {
    const History* history = nullptr;
    std::deque<Sighting> sightings;
    std::vector<TableOption> options;
};

/// Wherever the figure of `readings.history` may be, and whatever may have been done there.
void read_table(const VisitEvidence& evidence, TableOptions& readings);

}  // namespace molus
