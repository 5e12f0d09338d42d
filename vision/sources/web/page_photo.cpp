#include <opencv2/imgproc.hpp>

#include "engine/base/input_error.h"
#include "vision/sources/picture_file.h"
#include "vision/sources/web/page.h"

namespace molus {

// The browser decodes it, which takes time: the page's own thread must not call this.
cv::Mat read_picture(const std::filesystem::path& file) {
    const PageValue opened = ask_page("photo.open", {{"file", file.string()}}, std::chrono::minutes(1));
    if (!opened.contains("width")) {
        throw InputError(
            translated("can't read {}: {}", file.string(), translated("the picture is damaged or truncated")));
    }
    cv::Mat4b rgba(opened["height"].get<int>(), opened["width"].get<int>());
    ask_page("photo.copy", {{"to", place_of(rgba.data)}, {"size", rgba.total() * rgba.elemSize()}});
    cv::Mat picture;
    cv::cvtColor(rgba, picture, cv::COLOR_RGBA2BGR);
    return picture;
}

}  // namespace molus
