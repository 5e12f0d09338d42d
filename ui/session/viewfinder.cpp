#include "ui/session/viewfinder.h"

#include "ui/session/change.h"
#include "vision/pictures/privacy.h"
#include "vision/sources/stillness.h"

namespace molus {

bool Viewfinder::update(Stage stage, const cv::Mat& frame, const cv::Mat& thumbnail, const Outlook& outlook) {
    constexpr int widest = 1920;
    const bool blank = frame.empty() || stage == Stage::cards;
    const bool unchanged = blank ? picture_.pixels.empty()
                                 : !picture_.pixels.empty() && !thumbnails_differ(thumbnail, thumbnail_) &&
                                       look_alike(outlook.reading, reading_);
    if (unchanged) {
        return false;
    }
    thumbnail_ = thumbnail;
    reading_ = outlook.reading;

    const cv::Mat pixels = blank ? cv::Mat() : veil(frame, outlook.reading, outlook.read_from, widest);
    picture_ = {pixels, frame.size(), picture_.serial + 1};
    return true;
}

}  // namespace molus
