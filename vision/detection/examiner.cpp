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

/// Under this logit a place gets no second opinion. Lower finds a few more faint stones, and takes longer.
constexpr float hopeless_logit = -2.5F;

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

Opinion opinion_of(Net& examiner, const cv::Mat& picture, Pixel centre, float radius, cv::Point2f flip) {
    const std::vector<cv::Mat1f> output = examiner.run(cut_patch(picture, centre, radius, flip));
    const auto value = [&](std::size_t index) { return output[index](0, 0); };
    const auto bounded = [&](std::size_t index) { return std::clamp(value(index), -0.5F, 0.5F); };
    return {{.centre = centre + Pixel(bounded(0) * flip.x, bounded(1) * flip.y) * radius,
             .radius = radius * std::exp(bounded(2)),
             .tint = {bounded(5) + 0.5F, bounded(6) + 0.5F, bounded(7) + 0.5F},
             .squash = {value(8), value(9) * flip.x * flip.y}},
            value(3),
            value(4)};
}

/// Moves the mean of some opinions towards a further one.
void blend_in(Opinion& mean, const Opinion& other, float share) {
    const auto blend = [&](auto& value, auto further) { value += (further - value) * share; };
    blend(mean.is_stone, other.is_stone);
    blend(mean.is_colourless, other.is_colourless);
    blend(mean.stone.centre, other.stone.centre);
    blend(mean.stone.radius, other.stone.radius);
    blend(mean.stone.tint.red, other.stone.tint.red);
    blend(mean.stone.tint.green, other.stone.tint.green);
    blend(mean.stone.tint.blue, other.stone.tint.blue);
    blend(mean.stone.squash.along_x, other.stone.squash.along_x);
    blend(mean.stone.squash.along_diagonal, other.stone.squash.along_diagonal);
}

bool in_doubt(const Opinion& opinion, bool vouched_for) {
    // Clear glass has no firm outline, and a game rests on the one stone of it.
    return (vouched_for || opinion.is_stone > hopeless_logit) && (opinion.is_stone < 3 || opinion.is_colourless > -2);
}

}  // namespace

Opinion examine_place(Net& examiner, const cv::Mat& picture, Pixel centre, float radius, bool vouched_for) {
    Opinion opinion = opinion_of(examiner, picture, centre, radius, {1, 1});
    // A patch that was badly placed gives a poor opinion, but a good enough place for another.
    const Stone first = opinion.stone;
    const bool misplaced =
        std::abs(std::log(first.radius / radius)) > 0.12F || cv::norm(first.centre - centre) > radius / 4;
    if (misplaced && (vouched_for || opinion.is_stone > hopeless_logit)) {
        opinion = opinion_of(examiner, picture, first.centre, first.radius, {-1, -1});
    }
    float opinions = 1;
    for (const cv::Point2f& flip : {cv::Point2f(-1, 1), cv::Point2f(1, -1)}) {
        if (in_doubt(opinion, vouched_for)) {
            blend_in(opinion, opinion_of(examiner, picture, opinion.stone.centre, opinion.stone.radius, flip),
                     1 / ++opinions);
        }
    }
    return opinion;
}

Stone stone_from(const Opinion& opinion) {
    Stone stone = opinion.stone;
    stone.confidence = odds_of(opinion.is_stone);
    stone.colourless = odds_of(opinion.is_colourless);
    return stone;
}

}  // namespace molus
