#pragma once

#include <functional>

#include "ui/storage/store.h"

namespace molus {

/// The roster, the evening's players and their scores. Each change is made to what is stored at that moment, so
/// another running copy's changes stay.
class Group {
public:
    explicit Group(Store store);

    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] const Evening& evening() const { return evening_; }
    [[nodiscard]] std::vector<std::string> names() const { return names_in(evening_); }

    /// If the edit throws, nothing is changed.
    void change(const std::function<void(Roster&, Evening&)>& edit);

    /// New names join the roster.
    void seat(const std::vector<std::string>& names);
    /// The current names of a stored game's players. Those who were forgotten join the roster again.
    [[nodiscard]] std::vector<std::string> names_for_resumed_game(std::vector<std::string> names,
                                                                  const std::vector<GamePlayer>& players);
    /// Removes them from the table. They keep their wins if they come back.
    void remove(const std::string& name);
    /// Somebody who is renamed keeps their seat and their wins. Throws InputError.
    void save(const Profile& profile);
    /// Removes them from the roster and from the evening.
    void forget(ProfileId id);
    void wipe();

    /// "First to three" counts from the next game to end.
    void play_match(bool on);
    /// Resets the evening's scores, and with `records` also the all-time ones.
    void reset_scores(bool records);

    void note_start(Seat first);
    /// Makes the scores show how this game stands now: an ending that was undone is taken off them.
    void note_outcome(const GameId& id, const Game& game, const std::vector<Profile>& people);

private:
    Store store_;
    Roster roster_;
    Evening evening_;
};

}  // namespace molus
