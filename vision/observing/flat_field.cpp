#include "vision/observing/flat_field.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "calibration/quantile.h"

namespace molus {
namespace {

constexpr int strips_in_row = 16;
constexpr float agreeing_share = 0.7F;    // Of a row's uncovered strips. An arm that has just come leaves fewer.
constexpr float whole_row_share = 0.85F;  // Of all its strips. No arm is so long and so even.
constexpr float gain_tolerance = 0.06F;
constexpr int least_swings = 3;    // The edge of a shadow that has moved makes up to two.
constexpr double gain_blur = 1.5;  // Rows of the thumbnail.

cv::Mat1b grey_of(const cv::Mat3b& thumbnail) {
    cv::Mat1b grey;
    cv::cvtColor(thumbnail, grey, cv::COLOR_BGR2GRAY);
    return grey;
}

cv::Mat1f strips_of(const cv::Mat1f& picture) {
    cv::Mat1f strips;
    cv::resize(picture, strips, {strips_in_row, picture.rows}, 0, 0, cv::INTER_AREA);
    return strips;
}

/// A quick test, on the mean of each row (`dimension` 1) or column (0).
bool may_have_bands(const cv::Mat1b& grey, const cv::Mat1b& reference, int dimension) {
    cv::Mat1f means;
    cv::Mat1f wanted;
    cv::reduce(grey, means, dimension, cv::REDUCE_AVG, CV_32F);
    cv::reduce(reference, wanted, dimension, cv::REDUCE_AVG, CV_32F);
    const cv::Mat1f ratios = (wanted + 1) / (means + 1);
    const float exposure = *quantile(std::vector<float>(ratios.begin(), ratios.end()), 0.5);
    return swings_in(ratios / exposure - 1, gain_tolerance / 2) >= least_swings;
}

/// The gain on which this share of a row agrees, if it does.
std::optional<float> common_gain(const std::vector<float>& gains, float share) {
    if (std::ssize(gains) < strips_in_row / 4) {
        return std::nullopt;
    }
    const float middle = *quantile(gains, 0.5);
    const auto agrees = [&](float gain) { return std::abs(gain / middle - 1) < gain_tolerance; };
    return std::ranges::count_if(gains, agrees) >= share * std::ssize(gains) ? std::optional(middle) : std::nullopt;
}

/// A column of gains, relative to the exposure of the whole. Empty if there are no bands.
cv::Mat1f row_gains(const cv::Mat1f& grey, const cv::Mat1f& reference, const cv::Mat1f& cover) {
    const cv::Mat1f ratios = (strips_of(reference) + 1) / (strips_of(grey) + 1);
    const cv::Mat1f covered = strips_of(cover);
    cv::Mat1f gains = cv::Mat1f::zeros(ratios.rows, 1);
    std::vector<float> known;
    for (int y = 0; y < ratios.rows; ++y) {
        std::vector<float> uncovered;
        for (int x = 0; x < ratios.cols; ++x) {
            if (covered(y, x) == 0) {
                uncovered.push_back(ratios(y, x));
            }
        }
        // A band that was once taken for a cover would otherwise never be evened out, and so stay one.
        const std::optional<float> of_all = common_gain(ratios.row(y), whole_row_share);
        if (const auto gain = of_all ? of_all : common_gain(uncovered, agreeing_share)) {
            gains(y) = known.emplace_back(*gain);
        }
    }
    if (2 * std::ssize(known) < gains.rows) {
        return {};
    }
    // Normalised convolution fills in the other rows, since a step in the gains would itself look like an edge.
    const float exposure = *quantile(known, 0.5);
    cv::Mat1f weights = gains > 0;
    gains = gains.mul(weights);
    for (cv::Mat1f* column : {&gains, &weights}) {
        cv::GaussianBlur(*column, *column, {1, 0}, 0.1, gain_blur);
    }
    gains = (gains + exposure) / (weights + 1) / exposure;
    return swings_in(gains - 1, gain_tolerance / 2) >= least_swings ? gains : cv::Mat1f();
}

}  // namespace

int swings_in(const cv::Mat1f& profile, float depth) {
    int swings = 0;
    int side = 0;
    for (const float value : profile) {
        const int now = value > depth ? 1 : value < -depth ? -1 : side;
        swings += side != 0 && now != side ? 1 : 0;
        side = now;
    }
    return swings;
}

FlatField::FlatField(const cv::Mat3b& thumbnail, const cv::Mat3b& reference, const cv::Mat1b& cover) {
    const cv::Mat1b grey = grey_of(thumbnail);
    const cv::Mat1b wanted = grey_of(reference);
    if (may_have_bands(grey, wanted, 1)) {
        gains_ = row_gains(grey, wanted, cover);
    }
    // A phone that stands upright has its sensor's rows for columns.
    if (gains_.empty() && may_have_bands(grey, wanted, 0)) {
        cv::transpose(row_gains(cv::Mat1b(grey.t()), cv::Mat1b(wanted.t()), cv::Mat1b(cover.t())), gains_);
    }
}

cv::Mat FlatField::applied_to(const cv::Mat& picture) const {
    if (gains_.empty()) {
        return picture;
    }
    cv::Mat gains;
    cv::merge(std::vector<cv::Mat>(3, gains_), gains);
    cv::resize(gains, gains, picture.size());
    cv::Mat flat;
    cv::multiply(picture, gains, flat, 1, CV_8U);
    return flat;
}

}  // namespace molus
