#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Who sits where, while a game is planned: a table with its seats, and over it the roster to pick from.
class SeatPicker {
public:
    explicit SeatPicker(const Snapshot& now);

    void show(Scene& scene, Box box);
    /// The plan with these players, and with who starts.
    [[nodiscard]] Plan filled_in(Plan plan, const Roster& roster) const;

private:
    struct Chair {
        ProfileId id = 0;  ///< 0 while it is empty. There are always chairs for the fewest players.
        bool starts = false;
    };
    struct Drag {
        ProfileId id = 0;
        ImVec2 from;
        bool moved = false;
        Stopwatch held;
    };

    void follow(const Roster& roster);
    [[nodiscard]] std::optional<std::size_t> chair_of(ProfileId id) const;
    /// Seats the person at `place`, or at any free chair if that is `chairs_.size()`. False if the table is full.
    bool seat(ProfileId id, std::size_t place);
    void unseat(ProfileId id);

    [[nodiscard]] Box place_of(std::size_t chair, Box table) const;
    /// Whether it was pressed, rather than dragged.
    bool is_tapped(const Touch& touch, ProfileId id);
    void show_chair(Scene& scene, std::size_t chair, Box box);
    void show_table(Scene& scene, Box table);
    void show_roster(Scene& scene, Box room, Box pages);
    void carry(Scene& scene, Box table);

    std::vector<Chair> chairs_;
    ProfileId last_id_;
    std::optional<Drag> drag_;
    int page_ = 0;
};

}  // namespace molus
