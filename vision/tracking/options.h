#pragma once

#include <deque>

#include "vision/tracking/explanation.h"

namespace molus {

/// One way to read the table, whoever made it so.
struct TableOption {
    const Assignment* assignment = nullptr;
    Explanation explanation;
    bool on_top = false;  ///< Of the trouble, and not of the game.
    std::optional<Trouble::Kind> disorder;
    std::shared_ptr<const Layout> layout;  ///< Made when first needed.
};

/// All of them, for the hypotheses that have one layout and one position.
struct TableOptions {
    const Hypothesis* hypothesis = nullptr;
    std::deque<Assignment> assignments;
    std::vector<TableOption> options;
};

/// Wherever the figure of `readings.hypothesis` may be, and whatever may have been done there.
void read_table(const VisitEvidence& evidence, TableOptions& readings);

}  // namespace molus
