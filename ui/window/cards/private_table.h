#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The table as one player sees it in private: their symbol, their hint, or why they have not won.
class PrivateTable {
public:
    /// Takes the room for its switches from both ends of `row`. True if one was pressed.
    bool offer_help(Scene& scene, const PublicView& view, Seat owner, Box& row);
    void show(Scene& scene, const PublicView& view, Seat owner, Box room);

private:
    bool wants_hint_ = false;
    bool asks_why_ = false;
    /// What `hint_` was worked out for.
    std::optional<std::pair<Seat, std::size_t>> hinted_;
    std::optional<Move> hint_;
};

}  // namespace molus
