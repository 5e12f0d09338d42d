#include "vision/cards/overlaps.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "calibration/quantile.h"

namespace molus {
namespace {

/// Histogram back-projection: the pixels outside the cards whose colour is commoner on them than off them.
cv::Mat1b coloured_like_cards(const cv::Mat3b& picture, const cv::Mat1b& cards) {
    const auto bin_of = [](const cv::Vec3b& bgr) { return (bgr[0] / 16 * 16 + bgr[1] / 16) * 16 + bgr[2] / 16; };
    const double on_cards = cv::countNonZero(cards);
    const double off_cards = static_cast<double>(cards.total()) - on_cards;
    std::vector<double> excess(4096);
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            excess[bin_of(picture(y, x))] += cards(y, x) != 0 ? 1 / on_cards : -0.7 / off_cards;
        }
    }
    cv::Mat1b like(picture.size());
    std::transform(picture.begin(), picture.end(), like.begin(),
                   [&](const cv::Vec3b& bgr) { return excess[bin_of(bgr)] > 0 ? 255 : 0; });
    cv::blur(like, like, {7, 7});
    return (like > 110) & ~cards;
}

/// Glare and a pale patch of table have the paper's colour too, but fade out and carry no print.
bool is_paper(const std::vector<cv::Point>& contour, const cv::Mat1f& edges, int rim) {
    std::vector<float> along;
    along.reserve(contour.size());
    for (const cv::Point point : contour) {
        double strongest = 0;
        cv::minMaxLoc(edges(cv::Rect(point - cv::Point(3, 3), cv::Size(7, 7)) & cv::Rect({}, edges.size())), nullptr,
                      &strongest);
        along.push_back(static_cast<float>(strongest));
    }
    const cv::Rect box = cv::boundingRect(contour);
    cv::Mat1b inside(box.size(), 0);
    cv::fillPoly(inside, std::vector{contour}, 255, cv::LINE_8, 0, -box.tl());
    cv::erode(inside, inside, cv::Mat1b(rim, rim, 1), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    const double area = cv::countNonZero(inside);
    return quantile(along, 0.25) > 7.F && cv::countNonZero(inside & (edges(box) > 16)) > 0.01 * area &&
           cv::countNonZero(inside & (edges(box) < 5)) > 0.5 * area;
}

}  // namespace

Overlaps find_overlaps(const cv::Mat3b& picture, std::span<const Quad> cards, const std::vector<bool>& read) {
    const double card_area = usual_area(cards);
    const double side = std::sqrt(card_area);
    Overlaps overlaps{false, std::vector<bool>(cards.size())};
    cv::Mat1b covered(picture.size(), 0);
    for (std::size_t i = 0; i < cards.size(); ++i) {
        cv::fillConvexPoly(covered, std::vector<cv::Point>(cards[i].begin(), cards[i].end()), 255);
        for (std::size_t j = 0; j < cards.size(); ++j) {
            const Quad& other = cards[j];
            // Two cards can make one quadrilateral: larger and squatter than a card in the same row.
            if (read[j] && area_of(cards[i]) > 1.35 * area_of(other) && aspect_of(other) > 1.2 * aspect_of(cards[i]) &&
                std::abs(centre_of(other).y - centre_of(cards[i]).y) < side / 2) {
                overlaps.touched[i] = overlaps.any = true;
            }
            // What shows of a covered card can be a smaller quadrilateral.
            const double least_depth = area_of(cards[i]) < 0.8 * area_of(other) ? -0.04 * side : 0.08 * side;
            if (j != i && std::ranges::any_of(
                              cards[i], [&](cv::Point2f corner) { return depth_in(other, corner) > least_depth; })) {
                overlaps.touched[i] = overlaps.any = true;
            }
        }
    }
    const int rim = cvRound(0.07 * side) * 2 + 1;
    cv::Mat1b strays;
    cv::morphologyEx(coloured_like_cards(picture, covered), strays, cv::MORPH_OPEN, cv::Mat1b(rim, rim, 1));
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(strays, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    const cv::Mat1f edges = edge_strength(opponent_colours(picture));
    for (const std::vector<cv::Point>& contour : contours) {
        const double size = cv::contourArea(contour) / card_area;
        if (size < 0.2 || size > 12 || !is_paper(contour, edges, rim / 2)) {
            continue;
        }
        overlaps.any |= size > 1.5;
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const auto is_close = [&](cv::Point point) { return depth_in(cards[i], point) > -0.035 * side; };
            if (static_cast<double>(std::ranges::count_if(contour, is_close)) > 0.3 * side) {
                overlaps.touched[i] = overlaps.any = true;
            }
        }
    }
    return overlaps;
}

}  // namespace molus
