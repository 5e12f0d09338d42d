#include "vision/pictures/banding.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/observing/flat_field.h"

namespace molus {
namespace {

cv::Mat1f log_rows_of(const cv::Mat& thumbnail) {
    const cv::Size strips_and_rows(4, 48);
    cv::Mat grey;
    cv::cvtColor(thumbnail, grey, cv::COLOR_BGR2GRAY);
    grey.convertTo(grey, CV_32F, 1, 16);  // The offset keeps the noise of black from counting.
    cv::Mat1f rows;
    cv::resize(grey, rows, strips_and_rows, 0, 0, cv::INTER_AREA);
    cv::log(rows, rows);
    return rows;
}

/// Whether brightness rose and fell by turns down the picture, and alike all across it. A hand or a shadow changes
/// some strips only, and exposure changes all rows alike.
bool changed_in_bands(const cv::Mat1f& change) {
    constexpr float least_depth = 0.012F;  // As a share of the brightness: fainter bands trouble nobody.
    cv::Mat1f across;
    cv::reduce(change, across, 1, cv::REDUCE_AVG);
    const cv::Mat1f disagreement = change - cv::repeat(across, 1, change.cols);
    across -= cv::mean(across);
    const double depth = cv::norm(across) / std::sqrt(across.total());
    return swings_in(across, least_depth) >= 2 && cv::norm(disagreement) / std::sqrt(disagreement.total()) < depth / 2;
}

}  // namespace

void BandingMeter::add(const cv::Mat& thumbnail, Seconds time) {
    // Frames a tenth of a second apart are nearly in step with the lamp, so its bands can take seconds to move.
    constexpr Seconds memory{3};
    std::erase_if(samples_, [&](const Sample& sample) { return time - sample.time > memory; });
    Sample latest{time, log_rows_of(thumbnail)};
    latest.banded = std::ranges::any_of(
        samples_, [&](const Sample& earlier) { return changed_in_bands(latest.log_rows - earlier.log_rows); });
    samples_.push_back(std::move(latest));
    // Slow to begin and slow to end, so that the advice does not blink.
    const auto banded = std::ranges::count_if(samples_, &Sample::banded);
    const bool long_enough = time - samples_.front().time > memory / 2;
    sees_bands_ = sees_bands_ ? banded > 0 : long_enough && 2 * banded > std::ssize(samples_);
}

}  // namespace molus
