#include "vision/lookout/bare_table.h"

#include <opencv2/core.hpp>

namespace molus {

Change BareTable::compare(const cv::Mat3b& thumbnail) {
    Change change = change_between(table_, thumbnail);
    table_ = change.relit;
    if (cv::countNonZero(change.any) > 0) {
        const cv::Mat1b uncovered = change.any & ~plainly_different(underneath_, thumbnail);
        // The layers change places, since a passing hand can match the lower one by chance.
        table_.copyTo(underneath_, uncovered);
        thumbnail.copyTo(table_, uncovered);
        change.any.setTo(0, uncovered);
        change.solid.setTo(0, uncovered);
    }
    return change;
}

void BareTable::learn(const cv::Mat3b& thumbnail, const cv::Mat1b& settled) {
    constexpr int drifts_while_fresh = 12;
    table_.copyTo(underneath_, settled & (fresh_ == 0));
    fresh_.setTo(drifts_while_fresh, settled);
    thumbnail.copyTo(table_, settled);
}

void BareTable::drift(const cv::Mat3b& thumbnail, const cv::Mat1b& unchanged) {
    fresh_ -= 1;
    cv::Mat3b step;
    cv::min(cv::Mat(thumbnail - table_), cv::Scalar::all(1), step);
    cv::add(table_, step, table_, unchanged);
    cv::min(cv::Mat(table_ - thumbnail), cv::Scalar::all(1), step);
    cv::subtract(table_, step, table_, unchanged);
}

}  // namespace molus
