#include "vision/advice.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

// Each limit lies a little inside the point at which stones begin to be misread. A stricter one nags at set-ups that
// work.
constexpr double least_brightness = 60;
constexpr double most_blur_radii = 0.17;
constexpr double least_stone_pixels = 17;
constexpr double most_tilt_degrees = 58;
constexpr double most_glare_share = 0.2;
/// A cell is about 2.3 radii wide. There must be room for one more stone, and a lone diamond needs room for a figure.
constexpr double least_margin_radii = 3.5;
constexpr double least_lone_margin_radii = 7;

/// Blur is measured on patches that are scaled to this stone radius, in pixels.
constexpr int patch_radius = 12;

std::optional<double> quantile(std::vector<double> values, double share) {
    if (values.empty()) {
        return {};
    }
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * (values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

double brightness_of(const cv::Mat& picture) {
    cv::Mat3b samples;
    cv::resize(picture, samples, {96, 64}, 0, 0, cv::INTER_LINEAR);
    std::vector<double> levels;
    levels.reserve(samples.total());
    for (const cv::Vec3b& pixel : samples) {
        levels.push_back(std::max({pixel[0], pixel[1], pixel[2]}));
    }
    return quantile(std::move(levels), 0.98).value_or(0);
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
        cv::resize(patch, scaled, {}, patch_radius / radius, patch_radius / radius, cv::INTER_AREA);
        if (const auto blur = blur_of(scaled)) {
            blurs.push_back(*blur / patch_radius);
        }
    };
    for (const ReadStone& read : reading.stones) {
        if (const cv::Mat patch = patch_around(picture, read.stone.centre, reach * read.stone.radius); !patch.empty()) {
            measure(patch, read.stone.radius);
        }
    }
    if (reading.stones.empty() && std::min(picture.cols, picture.rows) >= 4 * patch_radius) {
        // Blur may be why none were found. Stones would fill about a twelfth of the picture's height.
        measure(picture, std::min(picture.cols, picture.rows) / 24.0);
    }
    return quantile(std::move(blurs), 0.5);
}

/// Every glossy stone has a spark. Glare is a reflection that covers much of it.
bool is_washed_out(const cv::Mat& picture, const ReadStone& read) {
    constexpr int near_white = 215;
    constexpr double most_white_share = 0.3;
    const cv::Mat face = patch_around(picture, read.stone.centre, 0.65F * read.stone.radius);
    if (face.empty()) {
        return false;
    }
    cv::Mat white;
    cv::inRange(face, cv::Scalar::all(near_white), cv::Scalar::all(255), white);
    return cv::countNonZero(white) > most_white_share * white.total();
}

double glare_share_of(const cv::Mat& picture, const Reading& reading) {
    int coloured = 0;
    int washed_out = 0;
    for (const ReadStone& read : reading.stones) {
        if (read.colour != Colour::white && read.colour != Colour::diamond) {
            ++coloured;
            washed_out += is_washed_out(picture, read) ? 1 : 0;
        }
    }
    return coloured == 0 ? 0 : static_cast<double>(washed_out) / coloured;
}

}  // namespace

ViewQuality measure_view(const cv::Mat& picture, const Reading& reading) {
    std::vector<double> widths;
    std::vector<double> margins;
    for (const ReadStone& read : reading.stones) {
        widths.push_back(2 * read.stone.radius);
        if (const Pixel at = read.stone.centre; read.cell) {
            margins.push_back(std::min({at.x, at.y, picture.cols - at.x, picture.rows - at.y}) / read.stone.radius);
        }
    }
    return {.brightness = brightness_of(picture),
            .stone_pixels = quantile(std::move(widths), 0.5),
            .blur_radii = blur_radii_of(picture, reading),
            .glare_share = glare_share_of(picture, reading),
            .margin_radii = quantile(std::move(margins), 0)};
}

std::vector<Advice> advise(const cv::Mat& picture, const Reading& reading) {
    const ViewQuality view = measure_view(picture, reading);
    const bool has_diamond = std::ranges::count(reading.stones, Colour::diamond, &ReadStone::colour) > 0;
    const bool lone =
        std::ranges::count_if(reading.stones, [](const auto& read) { return read.cell.has_value(); }) == 1;
    const bool too_far = view.stone_pixels && *view.stone_pixels < least_stone_pixels;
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
    add_if(!has_diamond, Advice::no_diamond);
    add_if(has_diamond && view.margin_radii && *view.margin_radii < least_margin, Advice::near_edge);
    add_if(!reading.confusable.empty(), Advice::colours_alike);
    add_if(advice.empty(), Advice::all_is_well);
    return advice;
}

std::string_view to_text(Advice advice) {
    constexpr std::array names{"too_dark",   "out_of_focus", "too_far",       "too_flat",   "glare",
                               "no_diamond", "near_edge",    "colours_alike", "all_is_well"};
    return names.at(static_cast<std::size_t>(advice));
}

}  // namespace molus
