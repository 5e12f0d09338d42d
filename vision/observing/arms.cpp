#include "vision/observing/arms.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

using Blob = ArmTracker::Blob;

// In stone diameters.
constexpr double narrowest_gap = 2.5;     // Along the edge, between two arms. Fingers are closer.
constexpr double farthest_step = 14;      // Of an arm's entry point per frame. Less loses a swinging arm.
constexpr double least_tip_motion = 0.8;  // A tip that moves less counts as still.
constexpr double finger_area = 3;         // Square diameters of motion that are ignored beside a resting arm.

constexpr double still_share = 0.8;      // Of a resting arm's mask, which stays covered.
constexpr Seconds longest_dropout{0.3};  // For which a blurred hand may be lost.
constexpr Seconds longest_merge{2};      // For which two arms share one outline.
constexpr Seconds time_to_rest{0.6};

double share_in(const cv::Mat1b& mask, const cv::Mat1b& other) {
    return cv::countNonZero(mask & other) / std::max(1.0, static_cast<double>(cv::countNonZero(mask)));
}

/// One blob for each stretch of the picture's edge that the mask touches, or else for its point nearest the edge.
std::vector<Blob> blobs_of(const cv::Mat1b& mask, const ThumbnailScale& scale) {
    std::vector<cv::Point> points;
    cv::findNonZero(mask, points);
    const auto depth = [&](cv::Point at) { return std::min({at.x, at.y, mask.cols - 1 - at.x, mask.rows - 1 - at.y}); };
    const int least = depth(std::ranges::min(points, {}, depth));
    std::vector<cv::Point> rim;
    std::ranges::copy_if(points, std::back_inserter(rim), [&](cv::Point at) { return depth(at) == least; });
    std::vector<int> labels;
    std::vector<Blob> blobs(cv::partition(
        rim, labels, [&](cv::Point a, cv::Point b) { return cv::norm(a - b) < narrowest_gap * scale.diameter(); }));
    for (std::size_t i = 0; i < rim.size(); ++i) {
        blobs[labels[i]].entry += cv::Point2f(rim[i]) / static_cast<float>(std::ranges::count(labels, labels[i]));
    }
    const cv::Point tip = std::ranges::max(points, {}, [&](cv::Point2f at) {
        float nearest = std::numeric_limits<float>::max();
        for (const Blob& blob : blobs) {
            nearest = std::min(nearest, (blob.entry - at).dot(blob.entry - at));
        }
        return nearest;
    });
    for (Blob& blob : blobs) {
        blob = {mask, blob.entry, tip, least < scale.diameter()};
    }
    return blobs;
}

}  // namespace

std::vector<Blob> ArmTracker::moving_blobs(const cv::Mat1b& cover, const ThumbnailScale& scale, Seconds time) {
    std::vector<Blob> blobs;
    for (const cv::Mat1b& body : components_of(cover, scale)) {
        std::vector<Track*> resting;
        cv::Mat1b rest = body.clone();
        for (Track& track : tracks_) {
            if (track.apart == track.seen && updated_ - track.moved >= time_to_rest &&
                share_in(track.blob.mask, body) > still_share) {
                resting.push_back(&track);
                rest &= ~scale.dilated(track.blob.mask, fragment_gap);
            }
        }
        const bool has_motion = resting.empty() || scale.area_of(rest) > finger_area;
        std::vector<Blob> others = has_motion ? blobs_of(rest, scale) : std::vector<Blob>{};
        const auto was_passing = [&](const Track& track) {
            return std::ranges::count(resting, &track) == 0 && cv::countNonZero(track.blob.mask & rest) > 0;
        };
        // A moving part that doesn't reach the picture's edge belongs to the resting arm.
        if (has_motion && !resting.empty() && !others[0].reaches_edge && std::ranges::none_of(tracks_, was_passing)) {
            resting.clear();
            others = blobs_of(body, scale);
        }
        std::ranges::for_each(resting, [&](Track* track) { track->seen = track->apart = time; });
        std::ranges::move(others, std::back_inserter(blobs));
    }
    return blobs;
}

void ArmTracker::associate(const std::vector<Blob>& blobs, const ThumbnailScale& scale, Seconds time) {
    struct Match {
        double cost;
        std::size_t track;
        std::size_t blob;
        bool overlaps;
    };
    std::vector<Match> matches;
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
        for (std::size_t blob = 0; tracks_[track].seen < time && blob < blobs.size(); ++blob) {
            const Blob& before = tracks_[track].blob;
            const double step = cv::norm(before.entry - blobs[blob].entry) / scale.diameter() / farthest_step;
            const double overlap = share_in(before.mask, blobs[blob].mask);
            if (step < 1 || overlap > 0) {
                matches.push_back({step - overlap, track, blob, step < 1 && overlap > 0});
            }
        }
    }
    std::ranges::sort(matches, {}, &Match::cost);
    std::vector<bool> taken(blobs.size());
    // The second pass lets an unmatched arm share a blob, since two arms' masks can merge.
    for (const bool sharing : {false, true}) {
        for (const Match& match : matches) {
            Track& track = tracks_[match.track];
            if (track.seen < time && (sharing ? match.overlaps && track.is_arm : !taken[match.blob])) {
                taken[match.blob] = true;
                track.apart = sharing ? track.apart : time;
                track.blob = blobs[match.blob];
                track.seen = time;
            }
        }
    }
    for (std::size_t blob = 0; blob < blobs.size(); ++blob) {
        if (!taken[blob]) {
            tracks_.push_back({++last_id_, blobs[blob], blobs[blob].tip, time, time, time, blobs[blob].reaches_edge});
        }
    }
}

void ArmTracker::warp(const cv::Matx33d& map, cv::Size size) {
    for (Track& track : tracks_) {
        // Into a new mask, since tracks can share one.
        cv::Mat1b mask;
        cv::warpPerspective(track.blob.mask, mask, map, size, cv::INTER_NEAREST);
        track.blob.mask = mask;
        for (cv::Point2f* point : {&track.blob.entry, &track.blob.tip, &track.resting_at}) {
            *point = transform_point(*point, map);
        }
    }
}

std::vector<Arm> ArmTracker::update(const cv::Mat1b& cover, const ThumbnailScale& scale, Seconds time) {
    std::erase_if(tracks_, [&](const Track& track) {
        return time - track.seen > (track.seen == updated_ ? longest_step : longest_dropout) ||
               time - track.apart > longest_merge || track.blob.mask.size() != cover.size();
    });
    if (cv::countNonZero(cover) > 0) {
        associate(moving_blobs(cover, scale, time), scale, time);
    }
    updated_ = time;
    std::vector<Arm> arms;
    for (Track& track : tracks_) {
        const double tip_motion = cv::norm(track.blob.tip - track.resting_at) / scale.diameter();
        track.is_arm = track.is_arm || track.blob.reaches_edge || tip_motion > farthest_step / 3;
        if (track.is_arm && tip_motion > least_tip_motion) {
            track.resting_at = track.blob.tip;
            track.moved = time;
        }
        if (track.seen == time && track.is_arm) {
            arms.push_back({track.id, cv::Point(scale.to_picture(track.blob.entry)),
                            cv::Point(scale.to_picture(track.blob.tip)), time - track.moved < time_to_rest});
        }
    }
    return arms;
}

}  // namespace molus
