#pragma once

#include <mutex>

#include "ui/session/snapshot.h"

namespace molus {

/// What people may be shown of a reading. A card's print can pass for stones, so only the figure's are kept, and before
/// the game only a figure that holds the diamond.
[[nodiscard]] Reading reading_to_show(Reading reading, Stage stage);

/// Renders the only picture that a session shows, and only when it would look different. In a game, it is the
/// referee's table with silhouettes of what covers it. Before a game, it comes from the newest frame, even one that the
/// session has not read yet; only aiming shows that frame unaltered. Any thread may call it.
class Viewfinder {
public:
    /// Whether the picture has changed. The frame's picture is empty when there is none.
    bool update(Stage stage, const Frame& frame, const RefereeStatus& status);
    /// The same for a frame that has yet to be read. A blank picture, or that of a game, stays as it is.
    bool preview(const Frame& frame);
    [[nodiscard]] Picture picture() const;

private:
    struct Subject {
        Frame frame;
        Reading reading;
        Stage stage{};
    };

    bool show_game(const RefereeStatus& status);
    bool render();

    mutable std::mutex mutex_;
    Subject newest_;
    Picture picture_;
    cv::Mat3b thumbnail_shown_;
    Reading reading_shown_;
    cv::Mat table_shown_;
    cv::Mat1b silhouettes_shown_;
};

}  // namespace molus
