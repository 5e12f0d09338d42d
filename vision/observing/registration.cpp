#include "vision/observing/registration.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <opencv2/calib3d.hpp>
#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

#include "vision/detection/shrinking.h"
#include "vision/observation.h"
#include "vision/observing/thumbnail.h"

namespace molus {
namespace {

constexpr int most_corners = 60;
constexpr int fewest_inliers = 6;
constexpr int pyramid_levels = 2;
constexpr double flat_level = 128;  // The level of a texture with no detail.
constexpr double texture_gain = 6;  // Strong edges saturate, so that a wood's grain counts beside a black card.

// Of the corners that are tried. On a plain table many are noise.
constexpr double least_inlier_share = 0.15;
constexpr double doubtful_share = 0.25;
constexpr double good_share = 0.6;

// In the thumbnail's pixels.
const cv::Size flow_window(9, 9);
constexpr int bucket_side = 32;
constexpr double least_shift = 0.12;  // A smaller shift is left alone, which spares resampling.
constexpr double inlier_error = 1;
constexpr double largest_trusted_shift = 3;  // Beyond it, the flow may have locked onto a repeat of a pattern.

constexpr int search_length = 512;    // Pixels along a picture in which ORB features are sought.
constexpr Seconds search_pause{0.4};  // A search costs as much as ten frames.

/// Each pixel's brightness against its surroundings', which a shadow or another exposure hardly changes.
cv::Mat1b texture_of(const cv::Mat& picture) {
    cv::Mat1b grey;
    cv::Mat1b mean;
    cv::Mat1s ratio;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    cv::blur(grey, mean, {7, 7});
    cv::divide(grey, mean, ratio, flat_level * texture_gain, CV_16S);
    ratio.convertTo(grey, CV_8U, 1, flat_level * (1 - texture_gain));
    // A lamp's bands run along the rows or the columns, and the flow would follow them.
    for (const int dimension : {0, 1}) {
        cv::reduce(grey, mean, dimension, cv::REDUCE_AVG);
        cv::addWeighted(grey, 1, cv::repeat(mean, grey.rows / mean.rows, grey.cols / mean.cols), -1, flat_level, grey);
    }
    return grey;
}

/// The strongest of each bucket, then the second strongest, and so on. The strongest of all lie in the pool, which one
/// hand can hide.
std::vector<cv::Point2f> corners_of(const cv::Mat1b& texture) {
    std::vector<cv::Point2f> corners;
    cv::goodFeaturesToTrack(texture, corners, 0, 0.01, flow_window.width * 0.8);
    cv::Mat1i counts = cv::Mat1i::zeros(texture.rows / bucket_side + 1, texture.cols / bucket_side + 1);
    std::multimap<int, cv::Point2f> ranked;
    for (const cv::Point corner : corners) {
        ranked.emplace(counts(corner.y / bucket_side, corner.x / bucket_side)++, corner);
    }
    std::ranges::transform(ranked, corners.begin(), [](const auto& entry) { return entry.second; });
    corners.resize(std::min<std::size_t>(corners.size(), most_corners));
    return corners;
}

/// RANSAC. Empty if the points don't agree on one.
std::optional<cv::Matx33d> similarity_between(const std::vector<cv::Point2f>& from, const std::vector<cv::Point2f>& to,
                                              double error, std::vector<uchar>& inliers) {
    const cv::Mat1d fit = std::ssize(from) < fewest_inliers
                              ? cv::Mat()
                              : cv::estimateAffinePartial2D(from, to, inliers, cv::RANSAC, error, 500);
    return fit.empty() || cv::countNonZero(inliers) < fewest_inliers
               ? std::nullopt
               : std::optional(cv::Matx33d(fit(0), fit(1), fit(2), fit(3), fit(4), fit(5), 0, 0, 1));
}

/// The homography near a similarity that suits the inliers best. Features clustered in one corner don't constrain the
/// perspective, so the change is regularised.
cv::Matx33d refined(const cv::Matx33d& similarity, const std::vector<cv::Point2f>& from,
                    const std::vector<cv::Point2f>& to, const std::vector<uchar>& inliers, cv::Size size) {
    using Row = cv::Vec<double, 8>;
    const double half = std::max(size.width, size.height) / 2.0;
    const cv::Matx33d centring(1 / half, 0, -size.width / (2 * half), 0, 1 / half, -size.height / (2 * half), 0, 0, 1);
    cv::Matx<double, 8, 8> moments = cv::Matx<double, 8, 8>::eye() * 0.2;
    Row sums;
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (inliers[i] != 0) {
            const cv::Point2d p = transform_point(from[i], centring * similarity);
            const cv::Point2d off = cv::Point2d(transform_point(to[i], centring)) - p;
            const Row across(p.x, p.y, 1, 0, 0, 0, -p.x * p.x, -p.x * p.y);
            const Row down(0, 0, 0, p.x, p.y, 1, -p.x * p.y, -p.y * p.y);
            moments += across * across.t() + down * down.t();
            sums += across * off.x + down * off.y;
        }
    }
    const Row h = moments.solve(sums, cv::DECOMP_CHOLESKY);
    return centring.inv() * cv::Matx33d(1 + h[0], h[1], h[2], h[3], 1 + h[4], h[5], h[6], h[7], 1) * centring *
           similarity;
}

double mean_shift(const std::vector<cv::Point2f>& points, const cv::Matx33d& pose) {
    const auto add = [&](double sum, Pixel point) { return sum + cv::norm(transform_point(point, pose) - point); };
    return std::accumulate(points.begin(), points.end(), 0.0, add) / static_cast<double>(points.size());
}

/// From one picture to the other, however it is turned or scaled, by matching ORB features.
std::optional<cv::Matx33d> search(const cv::Mat& from, const cv::Mat& to) {
    constexpr float distinct = 0.85F;  // Lowe's ratio. It leaves out a pattern's repeats.
    const auto orb = cv::ORB::create(600, 1.25F, 4, 19, 0, 2, cv::ORB::HARRIS_SCORE, 31, 8);
    const auto describe = [&](const cv::Mat& picture, std::vector<cv::KeyPoint>& points) {
        const cv::Mat small =
            rescaled(picture, search_length / static_cast<float>(std::max(picture.cols, picture.rows)));
        cv::Mat descriptors;
        orb->detectAndCompute(texture_of(small), cv::noArray(), points, descriptors);
        for (cv::KeyPoint& point : points) {
            point.pt = transform_point(point.pt, resizing(small.size(), picture.size()));
        }
        return descriptors;
    };
    std::vector<cv::KeyPoint> from_points;
    std::vector<cv::KeyPoint> to_points;
    const cv::Mat known = describe(from, from_points);
    const cv::Mat seen = describe(to, to_points);
    if (std::min(known.rows, seen.rows) < fewest_inliers) {
        return std::nullopt;
    }
    cv::Mat1i distances;
    cv::Mat1i nearest;
    cv::batchDistance(known, seen, distances, CV_32S, nearest, cv::NORM_HAMMING, 2);
    std::vector<cv::Point2f> sources;
    std::vector<cv::Point2f> targets;
    for (int row = 0; row < known.rows; ++row) {
        if (static_cast<float>(distances(row, 0)) < distinct * static_cast<float>(distances(row, 1))) {
            sources.push_back(from_points[row].pt);
            targets.push_back(to_points[nearest(row, 0)].pt);
        }
    }
    std::vector<uchar> inliers;
    return similarity_between(sources, targets, std::max(to.cols, to.rows) / 100.0, inliers);
}

}  // namespace

void Registration::set_reference(const cv::Mat3b& settled_thumbnail) {
    reference_ = settled_thumbnail;
    texture_.release();
    is_reference_good_ = false;
}

void Registration::offer_reference(const cv::Mat3b& settled_thumbnail) {
    if (!is_reference_good_) {
        set_reference(settled_thumbnail);
    }
}

Registration::Fit Registration::track(const cv::Mat1b& texture, const std::vector<cv::Point2f>& corners,
                                      cv::Matx33d pose) const {
    constexpr int most_steps = 3;
    constexpr double worst_match = 0.7;  // The error of a patch, as a share of its contrast.
    Fit fit{pose};
    for (int step = 0; step < most_steps; ++step) {
        cv::Mat1b aligned;
        if (fit.pose == cv::Matx33d::eye() && texture.size() == texture_.size()) {
            aligned = texture;
        } else {
            cv::warpPerspective(texture, aligned, fit.pose, texture_.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                                cv::BORDER_CONSTANT, flat_level);
        }
        std::vector<cv::Point2f> flowed;
        std::vector<uchar> found;
        std::vector<float> errors;
        cv::calcOpticalFlowPyrLK(pyramid_, aligned, corners, flowed, found, errors, flow_window, pyramid_levels,
                                 {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, 8, 0.03});
        std::vector<cv::Point2f> from;
        std::vector<cv::Point2f> to;
        std::vector<double> shifts;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const cv::Mat1b patch = texture_(cv::Rect(cv::Point(corners[i]) - cv::Point(flow_window / 2), flow_window) &
                                             cv::Rect({}, texture_.size()));
            const double contrast =
                std::accumulate(patch.begin(), patch.end(), 0.0,
                                [](double sum, uchar level) { return sum + std::abs(level - flat_level); }) /
                static_cast<double>(patch.total());
            if (found[i] != 0 && errors[i] < worst_match * contrast) {
                from.push_back(corners[i]);
                to.push_back(flowed[i]);
                shifts.push_back(cv::norm(flowed[i] - corners[i]));
            }
        }
        const auto within = [&](double limit) {
            return static_cast<int>(std::ranges::count_if(shifts, [&](double shift) { return shift < limit; }));
        };
        std::vector<uchar> inliers;
        const auto similarity = 2 * within(least_shift) > std::ssize(shifts)
                                    ? std::nullopt
                                    : similarity_between(from, to, inlier_error, inliers);
        if (!similarity) {
            return {fit.pose, within(inlier_error)};
        }
        fit = {fit.pose * refined(*similarity, from, to, inliers, texture_.size()), cv::countNonZero(inliers)};
        if (2 * within(inlier_error) > std::ssize(shifts)) {
            break;
        }
    }
    return fit;
}

std::optional<cv::Matx33d> Registration::locate(const Frame& frame, const cv::Mat3b& thumbnail, const TableModel& table,
                                                const cv::Mat1b& unusable) {
    if (texture_.empty()) {
        texture_ = texture_of(reference_);
        cv::buildOpticalFlowPyramid(texture_, pyramid_, flow_window, pyramid_levels);
        corners_ = corners_of(texture_);
    }
    std::vector<cv::Point2f> corners;
    std::ranges::copy_if(corners_, std::back_inserter(corners), [&](cv::Point at) { return unusable(at) == 0; });
    // A wrong pose makes every corner seem covered or changed. Using them all lets it recover.
    const bool has_few = std::ssize(corners) < 2 * fewest_inliers;
    if (has_few) {
        corners = corners_;
    }
    const bool same_size = frame.picture.size() == table.settled.size();
    const cv::Matx33d from_frame = resizing(frame.picture.size(), thumbnail.size());
    const cv::Matx33d to_table = resizing(texture_.size(), table.settled.size());
    const auto between_thumbnails = [&](const cv::Matx33d& pose) { return from_frame * pose * to_table; };
    const cv::Matx33d start =
        same_size && table.pose == cv::Matx33d::eye() ? table.pose : between_thumbnails(table.pose);
    const cv::Mat1b texture = texture_of(thumbnail);
    Fit fit = corners.empty() ? Fit{start} : track(texture, corners, start);

    const auto has_share = [&](double share) { return fit.inliers >= share * static_cast<double>(corners.size()); };
    const Pixel middle = cv::Point(texture_.size() / 2);
    const bool doubtful =
        !has_share(doubtful_share) ||
        cv::norm(transform_point(middle, fit.pose) - transform_point(middle, start)) > largest_trusted_shift;
    if (doubtful && !corners.empty() && (!searched_at_ || frame.time - *searched_at_ >= search_pause)) {
        searched_at_ = frame.time;
        if (const auto pose = search(table.settled, frame.picture)) {
            const Fit other = track(texture, corners, between_thumbnails(*pose));
            fit = other.inliers > fit.inliers ? other : fit;
        }
    }
    is_reference_good_ = fit.inliers >= 2 * fewest_inliers && has_share(good_share);
    if (fit.inliers < fewest_inliers || !has_share(least_inlier_share)) {
        return has_few && same_size ? std::optional(table.pose) : std::nullopt;
    }
    // Snaps back to the identity once the fit is within noise of it.
    if (same_size && mean_shift(corners, fit.pose) < least_shift) {
        return cv::Matx33d::eye();
    }
    const cv::Matx33d pose = from_frame.inv() * fit.pose * to_table.inv();
    return fit.pose == start ? table.pose : pose * (1 / pose(2, 2));
}

}  // namespace molus
