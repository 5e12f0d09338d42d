#include "vision/lookout/overview.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

namespace molus {
namespace {

constexpr Seconds recall{6};            // Of thumbnails, for the order of two quick moves. Longer takes more memory.
constexpr double overlay_reach = 1.3;   // Stone diameters.
constexpr double overlay_share = 0.85;  // Of that square, changed. Less takes a few moved stones for a card.
// Levels of 255, as a root mean square.
constexpr double same_look = 11;
constexpr double new_look = 24;

cv::Rect square_about(cv::Point centre, double reach, cv::Size within) {
    const int half = std::max(1, cvRound(reach));
    return cv::Rect(centre.x - half, centre.y - half, 2 * half + 1, 2 * half + 1) & cv::Rect({}, within);
}

/// As a root mean square of levels, allowing that the first patch lay in a hand's shadow.
double unlikeness(const cv::Mat3f& shaded, const cv::Mat3f& lit) {
    const double light = std::clamp(shaded.dot(lit) / (lit.dot(lit) + 1), 0.55, 1.0);
    return cv::norm(shaded, lit * light) / light / std::sqrt(3.0 * static_cast<double>(lit.total()));
}

float radius_or_usual(float radius, cv::Size picture) {
    return radius > 0 ? radius : static_cast<float>(std::max(picture.width, picture.height)) / 72;
}

}  // namespace

Overview::Overview(const Frame& frame, float stone_radius, Detector& detector, const cv::Mat& earlier)
    : stone_radius_(radius_or_usual(stone_radius, frame.picture.size())),
      scale_(frame.picture.size(), stone_radius_),
      picture_(frame.picture),
      recent_{{scale_.shrink(frame.picture), frame.time}},
      cover_(detector.find_hands(frame.picture, stone_radius_)),
      hands_(scale_, thumbnail(), cover_, frame.time),
      moving_(cv::Mat1b::zeros(scale_.size())),
      hands_found_in_(thumbnail()),
      agreed_picture_(earlier.size() == picture_.size() ? earlier : picture_),
      agreed_thumbnail_(scale_.shrink(agreed_picture_)),
      blind_(is_blank(thumbnail())) {}

void Overview::update(const Frame& frame, std::span<const Pixel> figure, Detector& detector) {
    const cv::Mat3b previous = thumbnail();
    picture_ = frame.picture;
    since_agreed_.reset();
    recent_.push_back({scale_.shrink(frame.picture), frame.time});
    while (frame.time - recent_.front().time > recall) {
        recent_.pop_front();
    }
    moving_ = change_between(previous, thumbnail()).any;

    const bool was_blind = std::exchange(blind_, is_blank(thumbnail()));
    if (blind_) {
        return;
    }
    // A hand can creep in too slowly to differ from one frame to the next.
    constexpr int few_pixels = 3;
    const bool changed = cv::countNonZero(moving_) > few_pixels ||
                         (hands_found_in_.data != previous.data &&
                          cv::countNonZero(change_between(hands_found_in_, thumbnail()).any) > few_pixels);
    if (changed) {
        cover_ = detector.find_hands(frame.picture, stone_radius_);
        hands_found_in_ = thumbnail();
    }
    hands_.update(thumbnail(), moving_, changed ? &cover_ : nullptr, frame.time);
    hands_.note_work(figure);
    recent_.back().hands = hands_.mask().clone();
    if (was_blind) {
        hands_.touch_everything();
    }
}

void Overview::agree(std::vector<Stone> stones) {
    agreed_stones_ = std::move(stones);
    since_agreed_.reset();
    agreed_picture_ = picture_;
    agreed_thumbnail_ = thumbnail();
    agreed_in_place_ = true;
    hands_.release();
}

void Overview::agree_on_opening() {
    if (agreed_in_place_) {
        hands_.release();
    } else {
        agree({});
    }
}

void Overview::start_over() {
    agreed_in_place_ = false;
    hands_.start_over(thumbnail());
}

const Change& Overview::change_since_agreed() const {
    if (!since_agreed_) {
        since_agreed_ = change_between(agreed_thumbnail_, thumbnail());
    }
    return *since_agreed_;
}

bool Overview::stands_out(Pixel pixel) const {
    if (!agreed_in_place_) {
        return false;
    }
    const Change& change = change_since_agreed();
    const cv::Point centre = scale_.to_thumbnail(pixel);
    const cv::Rect core = square_about(centre, scale_.diameter() / 4, scale_.size());
    const cv::Rect wider = square_about(centre, overlay_reach * scale_.diameter(), scale_.size());
    return cv::norm(change.relit(core), thumbnail()(core)) > new_look * std::sqrt(3.0 * core.area()) &&
           cv::countNonZero(change.any(core)) >= 0.75 * core.area() &&
           2 * cv::countNonZero(change.any(wider)) < wider.area();
}

std::vector<Pixel> Overview::new_spots(cv::Rect2f area) const {
    std::vector<Pixel> spots;
    if (!agreed_in_place_) {
        return spots;
    }
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat1d centres;
    const int count = cv::connectedComponentsWithStats(change_since_agreed().solid, labels, stats, centres);
    for (int blob = 1; blob < count; ++blob) {
        const double size = stats(blob, cv::CC_STAT_AREA) / (scale_.diameter() * scale_.diameter());
        const Pixel spot =
            scale_.to_picture({static_cast<float>(centres(blob, 0)), static_cast<float>(centres(blob, 1))});
        const auto was_here = [&](const Stone& old) { return cv::norm(old.centre - spot) < 1.4 * stone_radius_; };
        if (size > 0.4 && size < 1.6 && area.contains(spot) && distance_to_hand(spot) > 2 && stands_out(spot) &&
            std::ranges::none_of(agreed_stones_, was_here)) {
            spots.push_back(spot);
        }
    }
    return spots;
}

std::vector<cv::Rect> Overview::changed_areas() const {
    std::vector<cv::Rect> areas;
    if (agreed_in_place_) {
        std::vector<std::vector<cv::Point>> outlines;
        cv::findContours(change_since_agreed().solid, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
        for (const auto& outline : outlines) {
            const cv::Rect box = cv::boundingRect(outline);
            const cv::Rect area(scale_.to_picture(box.tl()), scale_.to_picture(box.br()));
            if (box.area() >= 4 && distance_to_hand((area.tl() + area.br()) / 2) > 2) {
                areas.push_back(area);
            }
        }
    }
    std::ranges::sort(areas, std::greater{}, &cv::Rect::area);
    return areas;
}

bool Overview::is_overlaid(Pixel pixel) const {
    if (!agreed_in_place_) {
        return false;
    }
    const cv::Rect area = square_about(scale_.to_thumbnail(pixel), overlay_reach * scale_.diameter(), scale_.size());
    return cv::countNonZero(change_since_agreed().any(area)) > overlay_share * area.area();
}

bool Overview::looks_as_agreed(Pixel pixel) const {
    return same_patch(agreed_picture_, picture_, pixel, stone_radius_);
}

ChangeTime Overview::time_of_change(Pixel pixel) const {
    const cv::Rect area = square_about(scale_.to_thumbnail(pixel), scale_.diameter() / 4, scale_.size());
    const cv::Mat3f now = thumbnail()(area);
    const cv::Mat3f agreed = change_since_agreed().relit(area);
    ChangeTime time{recent_.front().time, recent_.back().time};
    for (const Recent& earlier : recent_) {
        const cv::Mat3f then = earlier.thumbnail(area);
        const double unlike_now = unlikeness(then, now);
        const double unlike_agreed = unlikeness(then, agreed);
        if (unlike_now < std::min(same_look, unlike_agreed)) {
            time.first_as_now = earlier.time;
            break;
        }
        // Skin can be the table's colour, so a spot under a hand proves nothing.
        if (unlike_agreed < same_look && (earlier.hands.empty() || cv::countNonZero(earlier.hands(area)) == 0)) {
            time.last_as_agreed = earlier.time;
        }
    }
    return time;
}

double Overview::pattern_fit(const cv::Matx33d& agreed_to_present) const {
    const auto pattern = [](const cv::Mat3b& picture) {
        cv::Mat grey;
        cv::Mat fine;
        cv::Mat coarse;
        cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
        grey.convertTo(grey, CV_32F);
        cv::GaussianBlur(grey, fine, {}, 1.5);
        cv::GaussianBlur(grey, coarse, {}, 6);
        return cv::Mat(fine - coarse);
    };
    const cv::Matx33d shrink = cv::Matx33d::diag({scale_.factor(), scale_.factor(), 1});
    cv::Mat then;
    cv::warpPerspective(pattern(agreed_thumbnail_), then, shrink * agreed_to_present * shrink.inv(), scale_.size());
    const cv::Mat now = pattern(thumbnail());
    return std::max(0.0, then.dot(now) / (cv::norm(then) * cv::norm(now, cv::NORM_L2, then != 0) + 1e-6));
}

}  // namespace molus
