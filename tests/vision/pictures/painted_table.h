#pragma once

#include <opencv2/imgproc.hpp>

#include "vision/reading.h"

namespace molus {

/// A 720p picture of flat discs on a grainy table, and a faultless reading of it.
struct PaintedTable {
    explicit PaintedTable(const cv::Scalar& table = {90, 130, 160}, float radius = 18, Pixel diamond = {640, 360}) {
        cv::RNG(1).fill(picture, cv::RNG::NORMAL, table, cv::Scalar::all(3));
        const float pitch = 2.4F * radius;
        reading.grid = Grid{{pitch, 0, diamond.x, 0, pitch, diamond.y, 0, 0, 1}};
        const auto lay = [&](Colour colour, const cv::Scalar& paint, Pixel centre, std::optional<Cell> cell) {
            cv::circle(picture, centre, cvRound(radius), paint, cv::FILLED, cv::LINE_AA);
            reading.stones.push_back({{.centre = centre, .radius = radius, .confidence = 1}, colour, 0.98F, cell});
        };
        lay(Colour::diamond, {200, 205, 210}, diamond, Cell{0, 0});
        lay(Colour::red, {30, 30, 200}, diamond + Pixel(pitch, 0), Cell{1, 0});
        lay(Colour::blue, {200, 60, 30}, diamond + Pixel(0, pitch), Cell{0, 1});
        lay(Colour::green, {50, 170, 30}, {200, 500}, {});
        lay(Colour::yellow, {30, 210, 220}, {130, 560}, {});
    }

    cv::Mat picture = cv::Mat(720, 1280, CV_8UC3);
    Reading reading;
};

}  // namespace molus
