#include "vision/observing/arms.h"

#include <algorithm>
#include <map>

#include "calibration/contours.h"

namespace molus {
namespace {

// In stone diameters.
constexpr double narrowest_gap = 2.5;  // Along the edge, between two arms. Fingers are closer.
constexpr double farthest_step = 14;   // Of an entry between two frames. Less loses a swinging arm.
constexpr double restless = 0.8;       // A tip that strays less is resting, or only drumming.

constexpr Seconds blink{0.3};    // For which a blurred hand may be lost.
constexpr Seconds glitch{0.15};  // For which a resting arm may seem to move.
constexpr Seconds coming_to_rest{0.6};

struct Outline {
    Pixel entry;
    Pixel tip;
    Pixel bulk;              ///< Its centre of area.
    bool entangled = false;  ///< With another arm, so the tip may be that one's.
};

/// One for each stretch of the picture's edge that the blob lies on, or for its point nearest the edge.
std::vector<cv::Point2f> entries_of(const std::vector<cv::Point>& contour, const ThumbnailScale& scale) {
    const auto depth = [&](cv::Point at) {
        return std::min({at.x, at.y, scale.size().width - 1 - at.x, scale.size().height - 1 - at.y});
    };
    const int least = depth(std::ranges::min(contour, {}, depth));
    std::vector<cv::Point> rim;
    std::ranges::copy_if(contour, std::back_inserter(rim), [&](cv::Point at) { return depth(at) <= least + 1; });
    std::vector<int> labels;
    const int count = cv::partition(
        rim, labels, [&](cv::Point a, cv::Point b) { return cv::norm(a - b) < narrowest_gap * scale.diameter(); });
    std::vector<cv::Point2f> entries(count);
    for (std::size_t i = 0; i < rim.size(); ++i) {
        entries[labels[i]] += cv::Point2f(rim[i]) / static_cast<float>(std::ranges::count(labels, labels[i]));
    }
    return entries;
}

std::vector<Outline> outlines_in(const Occlusion& occlusion, const ThumbnailScale& scale) {
    constexpr std::size_t most_entries = 4;  // More is no tangle of arms, but a picture in upheaval.
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(occlusion.cover(), contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    struct Body {
        std::vector<cv::Point> contour;
        cv::Point3d moments;
    };
    std::map<int, Body> bodies;
    for (const auto& contour : contours) {
        if (const cv::Moments moments = cv::moments(contour);
            moments.m00 > 0 && 3 * moments.m00 <= scale.size().area()) {
            Body& body = bodies[occlusion.bodies()(contour[0])];
            std::ranges::copy(contour, std::back_inserter(body.contour));
            body.moments += {moments.m10, moments.m01, moments.m00};
        }
    }
    std::vector<Outline> outlines;
    for (const auto& [number, body] : bodies) {
        const auto& [contour, moments] = body;
        const Pixel bulk = scale.to_picture(cv::Point2d(moments.x, moments.y) / moments.z);
        const std::vector<cv::Point2f> entries = entries_of(contour, scale);
        const cv::Point tip = std::ranges::max(contour, {}, [&](cv::Point2f at) {
            return cv::norm(std::ranges::min(entries, {}, [&](cv::Point2f entry) { return cv::norm(entry - at); }) -
                            at);
        });
        for (std::size_t i = 0; i < entries.size() && entries.size() <= most_entries; ++i) {
            outlines.push_back(
                {cv::Point(scale.to_picture(entries[i])), cv::Point(scale.to_picture(tip)), bulk, entries.size() > 1});
        }
    }
    return outlines;
}

}  // namespace

std::vector<Arm> ArmTracks::update(const Occlusion& occlusion, const ThumbnailScale& scale, Seconds time) {
    const double diameter = 2 * scale.stone_radius();
    std::erase_if(tracks_, [&](const Track& track) {
        // A resting arm is lost for as long as a passing one joins its outline.
        return time - track.seen > (track.seen == updated_ || !track.arm.moving ? longest_step : blink);
    });
    updated_ = time;
    std::vector<Outline> outlines = outlines_in(occlusion, scale);
    const auto step_to = [&](const Outline& outline, const Track& track) {
        return track.seen == time ? std::numeric_limits<double>::max() : cv::norm(outline.entry - track.arm.entry);
    };
    const auto nearest_track = [&](const Outline& outline) {
        const auto track =
            std::ranges::min_element(tracks_, {}, [&](const Track& one) { return step_to(outline, one); });
        return track != tracks_.end() && step_to(outline, *track) < farthest_step * diameter ? &*track : nullptr;
    };
    // The surest matches first, so that a resting arm keeps its track as another passes.
    std::ranges::sort(outlines, {}, [&](const Outline& outline) {
        const Track* track = nearest_track(outline);
        return track != nullptr ? step_to(outline, *track) : std::numeric_limits<double>::max();
    });
    std::vector<Arm> arms;
    for (const Outline& outline : outlines) {
        Track* track = nearest_track(outline);
        if (track == nullptr) {
            track = &tracks_.emplace_back(Track{{++last_id_, outline.entry, outline.tip, true}, outline.tip, time});
        }
        // A passing hand, or the stone that it leaves, may join the outline of one that rests.
        const double shift = cv::norm(outline.entry - track->rest.entry) / diameter;
        const bool lies_still =
            time - track->rested < coming_to_rest &&
            (outline.entangled ? shift < narrowest_gap
                               : shift < restless && cv::norm(outline.bulk - track->bulk) < restless / 2 * diameter);
        track->arm.entry = outline.entry;
        const bool kept = lies_still || time - track->rested < glitch;
        track->arm.tip = kept ? track->rest.tip : outline.tip;
        if (cv::norm(track->arm.tip - track->resting_at) > restless * diameter) {
            track->resting_at = track->arm.tip;
            track->moved = time;
        }
        track->arm.moving = time - track->moved < coming_to_rest;
        if (!track->arm.moving && !kept) {
            track->rest = track->arm;
            track->bulk = outline.bulk;
        }
        track->rested = lies_still || (!track->arm.moving && !kept) ? time : track->rested;
        track->seen = time;
        arms.push_back(track->arm);
    }
    return arms;
}

}  // namespace molus
