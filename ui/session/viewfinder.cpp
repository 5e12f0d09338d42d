#include "ui/session/viewfinder.h"

#include <algorithm>

#include "ui/session/change.h"
#include "vision/pictures/privacy.h"
#include "vision/sources/stillness.h"

namespace molus {

Reading reading_to_show(Reading reading, Stage stage) {
    std::erase_if(reading.stones, [](const ReadStone& read) { return !read.cell; });
    if (stage != Stage::playing && std::ranges::count(reading.stones, Colour::diamond, &ReadStone::colour) == 0) {
        reading.stones.clear();
        reading.grid.reset();
    }
    return reading;
}

bool Viewfinder::update(Stage stage, const cv::Mat& frame, const cv::Mat& thumbnail, const Outlook& outlook) {
    constexpr int widest = 1920;
    const Reading reading = reading_to_show(outlook.reading, stage);
    const bool blank = frame.empty() || stage == Stage::cards;
    const bool unchanged =
        blank ? picture_.pixels.empty()
              : !picture_.pixels.empty() && !thumbnails_differ(thumbnail, thumbnail_) && look_alike(reading, reading_);
    if (unchanged) {
        return false;
    }
    thumbnail_ = thumbnail;
    reading_ = reading;

    const cv::Mat pixels = blank ? cv::Mat() : veil(frame, reading, outlook.read_from, widest);
    picture_ = {pixels, frame.size(), picture_.serial + 1};
    return true;
}

}  // namespace molus
