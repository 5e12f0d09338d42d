#include "vision/lookout/hands.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace molus {
namespace {

// In stone diameters.
constexpr double fingers_reach = 1.5;  // A stone can be placed this far from what shows of the hand.
constexpr double work_reach = 3.2;     // From the figure: a stone two cells off is still a foul.
constexpr double travel_per_frame = 3;
constexpr double least_hand_area = 0.8;  // Square diameters.

// In seconds. What the net does not take for a hand becomes part of the table once it has lain still this long.
constexpr float strange_patience = 0.8F;
constexpr float worker_patience = 6;
constexpr float shadow_patience = 1.5F;
constexpr float resting_time = 1;  // A hand that lay somewhere this long before the work began is not doing it.

constexpr double likely_hand = 0.5;
constexpr double possible_hand = 0.2;
constexpr float long_ago = -1e6F;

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

/// The connected parts of `mask` that overlap `seeds`.
cv::Mat1b parts_touching(const cv::Mat1b& mask, const cv::Mat1b& seeds) {
    cv::Mat1i labels;
    std::vector<uchar> chosen(cv::connectedComponents(mask, labels));
    const auto count = static_cast<int>(mask.total());
    for (int i = 0; i < count; ++i) {
        chosen[labels(i)] |= seeds(i) & mask(i);
    }
    cv::Mat1b parts(mask.size());
    for (int i = 0; i < count; ++i) {
        parts(i) = chosen[labels(i)];
    }
    return parts;
}

}  // namespace

Hands::Hands(ThumbnailScale scale, const cv::Mat3b& thumbnail, const CoverMap& cover, Seconds time)
    : scale_(scale),
      start_(time),
      now_(time),
      bare_table_(thumbnail.clone()),
      net_(hand_odds(cover, scale) > likely_hand),
      suspected_(net_.clone()),
      confirmed_(cv::Mat1b::zeros(scale.size())),
      carried_over_(cv::Mat1b::zeros(scale.size())),
      settled_hands_(cv::Mat1b::zeros(scale.size())),
      mask_(cv::Mat1b::zeros(scale.size())),
      worker_(cv::Mat1b::zeros(scale.size())),
      last_moved_(scale.size(), long_ago),
      last_touched_(scale.size(), long_ago),
      last_bare_(scale.size(), 0.F) {
    last_bare_.setTo(long_ago, net_);
}

cv::Mat1b Hands::hands_among(const cv::Mat1b& candidates) const {
    struct Blob {
        int area = 0;
        int confirmed = 0;
        int working = 0;
        bool at_edge = false;
        float last_moved = long_ago;
    };
    cv::Mat1i labels;
    std::vector<Blob> blobs(cv::connectedComponents(candidates, labels));
    for (int y = 0; y < labels.rows; ++y) {
        for (int x = 0; x < labels.cols; ++x) {
            if (labels(y, x) != 0) {
                Blob& blob = blobs[labels(y, x)];
                ++blob.area;
                blob.confirmed += confirmed_(y, x) & 1;
                blob.working += worker_(y, x) & 1;
                blob.at_edge |= x == 0 || y == 0 || x == labels.cols - 1 || y == labels.rows - 1;
                blob.last_moved = std::max(blob.last_moved, last_moved_(y, x));
            }
        }
    }
    const double least_area = least_hand_area * scale_.diameter() * scale_.diameter();
    const auto is_hand = [&](const Blob& blob) {
        const float patience = 2 * blob.working > blob.area ? worker_patience : strange_patience;
        // Only at the edge can so little of a hand show.
        return blob.at_edge ? blob.area >= least_area && (blob.confirmed > 0 || clock() - blob.last_moved < patience)
                            : blob.confirmed >= 4 * least_area;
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
    const cv::Mat1b lately_moved = last_moved_ > clock() - shadow_patience;
    const cv::Mat1b shadow = change.any & ~change.solid;
    const cv::Mat1b unknown = scale_.grown(mask_, 0.5) | (shadow & scale_.grown(lately_moved, 1));
    bare_table_ = thumbnail.clone();
    change.relit.copyTo(bare_table_, unknown);
}

void Hands::update(const cv::Mat3b& thumbnail, const cv::Mat1b& moving, const CoverMap* cover, Seconds time) {
    now_ = time;
    last_moved_.setTo(clock(), moving);
    if (cover != nullptr) {
        const cv::Mat1f odds = hand_odds(*cover, scale_);
        net_ = odds > likely_hand;
        suspected_ = odds > possible_hand;
    }
    const Change change = change_between(bare_table_, thumbnail);
    if (cv::countNonZero(change.any) + cv::countNonZero(confirmed_) + cv::countNonZero(mask_) == 0) {
        last_bare_.setTo(clock(), ~net_);
        bare_table_ = thumbnail;
        strange_share_ = 0;
        settled_hands_.setTo(0);
        return;
    }
    carried_over_ &= net_;
    confirmed_ = net_ & (scale_.grown(change.any, 0.5) | carried_over_);
    cv::Mat1b solid;
    cv::morphologyEx(change.solid, solid, cv::MORPH_OPEN, cv::Mat1b::ones(2, 2));
    // Skin on wood can pass for a shadow and elude the net, but what has not moved since it was a hand still is one.
    const cv::Mat1b lingering = mask_ & change.any & ~moving;
    mask_ = hands_among(solid | confirmed_ | lingering | (suspected_ & change.any));
    confirmed_ &= mask_;
    strange_share_ = cv::countNonZero(change.any & ~net_) / static_cast<double>(net_.total());
    if (strange_share_ < upheaval_share / 3) {
        settled_hands_ = scale_.grown(confirmed_, 1);
    }
    learn_bare_table(thumbnail, change);

    last_bare_.setTo(clock(), ~scale_.grown(mask_ | net_, 0.5));
    distance_.release();
    if (cv::countNonZero(mask_) > 0) {
        cv::distanceTransform(~mask_, distance_, cv::DIST_L2, cv::DIST_MASK_3);
        last_touched_.setTo(clock(), distance_ < fingers_reach * scale_.diameter());
    }
    if (worker_in_view_) {
        worker_ = parts_touching(mask_, scale_.grown(worker_, travel_per_frame) & ~resident());
        worker_in_view_ = cv::countNonZero(worker_) > 0;
    }
}

cv::Mat1b Hands::resident() const {
    return scale_.grown(last_bare_ < work_began_.value_or(clock()) - resting_time, fingers_reach);
}

void Hands::note_work(std::span<const Pixel> spots) {
    if (std::ranges::none_of(spots, [&](Pixel spot) { return distance_to_hand(spot) < work_reach; })) {
        return;
    }
    cv::Mat1b near = cv::Mat1b::zeros(scale_.size());
    cv::Mat1b over = cv::Mat1b::zeros(scale_.size());
    for (const Pixel spot : spots) {
        cv::circle(near, scale_.to_thumbnail(spot), cvRound(work_reach * scale_.diameter()), 255, cv::FILLED);
        cv::circle(over, scale_.to_thumbnail(spot), cvRound(fingers_reach * scale_.diameter()), 255, cv::FILLED);
    }
    // A hand that hovers over the figure is not resting, however long it stays.
    const cv::Mat1b hovering = over & mask_ & resident();
    if (cv::countNonZero(hovering) > 0) {
        last_bare_.setTo(clock(), scale_.grown(parts_touching(mask_, hovering), 1));
    }
    worker_ |= parts_touching(mask_, near & ~resident());
    worker_in_view_ = cv::countNonZero(worker_) > 0;
    if (worker_in_view_ && !work_began_) {
        work_began_ = clock();
    }
}

void Hands::release() {
    worker_ = cv::Mat1b::zeros(scale_.size());
    worker_in_view_ = false;
    work_began_.reset();
}

void Hands::start_over(const cv::Mat3b& thumbnail) {
    bare_table_ = thumbnail;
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
