#include "vision/observing/recall.h"

#include <opencv2/core.hpp>

namespace molus {
namespace {

constexpr std::size_t most_shots = 100;  // About ten seconds of moving hands. More takes more memory.
constexpr double changed_look = 1.3;     // Of `novelty`, which a thumbnail blurs.

}  // namespace

void Recall::add(const cv::Mat3b& thumbnail, const cv::Mat1b& cover, Seconds time) {
    if (!shots_.empty() && shots_.back().thumbnail.data == thumbnail.data) {
        shots_.back().cover = cover;
        shots_.back().until = time;
        return;
    }
    shots_.push_back({thumbnail, cover, time, time});
    if (shots_.size() > most_shots) {
        shots_.pop_front();
    }
}

std::optional<Recall::Interval> Recall::last_change(cv::Point2f centre, float radius) const {
    const Patch now(shots_.back().thumbnail, centre, radius);
    const int reach = cvCeil(1.6F * radius);
    const cv::Rect area =
        cv::Rect(cv::Point(centre) - cv::Point(reach, reach), cv::Size(2 * reach + 1, 2 * reach + 1)) &
        cv::Rect({}, shots_.back().cover.size());
    Seconds as_now = shots_.back().from;
    // One odd shot is a passing hand that went unnoticed, if the one before it looks as the place does now.
    std::optional<Interval> change;
    int unlike = 0;
    for (auto shot = shots_.rbegin() + 1; shot != shots_.rend() && unlike < 3 && !area.empty(); ++shot) {
        if (cv::countNonZero(shot->cover(area)) > 0) {
            continue;
        }
        if (const Patch then(shot->thumbnail, centre, radius); novelty(then, now) < changed_look) {
            as_now = shot->from;
            change.reset();
            unlike = 0;
        } else {
            change = change.value_or(Interval{shot->until, as_now, then});
            unlike += shot->until - shot->from > Seconds(0.3) ? 3 : 1;
        }
    }
    return change;
}

}  // namespace molus
