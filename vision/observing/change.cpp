#include "vision/observing/change.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "calibration/quantile.h"

namespace molus {
namespace {

constexpr float dark_floor = 24;  // Added to each level, since a ratio of dark levels is noise.

// As shares of the brightness. Lower limits see paler sleeves, and take more of the light for things.
constexpr float least_dimming = 0.08F;
constexpr float least_edge = 0.035F;
constexpr float least_hue = 0.045F;
constexpr float shadow_tint = 0.17F;     // The hue that a shadow may shift, for each unit that it dims.
constexpr float deepest_shadow = 1.05F;  // As a logarithm: a third of the light.
constexpr float least_grain = 0.008F;    // A table with less is plain.
constexpr float contrast_share = 0.35F;  // Of the table's own contrast, which focus and sway can change.
constexpr float noise_multiple = 5;      // Of the median change in texture.

// Of the table's texture, still to be seen.
constexpr float texture_kept = 0.65F;
constexpr float texture_lost = 0.3F;

// In a patch, as root mean squares.
constexpr double patch_brightness = 0.11;
constexpr double patch_hue = 0.065;
constexpr float patch_reach = 1.6F;  // Radii each way.

const std::array<float, 256>& logarithms() {
    static const auto table = [] {
        std::array<float, 256> levels{};
        for (std::size_t level = 0; level < levels.size(); ++level) {
            levels.at(level) = std::log(static_cast<float>(level) + dark_floor);
        }
        return levels;
    }();
    return table;
}

cv::Vec3f opponents(const cv::Vec3b& bgr, const std::array<float, 256>& logs) {
    const float green = logs[bgr[1]];
    return {(logs[bgr[0]] + green + logs[bgr[2]]) / 3, logs[bgr[2]] - green, logs[bgr[0]] - green};
}

/// Of about `count` values, evenly spread.
float sampled_median(const cv::Mat1f& values, int count) {
    std::vector<float> samples;
    const int total = static_cast<int>(values.total());
    for (int i = 0; i < total; i += (total / count) | 1) {
        samples.push_back(values(i / values.cols, i % values.cols));
    }
    return quantile(std::move(samples), 0.5).value_or(0);
}

cv::Mat1f mean_about(const cv::Mat& plane, int side) {
    cv::Mat1f smooth;
    cv::blur(plane, smooth, {side, side}, {-1, -1}, cv::BORDER_REPLICATE);
    return smooth;
}

cv::Vec3f gain_between(const cv::Mat3f& earlier, const cv::Mat3f& later) {
    cv::Mat3f ratios;
    for (int i = 0; i < static_cast<int>(earlier.total()); i += 53) {
        ratios.push_back((later[0][i] + cv::Vec3f::all(4)).div(earlier[0][i] + cv::Vec3f::all(4)));
    }
    const cv::Mat1f channels = ratios.reshape(1);
    return {sampled_median(channels.col(0), ratios.rows), sampled_median(channels.col(1), ratios.rows),
            sampled_median(channels.col(2), ratios.rows)};
}

/// A rolling shutter under a flickering lamp brightens whole rows. This is the median of each, beside the cover.
template <class ValueAt>
cv::Mat1f bands_of(const cv::Mat1b& cover, float neutral, ValueAt value_at) {
    constexpr int most_samples = 19;
    cv::Mat1f bands(cover.rows, 1);
    std::vector<float> samples;
    for (int y = 0; y < cover.rows; ++y) {
        samples.clear();
        for (int x = y % 3; x < cover.cols; x += cover.cols / most_samples + 1) {
            if (cover(y, x) == 0) {
                samples.push_back(value_at(y, x));
            }
        }
        bands(y) = 3 * samples.size() > most_samples ? *quantile(samples, 0.5) : y > 0 ? bands(y - 1) : neutral;
    }
    return bands;
}

/// The mean square of texture that a table with no pattern shows.
float plain_grain(float noise) {
    return least_grain * least_grain + noise * noise / 6;
}

float level_of(const cv::Vec3f& colour) {
    return colour[0] + colour[1] + colour[2];
}

cv::Mat3f relit_by(const cv::Mat3f& colour, const cv::Vec3f& gain, const cv::Mat1f& bands) {
    cv::Mat3f relit(colour.size());
    for (int y = 0; y < colour.rows; ++y) {
        std::transform(colour[y], colour[y] + colour.cols, relit[y],
                       [light = gain * bands(y)](const cv::Vec3f& pixel) { return pixel.mul(light); });
    }
    return relit;
}

/// From a patch's middle to one of its cells, in radii.
cv::Point2f offset_of(int cell) {
    const cv::Point2f middle((Patch::side - 1) / 2.F, (Patch::side - 1) / 2.F);
    return (cv::Point2f(cv::Point(cell % Patch::side, cell / Patch::side)) - middle) * (2 * patch_reach / Patch::side);
}

/// What each channel has been multiplied by.
cv::Vec3f light_on_rim(const Patch& earlier, const Patch& later) {
    cv::Vec3f gain;
    std::vector<float> ratios;
    for (int channel = 0; channel < 3; ++channel) {
        ratios.clear();
        for (int cell = 0; cell < Patch::side * Patch::side; ++cell) {
            if (offset_of(cell).dot(offset_of(cell)) > 1.2F * 1.2F) {
                ratios.push_back((later.cells.at(cell)[channel] + 4.F) / (earlier.cells.at(cell)[channel] + 4.F));
            }
        }
        gain[channel] = quantile(ratios, 0.5).value_or(1);
    }
    return gain;
}

}  // namespace

Levels::Levels(const cv::Mat3b& thumbnail) {
    thumbnail.convertTo(colour, CV_32F);

    cv::Mat1f brightness;
    cv::cvtColor(colour, brightness, cv::COLOR_BGR2GRAY);
    cv::log(brightness + dark_floor, brightness);
    texture = cv::Mat(brightness - mean_about(brightness, 3));
}

PictureChange change_between(const Levels& earlier, const Levels& later, const cv::Mat1b& cover) {
    const cv::Size size = later.colour.size();
    PictureChange change{cv::Mat1b::zeros(size), cv::Mat1b::zeros(size), gain_between(earlier.colour, later.colour)};
    const cv::Mat1f light = bands_of(cover, 1, [&](int y, int x) {
        return (level_of(later.colour(y, x)) + 1) / (level_of(earlier.colour(y, x).mul(change.gain)) + 1);
    });
    const cv::Mat1f ridges =
        bands_of(cover, 0, [&](int y, int x) { return later.texture(y, x) - earlier.texture(y, x); });
    cv::Mat1f texture(size);
    for (int y = 0; y < size.height; ++y) {
        std::transform(later.texture[y], later.texture[y] + size.width, texture[y],
                       [&](float value) { return value - ridges(y); });
    }
    const cv::Mat1f edges = cv::abs(texture - earlier.texture);
    const float usual_noise = noise_multiple * sampled_median(edges, 300);
    const cv::Mat1f grain = mean_about(earlier.texture.mul(earlier.texture), 7);
    const cv::Mat1f shared = mean_about(earlier.texture.mul(texture), 7);
    const float usual_plain = plain_grain(usual_noise);
    // A lens that hunts softens the whole picture.
    const float focus =
        std::clamp(sampled_median(cv::Mat((shared + usual_plain) / (grain + usual_plain)), 300), 0.3F, 1.F);
    cv::Mat1f contrast;
    cv::dilate(cv::abs(earlier.texture), contrast, {});
    const cv::Mat3f relit = relit_by(earlier.colour, change.gain, light);
    const float usual_level = 3 * sampled_median(later.colour.reshape(1), 100);
    const cv::Mat3f steps = cv::abs(later.colour - relit);
    for (int i = 0; i < size.area(); ++i) {
        const cv::Vec3f& now = later.colour[0][i];
        const float level = level_of(now);
        if (edges[0][i] < least_edge + usual_noise &&
            level_of(steps[0][i]) < least_hue * (level / 3 + dark_floor) * 1.5F) {
            continue;  // As most are, which saves the rest.
        }
        const cv::Vec3f& then = relit[0][i];
        const float former = level_of(then);
        // The same noise is a larger share of a dark thing, such as a phone on the table.
        const float noise =
            usual_noise * std::max(1.F, (usual_level + 3 * dark_floor) / (std::max(level, former) + 3 * dark_floor));
        const float ratio = (level + 3 * dark_floor) / (former + 3 * dark_floor);
        const float dimming = 2 * std::abs(ratio - 1) / (ratio + 1);  // Nearly the logarithm.
        const cv::Vec3f off = now - then * ((level + 1) / (former + 1));
        const float hue = std::max({std::abs(off[0]), std::abs(off[1]), std::abs(off[2])}) / (level / 3 + dark_floor);
        const float plain = plain_grain(noise);
        const float kept = grain[0][i] > plain ? shared[0][i] / grain[0][i] / focus : (texture_kept + texture_lost) / 2;
        const float slack = noise + (1 + contrast_share - focus) * contrast[0][i];
        const bool dimmed = dimming > least_dimming || hue > least_hue + noise;
        const bool solid =
            hue > (least_hue + shadow_tint * dimming) * (kept > texture_kept ? 2.5F : 1) + slack * 0.7F ||
            (dimmed && kept < texture_lost && grain[0][i] > 3 * plain) || dimming > deepest_shadow * 0.92F ||
            edges[0][i] > least_edge + slack;
        change.solid.data[i] = solid ? 255 : 0;
        change.any.data[i] = solid || (dimmed && kept < texture_kept) ? 255 : 0;
    }
    return change;
}

Patch::Patch(const cv::Mat3b& picture, cv::Point2f centre, float radius) {
    const int samples = std::clamp(cvRound(radius / 5), 1, 3);
    const int extent = side * samples;
    const float step = 2 * patch_reach * radius / extent;
    const cv::Point2f corner = centre - cv::Point2f(step, step) * ((extent - 1) / 2.F);
    cv::Mat3b small;
    cv::warpAffine(picture, small, cv::Matx23f(step, 0, corner.x, 0, step, corner.y), {extent, extent},
                   cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    cv::resize(small, small, {side, side}, 0, 0, cv::INTER_AREA);
    std::copy_n(small[0], cells.size(), cells.begin());
}

double novelty(const Patch& earlier, const Patch& later) {
    const cv::Vec3f gain = light_on_rim(earlier, later);
    double brightness = 0;
    double hue = 0;
    cv::Point2d slope;
    double extent = 0;
    int count = 0;
    for (int cell = 0; cell < Patch::side * Patch::side; ++cell) {
        if (const cv::Point2d off = offset_of(cell); off.dot(off) < 0.7 * 0.7) {
            const cv::Vec3b relit = cv::Vec3f(earlier.cells.at(cell)).mul(gain);
            const cv::Vec3f change = opponents(later.cells.at(cell), logarithms()) - opponents(relit, logarithms());
            brightness += change[0] * change[0];
            hue += change[1] * change[1] + change[2] * change[2];
            slope += off * change[0];
            extent += off.x * off.x;
            ++count;
        }
    }
    // The edge of a shadow, or a lamp's band, slopes across a stone.
    brightness = std::max(0.0, brightness - slope.dot(slope) / extent);
    return std::sqrt((brightness / (patch_brightness * patch_brightness) + hue / (patch_hue * patch_hue)) / count);
}

double prominence(const Patch& patch) {
    Patch flat;
    flat.cells.fill(cv::Vec3b::all(100));
    return novelty(flat, patch);
}

bool is_overlaid(const Patch& earlier, const Patch& later) {
    const cv::Vec3f gain = light_on_rim(earlier, later);
    const float dimming = std::abs(std::log(gain[1]));
    return dimming > deepest_shadow || std::hypot(std::log(gain[0] / gain[1]), std::log(gain[2] / gain[1])) >
                                           3 * (least_hue + shadow_tint * dimming);
}

}  // namespace molus
