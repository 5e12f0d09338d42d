#include "vision/detection/detector.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "embedded/examiner_model.h"
#include "embedded/finder_model.h"
#include "embedded/segmenter_model.h"
#include "vision/detection/context.h"
#include "vision/detection/examiner.h"
#include "vision/detection/finder.h"

namespace molus {
namespace {

/// Between them, the finder sees stones from 14 to 400 pixels across.
constexpr std::array survey_zooms{0.066F, 0.15F, 0.33F, 0.72F};
constexpr float least_sought_radius = 7;
constexpr std::size_t samples_for_each_zoom = 10;  // Places that vote on the stones' size. More are surer and slower.
constexpr float enough_support = 8;                // With this support, finer zooms would cost much and add nothing.
constexpr std::size_t most_examined = 420;  // Places: a full Go board, and some more. It bounds the time of a look.
constexpr float faintest_kept = 0.02F;      // Low, since the stones around it may later confirm a faint diamond.
constexpr float size_tolerance = 1.7F;      // Either way, across a picture that is seen aslant.
constexpr float steep_squash = 0.3F;        // As the examiner reports it, at about 50 degrees.

/// Radii far outside what the nets were made for are brought within it, which bounds the cost.
float clamped_radius(float radius) {
    return radius > 4 ? std::min(radius, 400.F) : 4;
}

float mean_squash(std::span<const Stone> stones) {
    cv::Point2f sum;
    for (const Stone& stone : stones) {
        sum += cv::Point2f(stone.squash.along_x, stone.squash.along_diagonal);
    }
    // The + 1 shrinks the mean, so that a few oval stones don't suggest a steep view.
    return static_cast<float>(cv::norm(sum)) / static_cast<float>(stones.size() + 1);
}

/// Depth-to-space: the four channels are the quarters of each cell, row by row. Then upsamples to `size`.
cv::Mat1f depth_to_space(std::span<const cv::Mat1f> quarters, cv::Size size) {
    cv::Mat1f logits(quarters[0].size() * 2);
    for (int y = 0; y < logits.rows; ++y) {
        for (int x = 0; x < logits.cols; ++x) {
            logits(y, x) = quarters[y % 2 * 2 + x % 2](y / 2, x / 2);
        }
    }
    cv::resize(logits, logits, logits.size() * 2);
    return logits({{}, size});
}

}  // namespace

CoverMap cover_map_of(const cv::Mat1f& logits, cv::Size picture) {
    cv::Mat1f odds_against;
    cv::exp(-logits, odds_against);
    return {cv::Mat1f(1 / (odds_against + 1)), {{}, cv::Size2f(picture)}};
}

float CoverMap::at(Pixel pixel) const {
    if (probability.empty() || !area.contains(pixel)) {
        return 0;
    }
    const auto column = static_cast<int>((pixel.x - area.x) / area.width * static_cast<float>(probability.cols));
    const auto row = static_cast<int>((pixel.y - area.y) / area.height * static_cast<float>(probability.rows));
    return probability(std::min(row, probability.rows - 1), std::min(column, probability.cols - 1));
}

struct Detector::Nets {
    Net finder{embedded::finder_model(), 8};
    Net examiner{embedded::examiner_model(), 1};
    Net segmenter{embedded::segmenter_model(), 32};
};

Detector::Detector() : nets_(std::make_shared<Nets>()) {}

RadiusEstimate Detector::estimate_radius(const Comparison& pictures, cv::Rect area) {
    std::vector<Stone> samples;
    for (const float zoom : survey_zooms) {
        if (static_cast<float>(std::min(area.width, area.height)) * zoom < 16 ||
            shared_radius(samples).support > enough_support) {
            continue;
        }
        const std::vector<Proposal> places = propose(nets_->finder, pictures, area, zoom).places;
        for (const Proposal& place : std::span(places).first(std::min(places.size(), samples_for_each_zoom))) {
            Stone& stone = samples.emplace_back(examine(pictures, place.centre, place.radius));
            stone.confidence = pictures.has_no_reference() ? stone.confidence : stone.arrived;
        }
    }
    return shared_radius(samples);
}

Detection Detector::survey(const cv::Mat& picture, const cv::Mat& bare) {
    const Comparison pictures = bare.empty() ? Comparison(picture) : Comparison(picture, bare, bare);
    const cv::Rect whole({}, picture.size());
    const float radius = estimate_radius(pictures, whole).radius;
    Detection detection = radius > 0 ? look(pictures, whole, radius) : Detection{};
    if (!bare.empty()) {
        std::ranges::for_each(detection.stones, [](Stone& stone) { stone.confidence = stone.arrived; });
    }
    // Below the size that is sought, any dot looks like a stone, so there it takes a set's several colours.
    const float least_radius = differ_in_tint(sure_stones(detection.stones)) ? 0 : least_sought_radius;
    std::erase_if(detection.stones,
                  [&](const Stone& stone) { return stone.confidence < faint_stone || stone.radius < least_radius; });
    detection.radius = detection.stones.empty() ? 0 : radius;
    if (!picture.empty()) {
        detection.cover =
            cover_map_of(segment(make_thumbnail(picture), make_thumbnail(pictures.bare)).cover, picture.size());
    }
    return detection;
}

Detection Detector::candidates(const Comparison& pictures, cv::Rect area, float radius, const Wanted& wanted) {
    area &= cv::Rect({}, pictures.frame.size());
    if (area.empty()) {
        return {};
    }
    radius = clamped_radius(radius);
    std::vector<Stone> stones;
    const auto search = [&](float zoom) {
        const std::vector<Stone> known = sure_stones(stones);
        const Proposals found = propose(nets_->finder, pictures, area, zoom);
        for (const Proposal& place : found.places) {
            const auto is_it = [&](const Stone& stone) { return cv::norm(stone.centre - place.centre) < radius / 3; };
            const bool fits = place.radius > radius / size_tolerance && place.radius < radius * size_tolerance;
            if (fits && stones.size() < most_examined && (!wanted || wanted(place.centre)) &&
                std::ranges::none_of(known, is_it)) {
                stones.push_back(examine(pictures, place.centre, place.radius));
            }
        }
        return found.heat;
    };
    const cv::Mat1f heat = search(finder_radius / radius);
    // In a steep view, two stones can fall in one of the finder's cells.
    if (const float squash = mean_squash(sure_stones(stones)); squash > steep_squash) {
        search(finder_radius / radius * std::exp(std::min(squash, 0.5F)));
    }
    stones = without_overlaps(std::move(stones));
    rescore_colourless(stones);
    return {.stones = std::move(stones), .radius = radius, .heat = heat};
}

Detection Detector::look(const Comparison& pictures, cv::Rect area, float radius, const Wanted& wanted) {
    Detection detection = candidates(pictures, area, radius, wanted);
    calibrate(detection.stones);
    const auto best_score = [](const Stone& stone) {
        return std::max({stone.confidence, stone.arrived, stone.score * faintest_kept / faint_stone});
    };
    std::erase_if(detection.stones, [&](const Stone& stone) { return best_score(stone) < faintest_kept; });
    std::ranges::stable_sort(detection.stones, std::greater{}, best_score);
    return detection;
}

Stone Detector::examine(const Comparison& pictures, Pixel centre, float radius) {
    return examine_place(nets_->examiner, pictures, centre, clamped_radius(radius));
}

Segmentation Detector::segment(const cv::Mat3b& thumbnail, const cv::Mat3b& settled_thumbnail) {
    const std::vector<cv::Mat1f> output = nets_->segmenter.run_tiled({thumbnail, settled_thumbnail}, 0);
    return {depth_to_space(std::span(output).first(4), thumbnail.size()),
            depth_to_space(std::span(output).last(4), thumbnail.size())};
}

}  // namespace molus
