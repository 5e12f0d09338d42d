#include "vision/observing/relighting.h"

#include <opencv2/imgproc.hpp>

#include "vision/detection/shrinking.h"

namespace molus {
namespace {

/// The numerator or denominator of a normalised convolution. Wider kernels matter only where narrower ones are empty.
cv::Mat3f spread(const cv::Mat3f& cells) {
    cv::Mat3f wider = cells.clone();
    cv::Mat3f sum = cells + cv::Scalar::all(1e-3);
    for (const auto& [side, weight] : {std::pair(5, 0.1), {13, 0.01}, {41, 0.001}}) {
        cv::blur(wider, wider, {side, side});
        sum += wider * weight;
    }
    return sum;
}

/// From the older picture's light to the frame's, for each pixel of the thumbnail.
cv::Mat3f gains_between(const cv::Mat3b& older, const cv::Mat3b& frame, const cv::Mat1b& hidden, double diameter) {
    const auto cells_of = [&](const cv::Mat3b& picture) {
        cv::Mat3f cells = make_thumbnail(picture);
        cells.setTo(0, hidden);
        cv::resize(cells, cells, {}, 2 / diameter, 2 / diameter, cv::INTER_AREA);
        return cells;
    };
    const cv::Mat3f before = cells_of(older);
    const cv::Mat3f spread_before = spread(before);
    // The median leaves out a stone that only one picture shows. The second pass undoes what that spread into a gap.
    cv::Mat3f gains;
    cv::medianBlur(spread(cells_of(frame)) / spread_before, gains, 5);
    cv::medianBlur(spread(before.mul(gains)) / spread_before, gains, 5);
    cv::resize(gains, gains, hidden.size());
    return gains;
}

}  // namespace

cv::Mat3b with_relit_parts(const cv::Mat3b& frame, const cv::Mat3b& older, const cv::Mat1b& kept,
                           const cv::Mat1b& hidden, const ThumbnailScale& scale) {
    cv::Mat3b result = frame.clone();
    const std::vector<cv::Rect> boxes = scale.boxes_about(hidden, 1);
    const cv::Mat3f gains = boxes.empty() ? cv::Mat3f() : gains_between(older, frame, hidden, scale.diameter());
    for (const cv::Rect box : boxes) {
        const cv::Rect area = scale.to_picture(box);
        cv::Mat3f enlarged;
        cv::Mat3b relit;
        cv::resize(gains(box), enlarged, area.size());
        cv::multiply(older(area), enlarged, relit, 1, CV_8U);
        relit.copyTo(result(area), kept(area));
    }
    return result;
}

}  // namespace molus
