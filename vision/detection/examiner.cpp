#include "vision/detection/examiner.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

// In pixels, as in training: the patch that the examiner reads, and a stone in it.
constexpr int patch_side = 40;
constexpr float patch_radius = 10;

/// Above this radius, a patch would skip pixels and is shrunk first. Training sees none larger.
constexpr float sharpest_radius = 15;

/// Below this logit, no mirrored patches are tried. Lower finds a few more faint stones, and takes longer.
constexpr float reject_logit = -4;
constexpr float confident_logit = 3;

/// `flip` mirrors the patch where its x or y is -1.
cv::Mat cut_patch(const cv::Mat& picture, Pixel centre, float radius, cv::Point2f flip) {
    const int shrink = cvCeil(radius / sharpest_radius);
    const int reach = cvCeil(2 * radius) + 2 * shrink;
    cv::Rect area = cv::Rect(cv::Point(centre) - cv::Point(reach, reach), cv::Size(2 * reach, 2 * reach)) &
                    cv::Rect({}, picture.size());
    area -= cv::Size(area.width % shrink, area.height % shrink);
    if (area.empty()) {
        return cv::Mat::zeros(patch_side, patch_side, CV_8UC3);
    }
    cv::Mat source = picture(area);
    if (shrink > 1) {
        cv::resize(source, source, area.size() / shrink, 0, 0, cv::INTER_AREA);
    }
    const Pixel half_pixel(0.5F, 0.5F);
    const Pixel middle = (centre - Pixel(area.tl()) + half_pixel) / shrink - half_pixel;
    const cv::Point2f step = flip * (radius / patch_radius) / shrink;
    const Pixel corner = middle - step * ((patch_side - 1) / 2.F);
    cv::Mat patch;
    cv::warpAffine(source, patch, cv::Matx23f(step.x, 0, corner.x, 0, step.y, corner.y), {patch_side, patch_side},
                   cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return patch;
}

/// The net's outputs, with the centre and the radius in pixels. Logits average better than probabilities.
using Scores = cv::Vec<float, 14>;
enum Score : std::uint8_t {
    centre_x,
    centre_y,
    stone_radius,
    is_stone,
    colourless,
    red,
    green,
    blue,
    squash_x,
    squash_diagonal,
    covered,
    arrived,
    moved,
    replaced
};

Scores scores_at(Net& examiner, const Comparison& pictures, Pixel centre, float radius, cv::Point2f flip) {
    const cv::Mat frame = cut_patch(pictures.frame, centre, radius, flip);
    const auto cut = [&](const cv::Mat& reference) {
        return reference.data == pictures.frame.data ? frame : cut_patch(reference, centre, radius, flip);
    };
    const std::vector<cv::Mat1f> output = examiner.run({frame, cut(pictures.bare), cut(pictures.settled)});
    Scores scores;
    std::ranges::transform(output, scores.val, [](const cv::Mat1f& channel) { return channel(0, 0); });
    const auto bounded = [&](Score score) { return std::clamp(scores[score], -0.5F, 0.5F); };
    scores[centre_x] = centre.x + bounded(centre_x) * flip.x * radius;
    scores[centre_y] = centre.y + bounded(centre_y) * flip.y * radius;
    scores[stone_radius] = radius * std::exp(bounded(stone_radius));
    scores[squash_diagonal] *= flip.x * flip.y;
    return scores;
}

LogChroma chroma_at(const Comparison& pictures, Pixel centre, float radius) {
    const auto chroma_of = [](const cv::Scalar& bgr) {
        constexpr double dim_level = 8;  // Added, so that the noise of a dark pixel is no hue.
        return LogChroma(cv::Point2d(std::log((bgr[2] + dim_level) / (bgr[1] + dim_level)),
                                     std::log((bgr[0] + dim_level) / (bgr[1] + dim_level))));
    };
    const auto mean_about = [&](const cv::Mat& picture, float radii) {
        const Pixel reach(radii * radius, radii * radius);
        const cv::Rect area = cv::Rect(centre - reach, centre + reach) & cv::Rect({}, picture.size());
        return area.empty() ? cv::Scalar() : cv::mean(picture(area));
    };
    return chroma_of(mean_about(pictures.frame, 0.55F)) - chroma_of(mean_about(pictures.bare, 5));
}

bool in_doubt(const Scores& scores) {
    // Anything that may be the diamond is checked again: clear glass has a weak outline, and every win depends on it.
    return scores[is_stone] > reject_logit &&
           (scores[is_stone] < confident_logit || scores[colourless] > -confident_logit);
}

}  // namespace

Stone examine_place(Net& examiner, const Comparison& pictures, Pixel centre, float radius) {
    Scores mean = scores_at(examiner, pictures, centre, radius, {1, 1});
    const auto again = [&](cv::Point2f flip) {
        return scores_at(examiner, pictures, {mean[centre_x], mean[centre_y]}, mean[stone_radius], flip);
    };
    // A badly centred patch gives poor scores, but its regressed centre and radius are good enough for a second try.
    const bool misplaced = std::abs(std::log(mean[stone_radius] / radius)) > 0.15F ||
                           cv::norm(Pixel(mean[centre_x], mean[centre_y]) - centre) > radius / 4;
    if (misplaced && mean[is_stone] > reject_logit) {
        mean = again({-1, -1});
    }
    float count = 1;
    for (const cv::Point2f& flip : {cv::Point2f(-1, 1), cv::Point2f(1, -1)}) {
        if (in_doubt(mean)) {
            mean += (again(flip) - mean) / ++count;
        }
    }
    const auto level = [&](Score score) { return std::clamp(mean[score] + 0.5F, 0.F, 1.F); };
    return {.centre = {mean[centre_x], mean[centre_y]},
            .radius = mean[stone_radius],
            .confidence = probability_of(mean[is_stone]),
            .colourless = probability_of(mean[colourless]),
            .tint = {level(red), level(green), level(blue)},
            .squash = {mean[squash_x], mean[squash_diagonal]},
            .chroma = chroma_at(pictures, {mean[centre_x], mean[centre_y]}, mean[stone_radius]),
            .score = probability_of(mean[is_stone]),
            .covered = probability_of(mean[covered]),
            .arrived = probability_of(mean[arrived]),
            .moved = probability_of(mean[moved]),
            .replaced = probability_of(mean[replaced])};
}

}  // namespace molus
