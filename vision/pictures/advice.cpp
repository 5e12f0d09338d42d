#include "vision/pictures/advice.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "calibration/quantile.h"

namespace molus {
namespace {

// In the units of ViewQuality. Stricter limits nag at set-ups that work; looser ones let misreads begin unannounced.
constexpr double least_brightness = 60;
constexpr double most_blur_radii = 0.17;
/// The detector is made for stones from 16 pixels across, seen from up to 60 degrees off vertical.
constexpr double least_stone_pixels = 17;
/// As measured. Domed stones look rounder than the table under them, so a true 60 degrees reads as 45 to 50.
constexpr double most_tilt_degrees = 47;
constexpr double most_glare_share = 0.2;
/// A cell is about 2.3 radii wide. There must be room for one more stone, and a lone diamond needs room for a figure.
constexpr double least_margin_radii = 3.5;
constexpr double least_lone_margin_radii = 7;
constexpr double most_far_shadow = 0.2;
constexpr double most_burnt_share = 0.1;
constexpr double most_doubt_share = 0.05;
/// A busy table is reported only if stones are in doubt, since many patterns do no harm.
constexpr double least_busyness = 0.1;
/// A pattern as harsh as black on white can hide a stone so well that no doubt is left.
constexpr double most_busyness = 0.5;
constexpr float plain_confidence = 0.9F;
constexpr float plain_diamond_confidence = 0.8F;  // Clear glass is seldom as plain as a coloured stone.

/// Blur is measured on patches that are scaled to this stone radius, in pixels.
constexpr int blur_patch_radius = 12;

std::vector<double> sampled_levels(const cv::Mat& picture) {
    cv::Mat3b samples;
    cv::resize(picture, samples, {96, 64}, 0, 0, cv::INTER_LINEAR);
    std::vector<double> levels;
    levels.reserve(samples.total());
    for (const cv::Vec3b& pixel : samples) {
        levels.push_back(std::max({pixel[0], pixel[1], pixel[2]}));
    }
    return levels;
}

cv::Mat patch_around(const cv::Mat& picture, Pixel centre, float reach) {
    const cv::Rect square(cv::Point(centre - Pixel(reach, reach)), cv::Point(centre + Pixel(reach, reach)));
    const cv::Rect inside = square & cv::Rect({}, picture.size());
    return inside == square && !inside.empty() ? picture(square) : cv::Mat();
}

double steepest_slope(const cv::Mat& patch, double smoothing) {
    cv::Mat smooth;
    cv::Mat along_x;
    cv::Mat along_y;
    cv::GaussianBlur(patch, smooth, {}, smoothing);
    cv::Sobel(smooth, along_x, CV_32F, 1, 0, 3, 1.0 / 8);
    cv::Sobel(smooth, along_y, CV_32F, 0, 1, 3, 1.0 / 8);
    cv::magnitude(along_x, along_y, smooth);
    return cv::norm(smooth, cv::NORM_INF);
}

/// An edge's slope goes as one over its blur, and blurs add as squares. So the slope that is lost to a known extra blur
/// tells how much there was, whatever the contrast. In pixels; empty if there is no edge.
std::optional<double> blur_of(const cv::Mat& patch) {
    constexpr double fine = 0.8;  // Quells the sensor's noise.
    constexpr double coarse = 2.0;
    constexpr double least_slope = 2;  // Levels a pixel.
    cv::Mat levels;
    patch.convertTo(levels, CV_32F);
    const double gentle = steepest_slope(levels, coarse);
    if (gentle < least_slope) {
        return {};
    }
    const double ratio = std::max(1.02, std::pow(steepest_slope(levels, fine) / gentle, 2));
    return std::sqrt(std::max(0.0, (coarse * coarse - ratio * fine * fine) / (ratio - 1)));
}

std::optional<double> blur_radii_of(const cv::Mat& picture, const Reading& reading) {
    constexpr float reach = 1.5;
    std::vector<double> blurs;
    const auto measure = [&](const cv::Mat& patch, double radius) {
        cv::Mat scaled;
        cv::resize(patch, scaled, {}, blur_patch_radius / radius, blur_patch_radius / radius, cv::INTER_AREA);
        if (const auto blur = blur_of(scaled)) {
            blurs.push_back(*blur / blur_patch_radius);
        }
    };
    for (const ReadStone& read : reading.stones) {
        if (const cv::Mat patch = patch_around(picture, read.stone.centre, reach * read.stone.radius); !patch.empty()) {
            measure(patch, read.stone.radius);
        }
    }
    if (reading.stones.empty() && std::min(picture.cols, picture.rows) >= 4 * blur_patch_radius) {
        // Blur may be why none were found. Stones would fill about a twelfth of the picture's height.
        measure(picture, std::min(picture.cols, picture.rows) / 24.0);
    }
    return quantile(std::move(blurs), 0.5);
}

double share_whiter_than(const cv::Mat& patch, double level) {
    if (patch.empty()) {
        return 0;
    }
    cv::Mat white;
    cv::inRange(patch, cv::Scalar::all(level), cv::Scalar::all(255), white);
    return cv::countNonZero(white) / static_cast<double>(white.total());
}

/// Every glossy stone has a highlight. Glare is a reflection that covers much of it, or the lamp's image in the table
/// around it, which a white cloth is not.
bool is_in_glare(const cv::Mat& picture, const ReadStone& read, double usual_level) {
    constexpr double near_white = 215;
    constexpr double above_usual = 50;
    const bool pale = read.colour == Colour::white || read.colour == Colour::diamond;
    const cv::Mat face = patch_around(picture, read.stone.centre, 0.65F * read.stone.radius);
    const cv::Mat place = patch_around(picture, read.stone.centre, 2.5F * read.stone.radius);
    return (!pale && share_whiter_than(face, near_white) > 0.3) ||
           share_whiter_than(place, std::max(near_white, usual_level + above_usual)) > 0.5;
}

/// Of all stones or of the figure's, whichever is more, so that a lone diamond is not outvoted by the pool.
double glare_share_of(const cv::Mat& picture, const Reading& reading, double usual_level) {
    double stones = 0;
    double of_figure = 0;
    int figure = 0;
    for (const ReadStone& read : reading.stones) {
        const int glared = is_in_glare(picture, read, usual_level) ? 1 : 0;
        stones += glared;
        of_figure += read.cell ? glared : 0;
        figure += read.cell ? 1 : 0;
    }
    return std::max(stones / std::max<std::size_t>(1, reading.stones.size()), of_figure / std::max(1, figure));
}

double level_at(const cv::Mat& picture, Pixel centre, float reach) {
    const cv::Scalar mean = cv::mean(patch_around(picture, centre, std::max(reach, 1.F)));
    return (mean[0] + mean[1] + mean[2]) / 3;
}

/// Compares the table on the darkest side of the stones with the other sides, where no other stone lies.
double far_shadow_of(const cv::Mat& picture, const Reading& reading) {
    constexpr std::size_t bearings = 12;
    constexpr float reach = 1.9F;  // Radii from the centre. Under a lamp above 40 degrees, a shadow ends before that.
    constexpr std::size_t most_stones = 30;
    std::array<std::vector<double>, bearings> sides;
    for (const ReadStone& read : std::span(reading.stones).first(std::min(reading.stones.size(), most_stones))) {
        for (std::size_t bearing = 0; bearing < bearings; ++bearing) {
            const auto angle = static_cast<float>(2 * CV_PI * static_cast<double>(bearing) / bearings);
            const Pixel at = read.stone.centre + Pixel(std::cos(angle), std::sin(angle)) * (reach * read.stone.radius);
            const bool free = std::ranges::none_of(reading.stones, [&](const ReadStone& other) {
                return cv::norm(other.stone.centre - at) < 1.3F * other.stone.radius;
            });
            if (const double level = free ? level_at(picture, at, read.stone.radius / 4) : 0; level > 0) {
                sides.at(bearing).push_back(level);
            }
        }
    }
    // A pattern darkens a side of some stones; a lamp darkens the same side of nearly all.
    std::vector<double> brightest;
    for (const std::vector<double>& levels : sides) {
        if (levels.size() >= 5) {
            brightest.push_back(quantile(levels, 0.8).value_or(0));
        }
    }
    return 1 - quantile(brightest, 0).value_or(1) / quantile(brightest, 0.5).value_or(1);
}

double busyness_of(const cv::Mat& picture, double stone_pixels) {
    constexpr double noise_floor = 20;  // Added, so that the noise of a dark table is no pattern.
    const auto step = static_cast<float>(stone_pixels / 4);
    std::vector<double> contrasts;
    for (int place = 0; place < 16 * 12; ++place) {
        const cv::Point cell(place % 16, place / 16);
        const Pixel at(cv::Point((2 * cell.x + 1) * picture.cols / 32, (2 * cell.y + 1) * picture.rows / 24));
        const double one = level_at(picture, at - Pixel(step, step) * 0.7F, step / 2);
        const double other = level_at(picture, at + Pixel(step, step) * 0.7F, step / 2);
        contrasts.push_back(std::abs(one - other) / (std::max(one, other) + noise_floor));
    }
    return quantile(std::move(contrasts), 0.8).value_or(0);
}

/// The game rests on the diamond, so doubt of it, or a rival to it, is not outvoted by the pool.
double doubt_share_of(const Reading& reading) {
    double doubts = reading.near_misses;
    for (const ReadStone& read : reading.stones) {
        const bool is_diamond = read.colour == Colour::diamond;
        if (is_diamond ? read.confidence < plain_diamond_confidence : read.stone.colourless > 0.5F) {
            doubts += static_cast<double>(reading.stones.size());
        } else if (!is_diamond && read.confidence < plain_confidence) {
            ++doubts;
        }
    }
    return doubts / static_cast<double>(std::max<std::size_t>(1, reading.stones.size()));
}

}  // namespace

ViewQuality measure_view(const cv::Mat& picture, const Reading& reading) {
    std::vector<double> widths;
    std::vector<double> margins;
    std::vector<double> faces;
    double burnt = 0;
    for (const ReadStone& read : reading.stones) {
        widths.push_back(2 * read.stone.radius);
        const cv::Scalar face = cv::mean(patch_around(picture, read.stone.centre, read.stone.radius / 2));
        faces.push_back(std::max({face[0], face[1], face[2]}));
        burnt +=
            share_whiter_than(patch_around(picture, read.stone.centre, 0.55F * read.stone.radius), 250) > 0.9 ? 1 : 0;
        if (const Pixel at = read.stone.centre; read.cell) {
            margins.push_back(std::min({at.x, at.y, picture.cols - at.x, picture.rows - at.y}) / read.stone.radius);
        }
    }
    const std::vector<double> levels = sampled_levels(picture);
    const std::optional<double> stone_pixels = quantile(std::move(widths), 0.5);
    return {.brightness = std::max(quantile(levels, 0.98).value_or(0), quantile(std::move(faces), 0.9).value_or(0)),
            .stone_pixels = stone_pixels,
            .blur_radii = blur_radii_of(picture, reading),
            .glare_share = glare_share_of(picture, reading, quantile(levels, 0.5).value_or(0)),
            .margin_radii = quantile(std::move(margins), 0),
            .far_shadow = far_shadow_of(picture, reading),
            .burnt_share = burnt / static_cast<double>(std::max<std::size_t>(1, reading.stones.size())),
            .busyness = stone_pixels ? busyness_of(picture, *stone_pixels) : 0,
            .doubt_share = doubt_share_of(reading)};
}

std::vector<Advice> advise(const cv::Mat& picture, const Reading& reading, std::optional<Advice> next_step,
                           bool has_bare_table) {
    const ViewQuality view = measure_view(picture, reading);
    const bool has_diamond = std::ranges::count(reading.stones, Colour::diamond, &ReadStone::colour) > 0;
    const bool lone =
        std::ranges::count_if(reading.stones, [](const auto& read) { return read.cell.has_value(); }) == 1;
    const bool too_far = view.stone_pixels && *view.stone_pixels < least_stone_pixels;
    const bool in_doubt = view.doubt_share > most_doubt_share;
    const double least_margin = lone ? least_lone_margin_radii : least_margin_radii;

    std::vector<Advice> advice;
    const auto add_if = [&](bool holds, Advice what) {
        if (holds) {
            advice.push_back(what);
        }
    };
    add_if(view.brightness < least_brightness, Advice::too_dark);
    // Tiny stones look soft through any lens, and with no diamond the "figure" may be the pool.
    add_if(!too_far && view.blur_radii.value_or(0) > most_blur_radii, Advice::out_of_focus);
    add_if(too_far, Advice::too_far);
    add_if(reading.tilt_degrees > most_tilt_degrees, Advice::too_flat);
    add_if(view.glare_share > most_glare_share, Advice::glare);
    add_if(view.far_shadow > most_far_shadow, Advice::low_lamp);
    add_if(view.glare_share <= most_glare_share && view.burnt_share > most_burnt_share, Advice::burnt_out);
    const Advice step = next_step.value_or(has_diamond ? Advice::all_is_well : Advice::no_diamond);
    add_if(step != Advice::all_is_well, step);
    // Clear glass is the first thing to be lost in a pattern.
    add_if(!has_bare_table && view.busyness > (in_doubt || !has_diamond ? least_busyness : most_busyness),
           Advice::busy_table);
    add_if(has_diamond && view.margin_radii && *view.margin_radii < least_margin, Advice::near_edge);
    add_if(!reading.confusable.empty(), Advice::colours_alike);
    add_if(advice.empty() && in_doubt && !has_bare_table, Advice::unclear);
    add_if(advice.empty(), Advice::all_is_well);
    return advice;
}

std::string_view to_text(Advice advice) {
    constexpr std::array names{"too_dark",  "out_of_focus",  "too_far",      "too_flat",    "glare",       "no_diamond",
                               "near_edge", "colours_alike", "all_is_well",  "low_lamp",    "burnt_out",   "busy_table",
                               "unclear",   "banding",       "clear_middle", "lay_diamond", "lift_diamond"};
    return names.at(static_cast<std::size_t>(advice));
}

}  // namespace molus
