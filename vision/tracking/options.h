#pragma once

#include <deque>

#include "vision/tracking/explanation.h"

namespace molus {

/// One explanation of the table, before its moves are attributed to players.
struct TableOption {
    const Assignment* assignment = nullptr;
    Explanation explanation;
    bool on_top = false;  ///< The moves continue from the trouble's figure, not from the game's.
    std::optional<Trouble::Kind> disorder;
    std::shared_ptr<const Layout> layout;  ///< Made when first needed.
};

/// All the options for one layout and position. Hypotheses that share both share these.
struct TableOptions {
    const Hypothesis* hypothesis = nullptr;
    std::deque<Assignment> assignments;
    std::vector<TableOption> options;
};

/// Fills in `readings`: each likely location of its hypothesis's figure, with each likely explanation there.
void read_table(const VisitEvidence& evidence, TableOptions& readings);

}  // namespace molus
