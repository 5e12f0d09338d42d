#include "vision/lookout/worker.h"

#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

constexpr double travel_per_frame = 3;  // Stone diameters. Less loses a quick hand; more jumps to another.

// In seconds.
constexpr float net_blink = 0.35F;  // The net may lose a blurred hand for this long.
constexpr float resting_time = 1;   // A hand that lay somewhere this long before the work began is not doing it.

constexpr double own_share = 0.9;      // Of a resting place, under the reaching arm: it was that arm's own.
constexpr double resting_share = 0.7;  // Of a hand, at a resting place: it is resting.

}  // namespace

Worker::Worker(ThumbnailScale scale, const cv::Mat1b& hands)
    : scale_(scale),
      mask_(cv::Mat1b::zeros(scale.size())),
      last_covered_(scale.size(), long_ago),
      last_bare_(scale.size(), 0.F) {
    last_bare_.setTo(long_ago, hands);
}

cv::Mat1b Worker::resting_places() const {
    return last_bare_ < work_began_.value_or(now_) - resting_time;
}

cv::Mat1b Worker::visitors(const cv::Mat1b& hands) const {
    const cv::Mat1b resting = scale_.grown(resting_places(), fingers_reach) & hands;
    if (cv::countNonZero(resting) == 0) {
        return hands;
    }
    cv::Mat1i labels;
    const int count = cv::connectedComponents(hands, labels);
    cv::Mat1b visiting = cv::Mat1b::zeros(hands.size());
    for (int label = 1; label < count; ++label) {
        const cv::Mat1b blob = labels == label;
        // Drumming fingers stray from where their palm rests.
        if (cv::countNonZero(blob & resting) < resting_share * cv::countNonZero(blob)) {
            visiting |= blob;
        }
    }
    return visiting;
}

void Worker::wake(const cv::Mat1b& reaching) {
    const cv::Mat1b rested = resting_places();
    if (cv::countNonZero(rested & reaching) == 0) {
        return;
    }
    const cv::Mat1b arm = scale_.grown(reaching, 1);
    cv::Mat1i labels;
    const int count = cv::connectedComponents(rested, labels);
    for (int label = 1; label < count; ++label) {
        const cv::Mat1b place = labels == label;
        if (cv::countNonZero(place & arm) >= own_share * cv::countNonZero(place)) {
            last_bare_.setTo(now_, place);
        }
    }
}

void Worker::follow(const cv::Mat1b& hands, const cv::Mat1b& seen_by_net, float now) {
    now_ = now;
    last_covered_.setTo(now_, scale_.grown(hands | seen_by_net, 0.5));
    last_bare_.setTo(now_, last_covered_ < now_ - net_blink);
    if (in_view_) {
        mask_ = parts_touching(visitors(hands), scale_.grown(mask_, travel_per_frame));
        in_view_ = cv::countNonZero(mask_) > 0;
    }
    has_reached_ = has_reached_ && in_view_;
}

void Worker::note_work(const cv::Mat1b& hands, std::span<const Pixel> spots) {
    // Only as it arrives: later its arm may swing across anybody's hand.
    const cv::Mat1b reaching = parts_touching(hands, scale_.discs_about(spots, fingers_reach));
    if (!has_reached_ && cv::countNonZero(reaching) > 0) {
        wake(reaching);
        has_reached_ = true;
    }
    mask_ |= parts_touching(visitors(hands), scale_.discs_about(spots, work_reach));
    in_view_ = cv::countNonZero(mask_) > 0;
    if (in_view_ && !work_began_) {
        work_began_ = now_;
    }
}

void Worker::release() {
    mask_ = cv::Mat1b::zeros(scale_.size());
    in_view_ = false;
    has_reached_ = false;
    work_began_.reset();
}

}  // namespace molus
