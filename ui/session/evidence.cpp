#include "ui/session/evidence.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/sources/picture_file.h"

namespace molus {
namespace {

/// The figure with two cells around it; the whole picture if no figure is known.
cv::Rect place_of_figure(const Reading& figure, cv::Size picture) {
    constexpr float margin = 6;  // Radii from a stone's centre.
    cv::Rect place;
    for (const ReadStone& read : figure.stones) {
        const Pixel reach(margin * read.stone.radius, margin * read.stone.radius);
        place |= cv::Rect(read.stone.centre - reach, read.stone.centre + reach);
    }
    const cv::Rect whole({}, picture);
    return (place & whole).empty() ? whole : place & whole;
}

std::vector<std::uint8_t> small_jpeg(const cv::Mat& picture, const Reading& figure) {
    constexpr double longest_side = 480;
    constexpr int quality = 80;
    std::vector<std::uint8_t> bytes;
    if (!picture.empty()) {
        const cv::Mat part = picture(place_of_figure(figure, picture.size()));
        const double scale = std::min(1.0, longest_side / std::max(part.cols, part.rows));
        cv::Mat small;
        cv::resize(part, small, {}, scale, scale, cv::INTER_AREA);
        bytes = jpeg_of(small, quality);
    }
    return bytes;
}

Reading figure_in(const Reading& reading, Reading figure = {}) {
    std::ranges::copy_if(reading.stones, std::back_inserter(figure.stones),
                         [](const ReadStone& stone) { return stone.cell.has_value(); });
    return figure;
}

}  // namespace

Evidence evidence_of(const cv::Mat& before, const Reading& earlier, const RefereeStatus& status) {
    const Reading both = figure_in(earlier, figure_in(status.reading));
    return {small_jpeg(before, both), small_jpeg(status.table, both)};
}

}  // namespace molus
