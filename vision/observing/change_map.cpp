#include "vision/observing/change_map.h"

#include <algorithm>
#include <limits>
#include <opencv2/imgproc.hpp>
#include <utility>

namespace molus {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

constexpr double possible_logit = -2;
constexpr double confident_cover_logit = 2.5;
constexpr double least_confident_share = 0.05;  // Of a real cover that exceeds that logit, if only at the cuff.
constexpr Seconds faint_cover_timeout{1.5};
constexpr Seconds faint_hand_timeout{20};

// In square stone diameters.
constexpr double least_fingertip = 0.7;  // At the picture's edge.
constexpr double least_cover = 3;        // Elsewhere. Less is a stone or two.

constexpr double fingers_reach = 1.5;  // Diameters. A stone can be placed this far from what shows of the hand.

cv::Mat1b without_specks(const cv::Mat1b& mask, const ThumbnailScale& scale) {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    const cv::Rect inside(1, 1, mask.cols - 2, mask.rows - 2);
    cv::Mat1b kept = mask.clone();
    for (int index = 0; index < std::ssize(outlines); ++index) {
        const cv::Rect box = cv::boundingRect(outlines[index]);
        const double least = (box & inside) == box ? least_cover : least_fingertip;
        if (cv::contourArea(outlines[index]) < least * scale.diameter() * scale.diameter()) {
            cv::drawContours(kept, outlines, index, 0, cv::FILLED);
        }
    }
    return kept;
}

}  // namespace

ChangeMap::ChangeMap(cv::Size size)
    : cover_logits_(cv::Mat1f::zeros(size)),
      cover_(cv::Mat1b::zeros(size)),
      cover_before_(cover_.clone()),
      moving_(cover_.clone()),
      changed_(cover_.clone()),
      last_touched_(size, long_ago.count()),
      last_uncovered_(size, long_ago.count()),
      last_unchanged_(size, long_ago.count()),
      first_changed_(size, never) {}

void ChangeMap::set(const Segmentation& segmentation, const ThumbnailScale& scale) {
    const cv::Mat1b marked = segmentation.cover > 0;
    cover_logits_ = segmentation.cover;
    cover_ = without_specks(marked, scale);
    changed_ = ((segmentation.change > 0) | marked) & ~cover_;
    is_new_ = true;
}

void ChangeMap::advance(Seconds time, Seconds step, const ThumbnailScale& scale) {
    if (step > longest_step) {
        last_touched_.setTo(time.count());
    }
    if (cv::countNonZero(cover_) > 0 || step > quickest_reach) {
        last_touched_.setTo(
            time.count(), scale.dilated(step > quickest_reach ? cv::Mat1b(cover_ | changed_) : cover_, fingers_reach));
    }
    last_uncovered_.setTo(time.count(), ~(cover_ & cover_before_));
    // The outline of a cover at rest flickers by a pixel.
    cv::morphologyEx(cover_ ^ std::exchange(cover_before_, cover_), moving_, cv::MORPH_OPEN, cv::Mat1b::ones(2, 2));
    for (std::size_t i = 0; is_new_ && i < cover_.total(); ++i) {
        if (changed_.data[i] != 0) {
            first_changed_[0][i] = std::min(first_changed_[0][i], time.count());
        } else if (cover_.data[i] == 0) {
            first_changed_[0][i] = never;
            last_unchanged_[0][i] = time.count();
        }
    }
    is_new_ = false;
}

cv::Mat1b ChangeMap::possible_cover() const {
    return cover_ | ((cover_logits_ > possible_logit) & ~changed_);
}

cv::Mat1b ChangeMap::lasting_cover(Seconds now, bool awaits_hand, const ThumbnailScale& scale) const {
    cv::Mat1b kept = possible_cover();
    for (const cv::Mat1b& part : components_of(cover_, scale)) {
        const int area = cv::countNonZero(part);
        const cv::Size extent = cv::boundingRect(part).size();
        // A shadow can reach right across the picture, and an arm does not.
        const bool may_be_hand = awaits_hand && extent.width < part.cols && extent.height < part.rows;
        const Seconds still_since = now - (may_be_hand ? faint_hand_timeout : faint_cover_timeout);
        if (2 * cv::countNonZero(part & (last_uncovered_ < still_since.count())) > area &&
            cv::countNonZero(part & (cover_logits_ > confident_cover_logit)) < least_confident_share * area) {
            kept &= ~scale.dilated(part, 2);
        }
    }
    return kept;
}

double ChangeMap::cover_logit(cv::Point at, int reach) const {
    const cv::Rect near =
        cv::Rect(at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1) & cv::Rect({}, cover_.size());
    double highest = 0;
    cv::minMaxLoc(cover_logits_(near), nullptr, &highest);
    return cv::countNonZero(cover_(near)) > 0 ? highest : std::min(highest, 0.0);
}

}  // namespace molus
