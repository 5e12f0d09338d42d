#include "vision/detection/print.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

const cv::Scalar red_dye(40, 40, 200);
const cv::Scalar black_dye(25, 25, 25);
const cv::Scalar white_dye(235, 235, 235);

/// Discs on a ground, each of which the net half takes for a stone.
struct Discs {
    cv::Mat picture{480, 640, CV_8UC3, cv::Scalar(130, 170, 190)};
    std::vector<Opinion> opinions;

    void add(Pixel at, const cv::Scalar& dye, float logit = 2) {
        cv::circle(picture, at, 12, dye, cv::FILLED, cv::LINE_AA);
        if (cv::Rect(16, 16, picture.cols - 32, picture.rows - 32).contains(at)) {
            opinions.push_back({{.centre = at, .radius = 12}, logit, -5});
        }
    }

    void add_rows(Pixel middle, Pixel across, Pixel down, int reach, float logit = 2) {
        for (int row = -reach; row <= reach; ++row) {
            for (int column = -reach; column <= reach; ++column) {
                add(middle + across * column + down * row, red_dye, logit);
            }
        }
    }

    [[nodiscard]] std::size_t stones_left(float logit_of_repeats = 1) {
        doubt_regular_print(picture, opinions, [&](Pixel, float) { return logit_of_repeats; });
        return std::ranges::count_if(opinions, [](const Opinion& opinion) { return opinion.is_stone > 0; });
    }
};

TEST(RegularPrint, DotsFromEdgeToEdgeAreNoStonesAtAnyAngle) {
    for (const auto& [across, down] : {std::pair<Pixel, Pixel>{{52, 0}, {0, 52}}, {{47, 15}, {9, 44}}}) {
        Discs cloth;
        cloth.add_rows({320, 240}, across, down, 14);
        ASSERT_GT(cloth.opinions.size(), 80U);
        EXPECT_EQ(cloth.stones_left(), 0U);
    }
}

TEST(RegularPrint, CountersAmongTheDotsAreKeptEvenIfTheyAreOfTheSameColour) {
    Discs cloth;
    cloth.add_rows({320, 240}, {70, 0}, {0, 70}, 8);
    cloth.add({355, 275}, red_dye);
    cloth.add({390, 240}, black_dye);
    cloth.opinions.erase(
        std::ranges::find(cloth.opinions, Pixel(390, 240), [](auto& one) { return one.stone.centre; }));
    EXPECT_EQ(cloth.stones_left(), 2U);
}

TEST(RegularPrint, AFigureOfOneColourIsKeptWhetherItsStonesTouchOrNot) {
    for (const float pitch : {25.F, 40.F, 55.F}) {
        Discs figure;
        figure.add_rows({320, 240}, {pitch, 0}, {0, pitch}, 2);
        EXPECT_EQ(figure.stones_left(), 25U) << pitch;
    }
}

TEST(RegularPrint, StonesThatArePlainToSeeAreKeptHoweverTheyLie) {
    Discs sweets;
    sweets.add_rows({320, 240}, {52, 0}, {0, 52}, 14, 8);
    EXPECT_EQ(sweets.stones_left(), sweets.opinions.size());
}

TEST(RegularPrint, ClearGlassOnOneOfTheDotsIsKeptIfTheExaminerSeesNothingInTheOthers) {
    Discs cloth;
    cloth.add_rows({320, 240}, {52, 0}, {0, 52}, 14);
    cloth.opinions = {{{.centre = {320, 240}, .radius = 12}, 2, 5}};
    EXPECT_EQ(cloth.stones_left(-7), 1U);
    EXPECT_EQ(cloth.stones_left(0), 0U);
}

TEST(RegularPrint, AFullGoBoardThatFillsThePictureIsKept) {
    Discs board;
    cv::RNG random(1);
    for (int y = 6; y < 480; y += 26) {
        for (int x = 6; x < 640; x += 26) {
            board.add(cv::Point(x, y), random.uniform(0, 2) == 0 ? black_dye : white_dye);
        }
    }
    EXPECT_EQ(board.stones_left(), board.opinions.size());
}

TEST(RegularPrint, DraughtsOnABoardThatFillsThePictureAreKept) {
    for (const int rows_of_men : {1, 3}) {
        Discs board{.picture = cv::Mat(256, 256, CV_8UC3, cv::Scalar(130, 170, 190))};
        for (int square = 0; square < 64; ++square) {
            const cv::Point corner(square % 8 * 32, square / 8 * 32);
            if ((square + square / 8) % 2 == 0) {
                board.picture(cv::Rect(corner, cv::Size(32, 32))).setTo(cv::Scalar(50, 70, 40));
                if (std::min(square / 8, 7 - square / 8) < rows_of_men) {
                    board.add(corner + cv::Point(16, 16), square < 32 ? black_dye : white_dye);
                }
            }
        }
        EXPECT_EQ(board.stones_left(), board.opinions.size());
    }
}

}  // namespace
}  // namespace molus
