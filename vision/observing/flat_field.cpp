#include "vision/observing/flat_field.h"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "calibration/quantile.h"

namespace molus {
namespace {

constexpr int strips_in_row = 16;
constexpr std::size_t fewest_strips = 5;  // Uncovered, for a row's gain. A long arm leaves about this many.
constexpr float step_noise = 0.005F;      // Of a strip's gain from one row to the next.
constexpr float least_gain = 0.03F;       // Gains this near 1 are not applied. The nets tolerate far more.
constexpr float relighting_gain = 1.5F;   // Either way. More would clip or dull the nets' pictures.
constexpr float most_gain = 4;            // Of gamma-encoded levels, so about twenty times the light.
constexpr int least_swings = 3;           // The edge of a shadow that has moved makes up to two.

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

/// The gains divided by their median, or empty if they don't oscillate as flicker bands do.
cv::Mat1f as_bands(const cv::Mat1f& gains) {
    const cv::Mat1f relative = gains / *quantile(std::vector<float>(gains.begin(), gains.end()), 0.5);
    return swings_in(relative - 1, least_gain) >= least_swings ? relative : cv::Mat1f();
}

/// A quick test, on the mean of each row (`dimension` 1) or column (0).
bool may_have_bands(const cv::Mat1b& grey, const cv::Mat1b& reference, int dimension) {
    cv::Mat1f means;
    cv::Mat1f wanted;
    cv::reduce(grey, means, dimension, cv::REDUCE_AVG, CV_32F);
    cv::reduce(reference, wanted, dimension, cv::REDUCE_AVG, CV_32F);
    return !as_bands((wanted + 1) / (means + 1)).empty();
}

/// By a kernel density estimate.
float mode_of(const std::vector<float>& steps) {
    return std::ranges::max(steps, {}, [&](float step) {
        return std::accumulate(steps.begin(), steps.end(), 0.F, [&](float density, float other) {
            return density + 1 / (step_noise * step_noise + (other - step) * (other - step));
        });
    });
}

/// Errors add up from row to row, and would grow each time the reference is updated from a corrected frame.
cv::Mat1f without_trend(const cv::Mat1f& gains) {
    cv::Mat1f offsets(gains.size());
    std::iota(offsets.begin(), offsets.end(), static_cast<float>(1 - gains.rows) / 2);
    // The least-squares fit is tapered, or the part of a band at each end would count as a slope.
    const cv::Mat1f taper = 1 - offsets.mul(offsets) / (offsets(0) * offsets(0));
    const cv::Mat1f weighted = offsets.mul(taper).mul(taper);
    cv::Mat1f logs;
    cv::log(gains, logs);
    cv::Mat1f level;
    cv::exp(logs - offsets * (weighted.dot(logs) / weighted.dot(offsets)), level);
    return level;
}

/// One gain per row, integrated from the ratios of adjacent rows, which a shadow over part of a row hardly changes.
/// Rows that are all margin keep the gain of their neighbour, so that no seam is left there.
cv::Mat1f row_gains(const cv::Mat1f& grey, const cv::Mat1f& reference, const cv::Mat1f& cover,
                    const cv::Mat1f& margin) {
    const cv::Mat1f ratios = (strips_of(reference) + 1) / (strips_of(grey) + 1);
    const cv::Mat1f covered = strips_of(cover);
    const cv::Mat1f unknown = strips_of(margin);
    cv::Mat1f gains = cv::Mat1f::ones(ratios.rows, 1);
    for (int y = 1; y < ratios.rows; ++y) {
        std::vector<float> all;
        std::vector<float> uncovered;
        for (int x = 0; x < ratios.cols; ++x) {
            if (unknown(y, x) + unknown(y - 1, x) > 0) {
                continue;
            }
            all.push_back(ratios(y, x) / ratios(y - 1, x));
            if (covered(y, x) + covered(y - 1, x) == 0) {
                uncovered.push_back(all.back());
            }
        }
        // Falls back on all strips, or a band once mistaken for a cover would never be corrected.
        gains(y) = gains(y - 1) * (all.empty() ? 1 : mode_of(uncovered.size() >= fewest_strips ? uncovered : all));
    }
    return as_bands(without_trend(gains));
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

void FlatField::fit(const cv::Mat3b& thumbnail, const cv::Mat3b& reference, const cv::Mat1b& cover,
                    const cv::Mat1b& margin) {
    const cv::Mat1b grey = grey_of(thumbnail);
    const cv::Mat1b wanted = grey_of(reference);
    band_gains_ = may_have_bands(grey, wanted, 1) ? row_gains(grey, wanted, cover, margin) : cv::Mat1f();
    // A phone that stands upright has its sensor's rows for columns.
    if (band_gains_.empty() && may_have_bands(grey, wanted, 0)) {
        cv::transpose(
            row_gains(cv::Mat1b(grey.t()), cv::Mat1b(wanted.t()), cv::Mat1b(cover.t()), cv::Mat1b(margin.t())),
            band_gains_);
    }

    // Beside a large cover the table is in shadow, so the previous channel gains are kept.
    const cv::Mat1b left_out = cover | margin;
    if (2 * cv::countNonZero(left_out) >= cover.size().area()) {
        return;
    }
    constexpr int stride = 7;
    std::array<std::vector<float>, 3> ratios;
    for (int y = 0; y < cover.rows; y += stride) {
        for (int x = 0; x < cover.cols; x += stride) {
            const float band = band_gains_.empty() ? 1 : band_gains_(band_gains_.cols == 1 ? y : x);
            for (int channel = 0; channel < 3 && left_out(y, x) == 0; ++channel) {
                ratios.at(channel).push_back((reference(y, x)[channel] + 0.5F) /
                                             (thumbnail(y, x)[channel] * band + 0.5F));
            }
        }
    }
    std::ranges::transform(ratios, channel_gains_.val, [](const auto& some) { return *quantile(some, 0.5); });
}

cv::Mat FlatField::applied_to(const cv::Mat& picture, cv::Rect area) const {
    if (area.empty() || is_neutral()) {
        return picture(area);
    }
    cv::Mat1f bands = cv::Mat1f::ones(1, 1);
    if (!band_gains_.empty()) {
        const bool by_row = band_gains_.cols == 1;
        cv::resize(band_gains_, bands, by_row ? cv::Size(1, picture.rows) : cv::Size(picture.cols, 1));
        bands = by_row ? bands.rowRange(area.y, area.br().y) : bands.colRange(area.x, area.br().x);
    }
    cv::Mat gains;
    cv::transform(bands, gains, channel_gains_);
    cv::Mat flat;
    cv::multiply(picture(area), cv::repeat(gains, area.height / gains.rows, area.width / gains.cols), flat, 1, CV_8U);
    return flat;
}

bool FlatField::is_neutral() const {
    return band_gains_.empty() && change_of_light() < 1 + least_gain;
}

bool FlatField::is_dark() const {
    return std::ranges::min(channel_gains_.val) > most_gain;
}

bool FlatField::is_far_off() const {
    return change_of_light() > relighting_gain;
}

float FlatField::change_of_light() const {
    const auto [least, most] = std::ranges::minmax(channel_gains_.val);
    return std::max(most, 1 / least);
}

cv::Scalar FlatField::adopt_light() {
    const cv::Vec3f gains = std::exchange(channel_gains_, cv::Vec3f::all(1));
    return {1 / gains[0], 1 / gains[1], 1 / gains[2]};
}

}  // namespace molus
