#pragma once

#include "engine/standing.h"
#include "ui/storage/store.h"

namespace molus {

/// The evening's players and their tally, stored at each change.
class Group {
public:
    explicit Group(Store store);

    [[nodiscard]] const Evening& evening() const { return evening_; }
    [[nodiscard]] std::vector<std::string> names() const;

    /// Those who were here already keep their wins.
    void seat(const std::vector<std::string>& names);
    void remove(const std::string& name);
    void wipe();

    void note_start(Seat first);
    /// Makes the tally show how the latest game stands now: an ending that was undone is taken off it.
    void note_outcome(const std::optional<Outcome>& outcome, const std::vector<std::string>& names);

private:
    [[nodiscard]] std::optional<Seat> seat_of(const std::string& name) const;
    void count(int games);

    Store store_;
    Evening evening_;
    /// Set while the latest game is in the tally: its winner's name, or empty for a draw.
    std::optional<std::string> counted_;
};

}  // namespace molus
