#include "vision/pictures/overlay.h"

#include <fmt/core.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

cv::Scalar ink_of(Colour colour) {
    static const std::array<cv::Scalar, 12> inks{{{40, 40, 235},
                                                  {20, 140, 255},
                                                  {30, 225, 250},
                                                  {70, 200, 50},
                                                  {245, 120, 40},
                                                  {200, 60, 150},
                                                  {190, 140, 255},
                                                  {40, 80, 135},
                                                  {255, 255, 255},
                                                  {150, 150, 150},
                                                  {20, 20, 20},
                                                  {255, 255, 120}}};
    return inks.at(static_cast<std::size_t>(colour));
}

const cv::Scalar white_ink = cv::Scalar::all(255);

/// Lines and letters keep their look at any size of picture.
int pen_width(const cv::Mat& picture) {
    return std::max(1, cvRound(std::max(picture.cols, picture.rows) / 1280.0));
}

/// Centred, and edged with black so that it reads on any table.
void draw_label(cv::Mat& picture, const std::string& text, Pixel centre, double height) {
    const double scale = std::max(0.3, height / 22);
    const int weight = std::max(1, cvRound(scale * 1.5));
    const cv::Size size = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, scale, weight, nullptr);
    const cv::Point corner = cv::Point(centre) + cv::Point(-size.width / 2, size.height / 2);
    cv::putText(picture, text, corner, cv::FONT_HERSHEY_SIMPLEX, scale, {}, weight + 2, cv::LINE_AA);
    cv::putText(picture, text, corner, cv::FONT_HERSHEY_SIMPLEX, scale, white_ink, weight, cv::LINE_AA);
}

void draw_ring(cv::Mat& picture, const Stone& stone, const cv::Scalar& ink) {
    const int pen = pen_width(picture);
    cv::circle(picture, stone.centre, cvRound(stone.radius), {}, 4 * pen, cv::LINE_AA);
    cv::circle(picture, stone.centre, cvRound(stone.radius), ink, 2 * pen, cv::LINE_AA);
}

void draw_cover(cv::Mat& picture, const CoverMap& cover) {
    constexpr double strongest = 0.45;
    const cv::Rect area(cover.area);
    const cv::Rect shown = area & cv::Rect({}, picture.size());
    if (cover.probability.empty() || shown.empty()) {
        return;
    }
    cv::Mat1f probability;
    cv::resize(cover.probability, probability, area.size());
    const cv::Mat1f weight = probability(shown - area.tl()) * strongest;
    cv::Mat part = picture(shown);
    cv::blendLinear(cv::Mat(part.size(), CV_8UC3, cv::Scalar(255, 0, 255)), part, weight, 1 - weight, part);
}

/// The figure's cells, and those on which a stone could be added.
void draw_grid(cv::Mat& picture, const Reading& reading) {
    if (!reading.grid) {
        return;
    }
    cv::Mat lined = picture.clone();
    for (const ReadStone& stone : reading.stones) {
        if (!stone.cell) {
            continue;
        }
        for (const Cell side : sides) {
            const Cell cell = *stone.cell + side;
            const auto corner = [&](double x, double y) { return reading.grid->pixel_at(cell.x + x, cell.y + y); };
            const std::vector<cv::Point> square{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5),
                                                corner(-0.5, 0.5)};
            cv::polylines(lined, square, true, white_ink, pen_width(picture), cv::LINE_AA);
        }
    }
    cv::addWeighted(picture, 0.5, lined, 0.5, 0, picture);
}

template <class Label>
cv::Mat with_read_stones(cv::Mat picture, const Reading& reading, const Label& label_of) {
    for (const ReadStone& stone : reading.stones) {
        draw_ring(picture, stone.stone, ink_of(stone.colour));
    }
    for (const ReadStone& stone : reading.stones) {
        draw_label(picture, label_of(stone), stone.stone.centre, stone.stone.radius * 0.45);
    }
    return picture;
}

std::string as_percent(float probability) {
    return fmt::format("{:.0f}", 100 * probability);
}

cv::Mat with_heat(const cv::Mat& picture, const cv::Mat1f& logits) {
    cv::Mat glow = cv::Mat3b::zeros(picture.size());
    if (!logits.empty()) {
        cover_map_of(logits, picture.size()).probability.convertTo(glow, CV_8U, 255);
        cv::resize(glow, glow, picture.size());
        cv::applyColorMap(glow, glow, cv::COLORMAP_INFERNO);
    }
    return picture * 0.3 + glow;
}

cv::Mat with_candidates(const cv::Mat& picture, const Detection& detection) {
    cv::Mat result = picture.clone();
    for (const Stone& stone : detection.stones) {
        draw_ring(result, stone, stone.is_sure() ? white_ink : cv::Scalar(0, 140, 255));
        draw_label(result, as_percent(stone.confidence), stone.centre, stone.radius * 0.5);
    }
    return result;
}

cv::Mat with_tints(const cv::Mat& picture, const Detection& detection) {
    cv::Mat result = picture * 0.3 + cv::Scalar::all(90);
    for (const Stone& stone : detection.stones) {
        if (stone.is_sure()) {
            const cv::Scalar tint = cv::Scalar(stone.tint.blue, stone.tint.green, stone.tint.red) * 255;
            cv::circle(result, stone.centre, cvRound(stone.radius), tint, cv::FILLED, cv::LINE_AA);
            draw_label(result, as_percent(stone.colourless), stone.centre, stone.radius * 0.5);
        }
    }
    return result;
}

}  // namespace

cv::Mat with_overlay(const cv::Mat& picture, const Reading& reading) {
    constexpr float doubtful = 0.7F;
    cv::Mat result = picture.clone();
    draw_cover(result, reading.cover);
    draw_grid(result, reading);
    return with_read_stones(result, reading, [](const ReadStone& stone) {
        return (stone.cell ? to_text(*stone.cell) : "") + (stone.confidence < doubtful ? "?" : "");
    });
}

void add_caption(cv::Mat& picture, const std::string& caption) {
    const int pen = pen_width(picture);
    cv::Mat band = picture.rowRange(std::max(0, picture.rows - 30 * pen), picture.rows);
    band *= 0.3;
    cv::putText(band, caption, {10 * pen, 21 * pen}, cv::FONT_HERSHEY_SIMPLEX, 0.6 * pen, white_ink, pen, cv::LINE_AA);
}

std::vector<StagePicture> stage_pictures(const cv::Mat& picture, const Detection& detection, const Reading& reading) {
    std::vector<StagePicture> stages;
    const auto add = [&](const char* name, cv::Mat shown, const std::string& caption) {
        add_caption(shown, caption);
        stages.push_back({name, std::move(shown)});
    };
    cv::Mat covered = picture.clone();
    draw_cover(covered, detection.cover);

    stages.push_back({"picture", picture});
    add("cover", covered, "Where hands hide the table");
    add("heat", with_heat(picture, detection.heat), "Where the first net proposes stones");
    add("candidates", with_candidates(picture, detection),
        fmt::format("Probability of a stone, in percent; looked for a radius of {:.1f} pixels", detection.radius));
    add("tints", with_tints(picture, detection), "Each stone's own tint, and the probability that it is colourless");
    add("colours",
        with_read_stones(picture.clone(), reading, [](const ReadStone& stone) { return as_percent(stone.confidence); }),
        "The colours as named, and the confidence in each");
    add("figure", with_overlay(picture, reading),
        fmt::format("The figure and its cells, seen {:.0f} degrees off vertical", reading.tilt_degrees));
    return stages;
}

}  // namespace molus
