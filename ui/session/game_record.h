#pragma once

#include "ui/session/snapshot.h"
#include "ui/storage/journal.h"
#include "vision/referee.h"

namespace molus {

/// The moments of one game with their pictures, in memory and in its journal.
class GameRecord {
public:
    /// With no journal, nothing is stored. `moments` are those of the game so far.
    explicit GameRecord(std::optional<Journal> journal = {}, std::vector<Recorded> moments = {});

    /// Records what the referee has entered since the last call, and the fouls among these events. False if there was
    /// nothing to record.
    bool catch_up(const Referee& referee, const std::vector<Event>& events, bool with_pictures);
    void note_cards_shown(const Outcome& outcome);
    void note_colours(const std::array<Colour, 4>& colours);

    [[nodiscard]] bool were_cards_shown() const { return cards_shown_at_.has_value(); }
    [[nodiscard]] GameId id() const { return journal_ ? journal_->id() : GameId{}; }
    /// How much of the log has been noted.
    [[nodiscard]] std::size_t entries() const { return entries_; }
    [[nodiscard]] const std::vector<Recorded>& moments() const { return moments_; }

private:
    std::optional<Journal> journal_;
    std::vector<Recorded> moments_;
    std::size_t entries_ = 0;
    std::optional<Outcome> cards_shown_at_;  ///< Until the players go on from that ending.
    Reading at_last_verdict_;
};

}  // namespace molus
