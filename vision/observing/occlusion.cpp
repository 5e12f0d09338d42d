#include "vision/observing/occlusion.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "vision/observing/sway.h"

namespace molus {
namespace {

constexpr double noise_levels = 9;  // Of 255. A frame that differs by no more anywhere is not worked on.

// In square stone diameters.
constexpr double least_fingertip = 0.7;  // At the picture's edge. Less follows noise too.
constexpr double creases = 1.5;          // All that is more than light in a hand of the table's own colour.
constexpr double least_thing = 8;        // Less takes two swapped stones and their shadows for a cover.

// In stone diameters.
constexpr double fingers_reach = 1.5;  // A stone can be placed this far from what shows of the hand.
constexpr double body_reach = 7;       // Farther from a cover, a change of light is learned even if it touches one.
constexpr double sleeve_reach = 1.5;   // From a suspected hand, within which a change is its own.

// In seconds for which it has lain still, before each becomes background.
constexpr float stone_patience = 0.3F;
constexpr float thing_patience = 0.8F;

constexpr float sleeve_patience = 8;  // What reaches in from the edge, though the net sees no hand.
constexpr float hand_patience = 150;

constexpr double likely_hand = 0.35;  // Of the net's odds.
constexpr double possible_hand = 0.15;
constexpr double solid_share = 0.12;  // Of a hand, which must be more than light. A shadow that fools the net has none.
constexpr double light_uptake = 0.2;  // Each frame. Faster would learn the blurred edge of a slow hand.

constexpr double texture_uptake = 0.06;  // Faster would take the edge of a passing shadow for grain.

cv::Mat1f odds_in_thumbnail(const CoverMap& cover, const ThumbnailScale& scale) {
    cv::Mat1f odds = cv::Mat1f::zeros(scale.size());
    if (!cover.odds.empty()) {
        cv::resize(cover.odds, odds, scale.size());
    }
    return odds;
}

/// Skin of the table's hue shows only at its creases and its outline, and what is dimmed between them is the hand.
cv::Mat1b filled_in(const PictureChange& change, const ThumbnailScale& scale) {
    const int span = 2 * cvRound(0.7 * scale.diameter()) + 1;
    cv::Mat1b solid;
    cv::morphologyEx(change.solid, solid, cv::MORPH_CLOSE, cv::Mat1b::ones(span, span));
    solid &= scale.grown(change.any, 0);
    cv::morphologyEx(solid, solid, cv::MORPH_OPEN, {});
    return solid;
}

/// Each cover with what is dimmed about it, under one number: that is its shadow, or more of the hand.
cv::Mat1i bodies_of(const cv::Mat1b& cover, const cv::Mat1b& changed, const ThumbnailScale& scale) {
    cv::Mat1i labels = cv::Mat1i::zeros(cover.size());
    if (cv::countNonZero(cover) > 0) {
        std::vector<int> kept(cv::connectedComponents(cover | (changed & scale.grown(cover, body_reach)), labels));
        for (std::size_t i = 0; i < cover.total(); ++i) {
            kept[labels[0][i]] |= cover.data[i] != 0 ? labels[0][i] : 0;
        }
        std::transform(labels[0], labels[0] + labels.total(), labels[0], [&](int label) { return kept[label]; });
    }
    return labels;
}

cv::Mat3b moved_back(const cv::Mat3b& thumbnail, cv::Point2f sway) {
    cv::Mat3b moved;
    cv::warpAffine(thumbnail, moved, cv::Matx23f(1, 0, sway.x, 0, 1, sway.y), thumbnail.size(),
                   cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return moved;
}

}  // namespace

Occlusion::Occlusion(const cv::Mat3b& thumbnail, Seconds time)
    : start_(time),
      now_(time),
      steadied_(thumbnail),
      compared_(thumbnail),
      previous_(thumbnail),
      background_(thumbnail),
      hand_odds_(cv::Mat1f::zeros(thumbnail.size())),
      cover_(cv::Mat1b::zeros(thumbnail.size())),
      bodies_(cv::Mat1i::zeros(thumbnail.size())),
      moving_(cover_.clone()),
      news_(cover_.clone()),
      last_moved_(thumbnail.size(), static_cast<float>(long_ago.count())),
      last_touched_(last_moved_.clone()) {}

Levels Occlusion::steady(const cv::Mat3b& thumbnail) {
    const Levels picture(thumbnail);
    const auto sway = sway_between(background_, picture, cover_ == 0, sway_);
    knocked_ = !sway;
    sway_ = sway.value_or(sway_);
    steadied_ = sway_ == cv::Point2f() ? thumbnail : moved_back(thumbnail, sway_);
    return sway_ == cv::Point2f() ? picture : Levels(steadied_);
}

cv::Mat1b Occlusion::cover_among(const PictureChange& change, const ThumbnailScale& scale) const {
    struct Blob {
        int area = 0;
        int solid = 0;
        int hand = 0;
        int suspected = 0;
        int covered = 0;
        float outline = 0;  ///< How much sharper it is in the picture than in the background, which a ghost's is not.
        bool at_edge = false;
        float still_for = std::numeric_limits<float>::max();
    };
    const cv::Mat1b hand = (hand_odds_ > likely_hand) & scale.grown(change.any, 0.4);
    // What lies still, far from any hand, is a moved card or a ghost that a hand happens to touch.
    const cv::Mat1b plausible = scale.grown(hand_odds_ > possible_hand, sleeve_reach) |
                                scale.grown(last_moved_ > clock() - thing_patience, 2) | cover_;
    cv::Mat1i labels;
    std::vector<Blob> blobs(cv::connectedComponents((filled_in(change, scale) & plausible) | hand, labels));
    for (int y = 0; y < labels.rows; ++y) {
        for (int x = 0; x < labels.cols; ++x) {
            if (labels(y, x) != 0) {
                Blob& blob = blobs[labels(y, x)];
                ++blob.area;
                blob.solid += change.solid(y, x) & 1;
                blob.hand += hand(y, x) & 1;
                blob.suspected += hand_odds_(y, x) > possible_hand ? 1 : 0;
                blob.covered += cover_(y, x) & 1;
                const bool inside = x > 0 && x + 1 < labels.cols && y > 0 && y + 1 < labels.rows;
                if (inside && (labels(y, x - 1) == 0 || labels(y, x + 1) == 0 || labels(y - 1, x) == 0 ||
                               labels(y + 1, x) == 0)) {
                    blob.outline += std::abs(previous_.texture(y, x)) - std::abs(background_.texture(y, x));
                }
                blob.at_edge |= !inside;
                blob.still_for = std::min(blob.still_for, clock() - last_moved_(y, x));
            }
        }
    }
    const double square = scale.diameter() * scale.diameter();
    std::vector<uchar> verdicts(blobs.size());
    std::ranges::transform(blobs, verdicts.begin(), [&](const Blob& blob) {
        const bool is_giant = 5 * blob.area > 2 * labels.size().area();
        const double least = (blob.at_edge ? least_fingertip : least_thing) * square;
        const bool reached_in = blob.at_edge && 2 * blob.covered > blob.area;
        const bool is_hand = blob.hand >= least || (reached_in && blob.suspected >= least);
        const float patience = is_giant                         ? thing_patience
                               : is_hand                        ? hand_patience
                               : reached_in && blob.outline > 0 ? sleeve_patience
                                                                : thing_patience;
        return blob.area >= least && blob.solid >= std::min(solid_share * blob.area, creases * square) &&
                       blob.still_for < patience
                   ? 255
                   : 0;
    });
    cv::Mat1b cover(labels.size());
    std::transform(labels[0], labels[0] + labels.total(), cover[0], [&](int label) { return verdicts[label]; });
    return cover;
}

void Occlusion::learn_background(const Levels& now, const PictureChange& change, const ThumbnailScale& scale) {
    const cv::Mat1b free = (scale.grown(cover_, 0.5) | (bodies_ > 0)) == 0;
    const cv::Mat1b things = scale.grown(change.solid, 0.3);
    const cv::Mat1b settled = things & free & (scale.grown(last_moved_ > clock() - stone_patience, 0.5) == 0);
    const cv::Mat1b lit = free & ~things;
    std::for_each(background_.colour[0], background_.colour[0] + now.colour.total(),
                  [&](cv::Vec3f& pixel) { pixel = pixel.mul(change.gain); });
    cv::accumulateWeighted(now.colour, background_.colour, light_uptake, lit);
    now.colour.copyTo(background_.colour, settled);
    // Worked out from the colours, it would have seams where a hand has kept them in an older light.
    cv::accumulateWeighted(now.texture, background_.texture, texture_uptake, lit);
    now.texture.copyTo(background_.texture, settled);
}

void Occlusion::update(const cv::Mat3b& thumbnail, Seconds time, const ThumbnailScale& scale,
                       const std::function<CoverMap()>& find_hands) {
    now_ = time;
    const bool stirred = cv::norm(thumbnail, compared_, cv::NORM_INF) > noise_levels;
    moving_.setTo(0);
    knocked_ = false;
    if (!stirred && scale.area_of(cover_ | news_) < 0.1) {
        return;
    }
    Levels now = previous_;
    if (stirred) {
        compared_ = thumbnail;
        now = steady(thumbnail);
    }
    PictureChange change = change_between(background_, now, cover_);
    cv::Mat1b unmoved(scale.size(), 255);
    if (stirred && scale.area_of(change.solid | cover_ | news_) >= 0.1) {
        const PictureChange step = change_between(previous_, now, cover_);
        moving_ = step.solid;
        unmoved = ~step.any;
        // Single pixels are noise or glints.
        cv::Mat1b crowded;
        cv::blur(moving_, crowded, {3, 3});
        moving_ &= crowded > 255 * 2.5 / 9;
        last_moved_.setTo(clock(), moving_);
    }
    // What was a cover and has not moved is one still, though a swaying or blurred picture shows less of it.
    change.solid |= cover_ & change.any & unmoved;
    if (scale.area_of(change.solid) < least_fingertip * solid_share) {
        hand_odds_.setTo(0);
    } else if (scale.area_of(moving_) > 0.1 || (stirred && clock() - hands_found_at_ > thing_patience)) {
        hands_found_at_ = clock();
        hand_odds_ = odds_in_thumbnail(find_hands(), scale);
    }
    previous_ = now;
    if (knocked_) {
        // All that has changed is the view, but for the hands.
        cover_ = scale.grown(hand_odds_ > likely_hand, 0);
        now.colour.copyTo(background_.colour, ~cover_);
        now.texture.copyTo(background_.texture, ~cover_);
        bodies_ = bodies_of(cover_, cover_, scale);
        news_.setTo(0);
        return;
    }
    cover_ = cover_among(change, scale);
    bodies_ = bodies_of(cover_, change.any, scale);
    news_ = change.solid & ~scale.grown(cover_, 0.5);
    last_touched_.setTo(clock(), scale.grown(cover_, fingers_reach));
    learn_background(now, change, scale);
}

}  // namespace molus
