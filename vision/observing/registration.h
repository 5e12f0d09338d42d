#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "calibration/table_model.h"
#include "vision/frame.h"

namespace molus {

/// Finds the homography from the table's pictures to each frame. It covers camera shake, drift, zoom, rotation and a
/// change of resolution. On a plain table the stones are the features.
///
/// Corners of the settled thumbnail are tracked by optical flow. Where that fails, ORB matches give a new start.
class Registration {
public:
    void set_reference(const cv::Mat3b& settled_thumbnail);
    /// Replaces the reference only if the present one no longer matches well. A new one is made of registered frames,
    /// so each replacement adds their error to the pose.
    void offer_reference(const cv::Mat3b& settled_thumbnail);

    /// Nothing if the table can't be found in the frame. Features under `unusable`, a mask of the reference, are left
    /// out while enough others remain. A table with too few features is taken to lie where it did.
    [[nodiscard]] std::optional<cv::Matx33d> locate(const Frame& frame, const cv::Mat3b& thumbnail,
                                                    const TableModel& table, const cv::Mat1b& unusable);

private:
    struct Fit {
        cv::Matx33d pose;  ///< Between the thumbnails.
        int inliers = 0;
    };

    [[nodiscard]] Fit track(const cv::Mat1b& texture, const std::vector<cv::Point2f>& corners, cv::Matx33d pose) const;

    cv::Mat3b reference_;
    cv::Mat1b texture_;  ///< Of the reference. It and the rest are made when first needed.
    std::vector<cv::Mat> pyramid_;
    std::vector<cv::Point2f> corners_;
    bool is_reference_good_ = false;  ///< By how well it matched the last frame.
    std::optional<Seconds> searched_at_;
};

}  // namespace molus
