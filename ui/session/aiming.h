#pragma once

#include "ui/session/snapshot.h"
#include "vision/opening.h"
#include "vision/pictures/banding.h"

namespace molus {

/// Reads the table before a game, for advice and for the set's colours. It looks only when the picture has changed.
class Aiming {
public:
    /// Whether there is anything new to show.
    bool consider(const Frame& frame, const std::array<Colour, 4>& colours);
    /// Forgets everything but the picture of the bare table.
    void reset();
    /// Empty if the middle of the table has not been seen without stones.
    [[nodiscard]] cv::Mat bare_table() const { return opening_ ? opening_->bare() : given_bare_; }
    /// An empty picture forgets it.
    void set_bare_table(cv::Mat picture);

    [[nodiscard]] const RefereeStatus& status() const { return status_; }
    /// The most pressing advice and the next step of laying the table, once they have held for a while. If they are not
    /// followed, they come again ever more rarely.
    [[nodiscard]] std::vector<Advice> advice_to_speak(Seconds now);
    void show_in(Snapshot& snapshot) const;

private:
    struct Look {
        cv::Mat3b thumbnail;
        std::array<Colour, 4> colours{};
        Seconds time{};
    };

    void look(const Frame& frame, const std::array<Colour, 4>& colours);

    BandingMeter banding_;
    Seconds last_frame_{-1};
    cv::Mat given_bare_;
    std::optional<Opening> opening_;  ///< Made when it is first needed, since it loads the nets.
    std::optional<Look> last_;
    RefereeStatus status_;
    std::vector<Advice> advice_on_picture_;
    std::vector<Advice> advice_;
    std::vector<Advice> to_speak_;
    Seconds to_speak_since_{};
    std::vector<Advice> spoken_;
    Seconds spoken_at_{};
    Seconds until_reminder_{};
    std::optional<std::array<Colour, 4>> proposed_;
};

}  // namespace molus
