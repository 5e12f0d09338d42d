#include "vision/detection/rarity.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "vision/detection/cast.h"

namespace molus {
namespace {

constexpr std::size_t bins_a_side = 16;
constexpr float least_share = 1e-4F;       // Of the table, for a colour that is nowhere on it.
constexpr double table_samples = 50'000;   // More would be slower, and tell no more of so few bins.
constexpr float sampled_of_radius = 0.8F;  // More takes in the table beside a stone seen from the side.

std::size_t bin_of(const cv::Vec3b& bgr) {
    constexpr std::size_t levels = 256 / bins_a_side;
    return (bgr[0] / levels * bins_a_side + bgr[1] / levels) * bins_a_side + bgr[2] / levels;
}

float mean_of(std::span<const float> values) {
    return std::reduce(values.begin(), values.end()) / static_cast<float>(values.size());
}

}  // namespace

TableColours::TableColours(const cv::Mat3b& picture, std::span<const Stone> stones)
    : picture_(picture), rarities_(bins_a_side * bins_a_side * bins_a_side) {
    const int step = std::max(1, cvRound(std::sqrt(static_cast<double>(picture.total()) / table_samples)));
    cv::Mat1b is_table(picture.size() / step, 1);
    for (const Stone& stone : stones) {
        cv::circle(is_table, stone.centre / step, cvRound(1.1 * stone.radius / step), 0, cv::FILLED);
    }
    const float each = 1 / static_cast<float>(std::max(1, cv::countNonZero(is_table)));
    std::vector<float> shares(rarities_.size());
    for (int y = 0; y < is_table.rows; ++y) {
        for (int x = 0; x < is_table.cols; ++x) {
            shares[bin_of(picture(y * step, x * step))] += is_table(y, x) != 0 ? each : 0;
        }
    }
    std::ranges::transform(shares, rarities_.begin(), [](float share) { return -std::log(share + least_share); });
    const float usual = std::inner_product(shares.begin(), shares.end(), rarities_.begin(), 0.F);
    for (float& rarity : rarities_) {
        rarity -= usual;
    }
}

Rarity TableColours::rarity_of(const Stone& place) const {
    std::vector<float> rarities;
    for (const cv::Vec3b& pixel : pixels_in_disc(picture_, place.centre, sampled_of_radius * place.radius)) {
        rarities.push_back(rarities_[bin_of(pixel)]);
    }
    std::ranges::sort(rarities);
    return {mean_of(rarities), mean_of(std::span(rarities).last(rarities.size() / 10))};
}

}  // namespace molus
