#include "vision/pictures/shared_picture.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

// In radii from a stone's centre: it is copied up to the first, and fades out by the second.
constexpr float copied_reach = 1.1F;
constexpr float fading_reach = 1.45F;

constexpr int widest_notch = 9;  // In the mask's pixels: about two stones.
const cv::Scalar silhouette_colour(112, 100, 96);

void paste_stone(const cv::Mat3b& from, cv::Mat3b& onto, const Stone& stone) {
    const Pixel reach = Pixel(1, 1) * (fading_reach * stone.radius + 1);
    const cv::Rect place = cv::Rect(stone.centre - reach, stone.centre + reach) & cv::Rect({}, onto.size());
    for (int y = place.y; y < place.br().y; ++y) {
        for (int x = place.x; x < place.br().x; ++x) {
            const auto radii = static_cast<float>(cv::norm(Pixel(cv::Point(x, y)) - stone.centre)) / stone.radius;
            const float share = std::clamp((fading_reach - radii) / (fading_reach - copied_reach), 0.F, 1.F);
            onto(y, x) = cv::Vec3f(from(y, x)) * share + cv::Vec3f(onto(y, x)) * (1 - share);
        }
    }
}

}  // namespace

cv::Mat with_figure(const cv::Mat& backdrop, const cv::Mat& stones_from, const Reading& reading) {
    cv::Mat3b picture = backdrop.clone();
    for (const ReadStone& read : reading.stones) {
        if (read.cell && read.stone.radius > 0) {
            paste_stone(stones_from, picture, read.stone);
        }
    }
    return picture;
}

cv::Mat1b silhouettes_of(const CoverMap& cover) {
    if (cover.probability.empty()) {
        return {};
    }
    cv::Mat1b mask = cover.probability > 0.5;
    cv::morphologyEx(mask, mask, cv::MORPH_CLOSE,
                     cv::getStructuringElement(cv::MORPH_ELLIPSE, {widest_notch, widest_notch}));
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    const cv::Rect inside(1, 1, mask.cols - 2, mask.rows - 2);
    for (std::vector<cv::Point>& outline : outlines) {
        // Of a pale card on a pale table, the print may be all that shows.
        if (const cv::Rect box = cv::boundingRect(outline); (box & inside) == box) {
            cv::convexHull(std::vector(outline), outline);
        }
    }
    cv::drawContours(mask, outlines, -1, 255, cv::FILLED);
    return mask;
}

cv::Mat with_silhouettes(const cv::Mat& picture, const cv::Mat1b& silhouettes) {
    if (silhouettes.empty() || cv::countNonZero(silhouettes) == 0) {
        return picture;
    }
    cv::Mat1b smooth;
    cv::GaussianBlur(silhouettes, smooth, {5, 5}, 0);
    cv::resize(smooth, smooth, picture.size());
    return picture.clone().setTo(silhouette_colour, smooth > 100);
}

}  // namespace molus
