#pragma once

#include "ui/session/snapshot.h"
#include "vision/opening.h"
#include "vision/pictures/banding.h"

namespace molus {

/// Reads the table before a game, for advice and for the set's colours. It looks only when the picture has changed.
class Aiming {
public:
    /// Whether there is anything new to show.
    bool consider(const Frame& frame, const cv::Mat& thumbnail, const std::array<Colour, 4>& colours);
    /// Forgets everything but the picture of the bare table.
    void reset();
    /// Empty if the middle of the table has not been seen without stones since the last call.
    [[nodiscard]] cv::Mat take_bare_table();

    [[nodiscard]] const RefereeStatus& status() const { return status_; }
    /// The most pressing advice, once it has held for a while. If it is not followed, it comes again ever more rarely.
    [[nodiscard]] std::optional<Advice> advice_to_speak(Seconds now);
    void show_in(Snapshot& snapshot) const;

private:
    struct Look {
        cv::Mat thumbnail;
        std::array<Colour, 4> colours{};
        Seconds time{};
    };

    void look(const Frame& frame, const std::array<Colour, 4>& colours);

    BandingMeter banding_;
    Seconds last_frame_{-1};
    std::optional<Opening> opening_;
    std::optional<Look> last_;
    RefereeStatus status_;
    std::vector<Advice> advice_on_picture_;
    std::vector<Advice> advice_;
    Seconds advice_since_{};
    std::optional<Advice> spoken_;
    Seconds spoken_at_{};
    Seconds until_reminder_{};
    std::optional<std::array<Colour, 4>> proposed_;
};

}  // namespace molus
