#pragma once

#include "ui/session/snapshot.h"

namespace molus {

/// What people may be shown of a reading. A card's print can pass for stones, so only the figure's are kept, and before
/// the game only a figure that holds the diamond.
[[nodiscard]] Reading reading_to_show(Reading reading, Stage stage);

/// Makes the one picture that leaves a session, and makes it anew only when it would look different.
class Viewfinder {
public:
    /// Whether the picture has changed. `frame` is empty when there is none.
    bool update(Stage stage, const cv::Mat& frame, const cv::Mat& thumbnail, const Outlook& outlook);
    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    Picture picture_;
    cv::Mat thumbnail_;
    Reading reading_;
};

}  // namespace molus
