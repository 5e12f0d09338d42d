#include "vision/lookout/hands.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace molus {
namespace {

constexpr double sleeve_reach = 1.5;     // Stone diameters from a suspected hand, within which a change is its own.
constexpr double least_hand_area = 0.8;  // Square diameters. Less follows a fingertip at the edge, and noise too.

// In seconds. What the net does not take for a hand becomes part of the table once it has lain still this long.
constexpr float strange_patience = 0.8F;
constexpr float worker_patience = 6;
constexpr float settling_time = 0.3F;
constexpr float shadow_patience = 1.5F;
constexpr float drift_pause = 0.3F;  // For each level of 255.

// Of the net's odds. A possible hand counts only where the picture has changed.
constexpr double likely_hand = 0.5;
constexpr double possible_hand = 0.15;

cv::Mat1f hand_odds(const CoverMap& cover, const ThumbnailScale& scale) {
    if (cover.odds.empty()) {
        return cv::Mat1f::zeros(scale.size());
    }
    const double across = cover.area.width * scale.factor() / cover.odds.cols;
    const double down = cover.area.height * scale.factor() / cover.odds.rows;
    const cv::Matx23d placing(across, 0, cover.area.x * scale.factor() + (across - 1) / 2,  //
                              0, down, cover.area.y * scale.factor() + (down - 1) / 2);
    cv::Mat1f odds;
    cv::warpAffine(cover.odds, odds, placing, scale.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return odds;
}

int contrast_at(const cv::Mat3b& picture, cv::Point at) {
    const auto level = [&](int dx, int dy) {
        return cv::Vec3i(
            picture(std::clamp(at.y + dy, 0, picture.rows - 1), std::clamp(at.x + dx, 0, picture.cols - 1)));
    };
    return static_cast<int>(cv::norm(level(1, 0) - level(-1, 0), cv::NORM_L1) +
                            cv::norm(level(0, 1) - level(0, -1), cv::NORM_L1));
}

}  // namespace

Hands::Hands(ThumbnailScale scale, const cv::Mat3b& thumbnail, const CoverMap& cover, Seconds time)
    : scale_(scale),
      start_(time),
      now_(time),
      bare_table_(thumbnail),
      net_(hand_odds(cover, scale) > likely_hand),
      suspected_(net_.clone()),
      confirmed_(cv::Mat1b::zeros(scale.size())),
      carried_over_(cv::Mat1b::zeros(scale.size())),
      settled_hands_(cv::Mat1b::zeros(scale.size())),
      mask_(cv::Mat1b::zeros(scale.size())),
      last_moved_(scale.size(), long_ago),
      last_touched_(scale.size(), long_ago),
      worker_(scale, net_) {}

cv::Mat1b Hands::hands_among(const cv::Mat1b& candidates, const cv::Mat3b& thumbnail, const cv::Mat3b& bare) const {
    struct Blob {
        int area = 0;
        int confirmed = 0;
        int suspected = 0;
        int working = 0;
        int outline_now = 0;
        int outline_before = 0;
        bool at_edge = false;
        float last_moved = long_ago;
    };
    cv::Mat1b inner;
    cv::erode(candidates, inner, {});
    cv::Mat1i labels;
    std::vector<Blob> blobs(cv::connectedComponents(candidates, labels));
    for (int y = 0; y < labels.rows; ++y) {
        for (int x = 0; x < labels.cols; ++x) {
            if (labels(y, x) != 0) {
                Blob& blob = blobs[labels(y, x)];
                ++blob.area;
                blob.confirmed += confirmed_(y, x) & 1;
                blob.suspected += suspected_(y, x) & 1;
                blob.working += worker_.mask()(y, x) & 1;
                if (inner(y, x) == 0) {
                    blob.outline_now += contrast_at(thumbnail, {x, y});
                    blob.outline_before += contrast_at(bare, {x, y});
                }
                blob.at_edge |= x == 0 || y == 0 || x == labels.cols - 1 || y == labels.rows - 1;
                blob.last_moved = std::max(blob.last_moved, last_moved_(y, x));
            }
        }
    }
    const double least_area = least_hand_area * scale_.diameter() * scale_.diameter();
    const auto is_hand = [&](const Blob& blob) {
        // Only at the edge can little of a hand show.
        const double least = blob.at_edge ? least_area : 4 * least_area;
        if (blob.area < least || blob.confirmed >= (blob.at_edge ? 1 : least)) {
            return blob.area >= least;
        }
        const bool half_seen = blob.suspected >= least;
        const bool working = 2 * blob.working > blob.area;
        // An outline that the bare table has and the picture has not is of something that has gone.
        const bool ghost =
            !half_seen && clock() - blob.last_moved > settling_time && 3 * blob.outline_now < 2 * blob.outline_before;
        return !ghost && (blob.at_edge || half_seen || (working && blob.area >= 2 * least)) &&
               clock() - blob.last_moved < (working ? worker_patience : strange_patience);
    };
    std::vector<uchar> verdicts(blobs.size());
    std::ranges::transform(blobs, verdicts.begin(), [&](const Blob& blob) { return is_hand(blob) ? 255 : 0; });
    cv::Mat1b hands(labels.size());
    for (int i = 0; i < static_cast<int>(labels.total()); ++i) {
        hands(i) = verdicts[labels(i)];
    }
    return hands;
}

void Hands::learn_bare_table(const cv::Mat3b& thumbnail, const Change& change) {
    if (clock() - drifted_at_ >= drift_pause) {
        bare_table_.drift(thumbnail, ~change.any);
        drifted_at_ = clock();
    }
    if (cv::countNonZero(change.any) > 0) {
        const cv::Mat1b shadow = change.any & ~change.solid;
        const cv::Mat1b beside_hands = parts_touching(change.any | mask_, mask_);
        const cv::Mat1b of_hands = mask_ | (beside_hands & (shadow | (last_moved_ > clock() - shadow_patience)));
        const cv::Mat1b unsettled =
            (last_moved_ > clock() - settling_time) | ((last_moved_ > clock() - shadow_patience) & shadow);
        bare_table_.learn(thumbnail, change.any & ~scale_.grown(of_hands | unsettled, 0.5));
    }
}

void Hands::update(const cv::Mat3b& thumbnail, const cv::Mat1b& moving, const CoverMap* cover, Seconds time) {
    now_ = time;
    last_moved_.setTo(clock(), moving);
    if (cover != nullptr) {
        const cv::Mat1f odds = hand_odds(*cover, scale_);
        net_ = odds > likely_hand;
        suspected_ = odds > possible_hand;
    }
    const Change change = bare_table_.compare(thumbnail);
    if (cv::countNonZero(change.any) + cv::countNonZero(confirmed_) + cv::countNonZero(mask_) == 0) {
        worker_.follow(mask_, net_, clock());
        learn_bare_table(thumbnail, change);
        strange_share_ = 0;
        settled_hands_.setTo(0);
        return;
    }
    carried_over_ &= net_;
    const cv::Mat1b near_change = scale_.grown(change.any, 0.5);
    confirmed_ = net_ & (near_change | carried_over_);
    cv::Mat1b solid;
    cv::morphologyEx(change.solid, solid, cv::MORPH_OPEN, cv::Mat1b::ones(2, 2));
    // Skin on wood can pass for a shadow and elude the net, but what has not moved since it was a hand still is one.
    const cv::Mat1b lingering = mask_ & change.any & ~moving;
    mask_ = hands_among(solid | confirmed_ | lingering | (suspected_ & near_change), thumbnail, change.relit);
    confirmed_ &= mask_;
    // Still parts far from what the net sees are a ghost or a moved card that a hand happens to touch.
    const cv::Mat1b plausible = scale_.grown(suspected_, sleeve_reach);
    mask_ &= plausible | scale_.grown(last_moved_ > clock() - strange_patience, 1) | ~parts_touching(mask_, confirmed_);
    strange_share_ = cv::countNonZero(change.solid & ~plausible) / static_cast<double>(net_.total());
    if (strange_share_ < upheaval_share / 3) {
        settled_hands_ = scale_.grown(confirmed_, 1);
    }
    learn_bare_table(thumbnail, change);

    worker_.follow(mask_, net_, clock());
    distance_.release();
    if (cv::countNonZero(mask_) > 0) {
        cv::distanceTransform(~mask_, distance_, cv::DIST_L2, cv::DIST_MASK_3);
        last_touched_.setTo(clock(), distance_ < fingers_reach * scale_.diameter());
    }
}

void Hands::note_work(std::span<const Pixel> spots) {
    if (std::ranges::any_of(spots, [&](Pixel spot) { return distance_to_hand(spot) < work_reach; })) {
        worker_.note_work(mask_, spots);
    }
}

void Hands::start_over(const cv::Mat3b& thumbnail) {
    bare_table_ = BareTable(thumbnail);
    carried_over_ = confirmed_ & settled_hands_;
}

void Hands::touch_everything() {
    last_touched_.setTo(clock());
}

double Hands::distance_to_hand(Pixel pixel) const {
    return distance_.empty() ? std::numeric_limits<double>::infinity()
                             : distance_(scale_.to_thumbnail(pixel)) / scale_.diameter();
}

Seconds Hands::last_touched(Pixel pixel) const {
    // Rounded up, so that a touch in this very frame is not before it.
    return start_ + Seconds(last_touched_(scale_.to_thumbnail(pixel)) + 0.01);
}

}  // namespace molus
