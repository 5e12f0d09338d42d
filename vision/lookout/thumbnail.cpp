#include "vision/lookout/thumbnail.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace molus {
namespace {

// In pixels. Every frame's cost goes with the area; much less, and a clear stone leaves no trace.
constexpr double stone_in_thumbnail = 4.5;
constexpr double widest_thumbnail = 224;
constexpr double narrowest_thumbnail = 96;

constexpr int least_change = 13;        // Levels of 255, in the channel that changed most.
constexpr int noise_multiple = 4;       // Of the median change, which is noise.
constexpr float shadow_tint = 1.22F;    // A shadow dims the three channels alike to within this ratio.
constexpr float deepest_shadow = 0.3F;  // Of the light. Lower takes dark sleeves for shadows.
constexpr float dark_floor = 8;         // Added to both levels of a ratio, which is noise in the dark.

using LightTerms = cv::Vec<float, 6>;

LightTerms light_terms(float x, float y) {
    return {1, x, y, x * x, x * y, y * y};
}

/// A quadratic surface through log ratios that ignores outliers, such as a hand.
LightTerms fit_light(const std::vector<LightTerms>& terms, const std::vector<float>& ratios) {
    std::vector<float> sorted = ratios;
    const auto middle = sorted.begin() + static_cast<std::ptrdiff_t>(sorted.size() / 2);
    std::nth_element(sorted.begin(), middle, sorted.end());
    LightTerms fit(*middle, 0, 0, 0, 0, 0);
    for (const float reach : {0.15F, 0.08F, 0.05F}) {
        cv::Matx66f normal = cv::Matx66f::eye() * 0.5F;
        LightTerms moment;
        for (std::size_t i = 0; i < terms.size(); ++i) {
            const float miss = ratios[i] - fit.dot(terms[i]);
            const float weight = 1 - miss * miss / (reach * reach);
            if (weight > 0) {
                const LightTerms weighted = terms[i] * (weight * weight);
                normal += weighted * terms[i].t();
                moment += weighted * miss;
            }
        }
        fit += normal.solve(moment, cv::DECOMP_CHOLESKY);
    }
    return fit;
}

cv::Mat3b relight(const cv::Mat3b& earlier, const cv::Mat3b& later) {
    const cv::Size grid(16, 10);
    cv::Mat3b from;
    cv::Mat3b to;
    cv::resize(earlier, from, grid, 0, 0, cv::INTER_LINEAR);
    cv::resize(later, to, grid, 0, 0, cv::INTER_LINEAR);
    std::vector<LightTerms> terms;
    terms.reserve(grid.area());
    for (int i = 0; i < grid.area(); ++i) {
        const cv::Point at(i % grid.width, i / grid.width);
        terms.push_back(light_terms(2.F * at.x / (grid.width - 1) - 1, 2.F * at.y / (grid.height - 1) - 1));
    }
    cv::Mat3f gain(grid);
    std::vector<float> ratios(terms.size());
    for (int channel = 0; channel < 3; ++channel) {
        for (int i = 0; i < grid.area(); ++i) {
            ratios[i] = std::log((to(i)[channel] + 1.F) / (from(i)[channel] + 1.F));
        }
        const LightTerms fit = fit_light(terms, ratios);
        for (int i = 0; i < grid.area(); ++i) {
            gain(i)[channel] = std::exp(fit.dot(terms[i]));
        }
    }
    cv::resize(gain, gain, earlier.size());
    cv::Mat3b relit(earlier.size());
    cv::multiply(earlier, gain, relit, 1, CV_8U);
    return relit;
}

cv::Mat1b largest_difference(const cv::Mat3b& a, const cv::Mat3b& b) {
    cv::Mat3b difference;
    cv::absdiff(a, b, difference);
    std::array<cv::Mat, 3> channels;
    cv::split(difference, channels.data());
    return cv::max(cv::max(channels[0], channels[1]), channels[2]);
}

int median_level(const cv::Mat1b& levels) {
    std::array<int, 256> counts{};
    int samples = 0;
    for (int i = 0; i < static_cast<int>(levels.total()); i += 7, ++samples) {
        ++counts.at(levels(i));
    }
    int level = 0;
    for (int below = counts[0]; 2 * below < samples;) {
        below += counts.at(++level);
    }
    return level;
}

bool is_shadow(const cv::Vec3b& from, const cv::Vec3b& to) {
    const auto ratio = [&](int channel) { return (to[channel] + dark_floor) / (from[channel] + dark_floor); };
    const auto [least, most] = std::minmax({ratio(0), ratio(1), ratio(2)});
    return most < shadow_tint * least && least > deepest_shadow && least < 1.05F;
}

}  // namespace

ThumbnailScale::ThumbnailScale(cv::Size picture, float stone_radius) : picture_(picture) {
    const double longer = std::max(picture.width, picture.height);
    const double stone = 2 * stone_radius;
    const double scale =
        std::clamp(stone_in_thumbnail / stone, narrowest_thumbnail / longer, widest_thumbnail / longer);
    size_ = {std::max(8, cvRound(picture.width * scale)), std::max(8, cvRound(picture.height * scale))};
    diameter_ = stone * scale;
}

cv::Mat3b ThumbnailScale::shrink(const cv::Mat& picture) const {
    // Sixteen samples to a pixel calm the noise at a small share of the cost of averaging them all.
    cv::Mat twice;
    cv::Mat3b thumbnail;
    cv::resize(picture, twice, size_ * 2, 0, 0, cv::INTER_LINEAR);
    cv::resize(twice, thumbnail, size_, 0, 0, cv::INTER_AREA);
    return thumbnail;
}

cv::Point ThumbnailScale::to_thumbnail(Pixel pixel) const {
    const double x = std::clamp((pixel.x + 0.5) * size_.width / picture_.width, 0.0, size_.width - 1.0);
    const double y = std::clamp((pixel.y + 0.5) * size_.height / picture_.height, 0.0, size_.height - 1.0);
    return {std::isnan(x) ? 0 : cvFloor(x), std::isnan(y) ? 0 : cvFloor(y)};
}

Pixel ThumbnailScale::to_picture(cv::Point2f point) const {
    return {(point.x + 0.5F) * picture_.width / size_.width - 0.5F,
            (point.y + 0.5F) * picture_.height / size_.height - 0.5F};
}

cv::Mat1b ThumbnailScale::discs_about(std::span<const Pixel> spots, double diameters) const {
    cv::Mat1b discs = cv::Mat1b::zeros(size_);
    for (const Pixel spot : spots) {
        cv::circle(discs, to_thumbnail(spot), cvRound(diameters * diameter_), 255, cv::FILLED);
    }
    return discs;
}

cv::Mat1b ThumbnailScale::grown(const cv::Mat1b& mask, double diameters) const {
    const int side = 2 * std::max(1, cvRound(diameters * diameter_)) + 1;
    cv::Mat1b result;
    cv::dilate(mask, result, cv::Mat1b::ones(side, side));
    return result;
}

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

cv::Mat1b plainly_different(const cv::Mat3b& a, const cv::Mat3b& b) {
    return largest_difference(a, b) > least_change;
}

Change change_between(const cv::Mat3b& earlier, const cv::Mat3b& later) {
    Change change{.solid = cv::Mat1b::zeros(later.size()), .relit = earlier};
    change.any = plainly_different(earlier, later);
    if (cv::countNonZero(change.any) == 0) {
        return change;
    }
    change.relit = relight(earlier, later);
    const cv::Mat1b difference = largest_difference(change.relit, later);
    change.any = difference > std::clamp(noise_multiple * median_level(difference), least_change, 2 * least_change);
    for (int y = 0; y < later.rows; ++y) {
        for (int x = 0; x < later.cols; ++x) {
            if (change.any(y, x) != 0 && !is_shadow(change.relit(y, x), later(y, x))) {
                change.solid(y, x) = 255;
            }
        }
    }
    return change;
}

bool is_blank(const cv::Mat3b& thumbnail) {
    cv::Mat3b soft;
    cv::blur(thumbnail, soft, {7, 7});
    constexpr double least_detail = 7;
    return cv::norm(thumbnail, soft, cv::NORM_INF) < least_detail;
}

bool same_patch(const cv::Mat& a, const cv::Mat& b, Pixel centre, float radius) {
    const int reach = std::max(2, cvRound(0.75 * radius));
    const cv::Rect area(cvRound(centre.x) - reach, cvRound(centre.y) - reach, 2 * reach + 1, 2 * reach + 1);
    if (a.size() != b.size() || (area & cv::Rect({}, a.size())) != area) {
        return false;
    }
    const auto patch = [&](const cv::Mat& picture) {
        cv::Mat small;
        cv::resize(picture(area), small, {6, 6}, 0, 0, cv::INTER_AREA);
        small.convertTo(small, CV_32F, 1, dark_floor);
        return small;
    };
    const cv::Mat first = patch(a);
    const cv::Mat second = patch(b);
    const double level = cv::mean(second.reshape(1))[0];
    const double gain = level / cv::mean(first.reshape(1))[0];
    const double miss = cv::norm(first * gain, second) / std::sqrt(3.0 * static_cast<double>(first.total()));
    return std::abs(std::log(gain)) < 0.3 && miss < 2.0 + 0.035 * level;
}

}  // namespace molus
