#include "ui/session/evidence.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/sources/picture_file.h"

namespace molus {
namespace {

/// The figure with two cells around it. Empty if no figure is known.
cv::Rect bounds_of_figure(const Reading& reading) {
    constexpr float margin = 6;  // Radii from a stone's centre.
    cv::Rect bounds;
    for (const ReadStone& read : reading.stones) {
        if (read.cell) {
            const Pixel reach(margin * read.stone.radius, margin * read.stone.radius);
            bounds |= cv::Rect(read.stone.centre - reach, read.stone.centre + reach);
        }
    }
    return bounds;
}

/// Of the whole picture if `bounds` covers none of it.
std::vector<std::uint8_t> small_jpeg(const cv::Mat& picture, cv::Rect bounds) {
    constexpr double longest_side = 480;
    constexpr int quality = 80;
    if (picture.empty()) {
        return {};
    }
    bounds &= cv::Rect({}, picture.size());
    const cv::Mat part = bounds.empty() ? picture : picture(bounds);
    const double scale = std::min(1.0, longest_side / std::max(part.cols, part.rows));
    cv::Mat small;
    cv::resize(part, small, {}, scale, scale, cv::INTER_AREA);
    return jpeg_of(small, quality);
}

}  // namespace

Evidence evidence_of(const cv::Mat& before, const Reading& earlier, const RefereeStatus& status) {
    const cv::Rect both = bounds_of_figure(status.reading) | bounds_of_figure(earlier);
    return {small_jpeg(before, both), small_jpeg(status.table, both)};
}

}  // namespace molus
