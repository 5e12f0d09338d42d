#pragma once

#include <functional>

#include "ui/platform/stay_awake.h"
#include "ui/session/snapshot.h"
#include "ui/storage/store.h"
#include "vision/referee.h"

namespace molus {

/// One game being refereed. Whatever happens is in its journal before any call returns it.
class Match {
public:
    /// With no journal, nothing is stored. `moments` are those of the game so far.
    Match(Game game, std::optional<Journal> journal, std::vector<Recorded> moments = {});

    std::vector<Event> watch(const Frame& frame);
    std::vector<Event> enter(const Entry& entry);
    std::vector<Event> answer(std::optional<std::size_t> index);
    std::vector<Event> reattribute();
    std::vector<Event> reject_amendment();
    void point_out(Pixel pixel, std::optional<Colour> colour) { referee_.point_out(pixel, colour); }
    void pause(bool paused);
    void reveal(bool everybody);

    void keep_pictures(bool keep) { keeps_pictures_ = keep; }
    /// The source is gone, so its last picture says nothing of what is entered from now on.
    void lose_sight() { latest_.release(); }

    [[nodiscard]] const Game& game() const { return referee_.game(); }
    [[nodiscard]] const Outlook& outlook() const { return referee_.outlook(); }
    [[nodiscard]] PublicView view() const;
    [[nodiscard]] bool is_paused() const { return paused_; }
    void show_in(Snapshot& snapshot) const;

private:
    std::vector<Event> recorded(const std::function<std::vector<Event>()>& step);
    void record(const std::vector<Event>& events);
    void stay_awake_while_playing();

    Referee referee_;
    std::optional<Journal> journal_;
    std::size_t entries_recorded_;
    std::vector<Recorded> moments_;
    std::vector<Event> events_;
    std::vector<RevealedCard> revealed_;
    bool holds_move_ = false;

    cv::Mat latest_;
    Reading at_last_verdict_;
    bool keeps_pictures_ = true;
    bool paused_ = false;
    std::optional<StayAwake> awake_;
};

}  // namespace molus
