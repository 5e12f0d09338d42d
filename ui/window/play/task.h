#pragma once

#include "ui/session/snapshot.h"
#include "ui/text/remedy.h"

namespace molus {

/// Stones that people are asked to move before play goes on.
struct Task {
    enum class Kind : std::uint8_t {
        foul,
        accident,
        mismatch,  ///< The game was changed by hand, and the table does not match it yet.
        computers_move,
        in_computers_place,
        suggestion,  ///< Any other move will do as well.
    };

    Kind kind{};
    Seat seat = 0;
    std::string cause;
    std::string remedy;
    std::vector<RemedyArrow> arrows;

    [[nodiscard]] bool is_mending() const { return kind != Kind::computers_move && kind != Kind::suggestion; }
    bool operator==(const Task&) const = default;
};

[[nodiscard]] std::optional<Task> task_of(const Snapshot& now, const PublicView& view, bool on_board);

}  // namespace molus
