#pragma once

#include "engine/position.h"
#include "vision/reading.h"
#include "vision/tracking/explanation.h"
#include "vision/tracking/patience.h"
#include "vision/tracking/table_memory.h"

namespace molus {

/// The tracker's running picture of the table: what is remembered, what is seen now, what would explain it, and for
/// how long that has been so. It passes no verdicts.
class TableView {
public:
    /// Whether there is now a sighting of the figure. With `afresh`, what was remembered is not trusted.
    bool take_in(const Glance& glance, const Surroundings& around, const Position& position, bool afresh);
    /// Takes this for what is remembered of the table.
    void adopt(TableMemory memory);
    /// The figure is out of sight, so whatever is seen next starts its wait anew.
    void interrupt(Seconds time, const Surroundings& around);
    /// The game has changed, so the next glance is explained again even if the picture has not.
    void reconsider() { stale_ = true; }
    /// Table and game match.
    void agree(const Glance& glance, const Surroundings& around, const Figure& game);

    [[nodiscard]] const std::optional<TableMemory>& memory() const { return memory_; }
    /// Where the figure's stones are remembered to lie; none if it has not been found.
    [[nodiscard]] std::vector<Pixel> spots() const;
    /// The latest glance's stones and grid, with the cells and colours of `on_table`.
    [[nodiscard]] Reading reading(const Glance& glance) const;
    [[nodiscard]] const Sighting& sighting() const { return sighting_; }
    [[nodiscard]] const std::vector<Explanation>& explanations() const { return explanations_; }
    [[nodiscard]] const Explanation& best() const { return explanations_[0]; }
    /// The figure as it lies: the best explanation's, or the plain reading where that fits badly.
    [[nodiscard]] const Figure& on_table() const { return on_table_; }
    [[nodiscard]] bool is_explained() const;
    /// Whether a hand has been at the figure, and the table has had only one look since.
    [[nodiscard]] bool needs_second_look() const;
    [[nodiscard]] bool is_agreed() const { return agreed_; }
    /// Whether the last `take_in` found that the camera or the figure had been knocked.
    [[nodiscard]] bool was_knocked() const { return knocked_; }
    [[nodiscard]] Wait wait(const std::vector<Cell>& cells, const Surroundings& around) const;

private:
    void note_hands(Seconds time, const Surroundings& around);
    void find_bearings(const Glance& glance, const Surroundings& around, const Figure& game, bool afresh);

    std::optional<TableMemory> memory_;
    Sighting sighting_;
    std::vector<Explanation> explanations_;
    Figure on_table_;
    Seconds now_{};
    Seconds story_since_{};
    std::optional<Seconds> worker_left_at_;
    int story_looks_ = 0;  ///< That gave this story, whatever else changed between them.
    int calm_looks_ = 0;   ///< Since anything changed.
    bool stale_ = false;
    bool agreed_ = false;
    bool knocked_ = false;
};

}  // namespace molus
