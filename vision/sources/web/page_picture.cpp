#include "vision/sources/web/page_picture.h"

#include <opencv2/imgproc.hpp>

namespace molus {

cv::Mat PagePicture::fetch(const PageValue& taken) {
    cv::Mat picture;
    if (taken.contains("width")) {
        rgba_.create(taken["height"], taken["width"]);
        ask_page("picture.copy", {{"to", place_of(rgba_.data)}, {"size", rgba_.total() * rgba_.elemSize()}});
        cv::cvtColor(rgba_, picture, cv::COLOR_RGBA2BGR);
    }
    return picture;
}

}  // namespace molus
