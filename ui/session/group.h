#pragma once

#include "ui/storage/store.h"

namespace molus {

/// The roster, the evening's players and their scores, stored at each change.
class Group {
public:
    explicit Group(Store store);

    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] const Evening& evening() const { return evening_; }
    [[nodiscard]] std::vector<std::string> names() const;

    /// New names join the roster.
    void seat(const std::vector<std::string>& names);
    /// From the table. Their wins wait for them.
    void remove(const std::string& name);
    /// Somebody who is renamed keeps their seat and their wins. Throws InputError.
    void save(const Profile& profile);
    /// From the roster and from the evening.
    void forget(ProfileId id);
    void wipe();

    /// "First to three" counts from the next game to end.
    void play_match(bool on);
    /// The evening's, and with `records` also everybody's over time.
    void reset_scores(bool records);

    void note_start(Seat first);
    /// Makes the scores show how the latest game stands now: an ending that was undone is taken off them.
    /// `names` are those of its seats.
    void note_outcome(const Game& game, const std::vector<std::string>& names);

private:
    /// What the latest game has added to the scores.
    struct Counted {
        Evening::Result result;
        std::vector<std::string> players;
        bool operator==(const Counted&) const = default;
    };

    void count_in_records(int games);
    void store_changes();

    Store store_;
    Roster roster_;
    Evening evening_;
    Roster stored_roster_;
    Evening stored_evening_;
    std::optional<Counted> counted_;
};

}  // namespace molus
