#include "vision/pictures/privacy.h"

#include <gtest/gtest.h>

#include "painted_table.h"

namespace molus {
namespace {

struct StrayCard {
    const char* situation;
    cv::Point centre;
    int dot = 9;  ///< The radius of its printed stones.
    cv::Scalar paper = cv::Scalar::all(235);
    bool held = false;
};

const cv::Scalar painted_skin(110, 145, 205);

cv::Mat with_card(const PaintedTable& table, const StrayCard& card, bool other_print) {
    using Print = std::array<cv::Point, 5>;
    const Print cells = other_print ? Print{{{-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}}}
                                    : Print{{{-1, -1}, {0, -1}, {0, 0}, {1, 0}, {0, 1}}};
    const std::array<cv::Scalar, 4> inks{{{30, 30, 210}, {210, 70, 30}, {40, 170, 40}, {30, 215, 230}}};
    cv::Mat picture = table.picture.clone();
    const cv::Point half(card.dot * 5, card.dot * 7);
    if (card.held) {
        cv::line(picture, card.centre, {card.centre.x + 200, 900}, painted_skin, card.dot * 7);
    }
    cv::rectangle(picture, card.centre - half, card.centre + half, card.paper, cv::FILLED);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const cv::Scalar& ink = inks.at(i % 2 + (other_print ? 2 : 0));
        cv::circle(picture, card.centre + cells.at(i) * (card.dot * 9 / 4), card.dot, ink, cv::FILLED, cv::LINE_AA);
    }
    if (card.held) {
        cv::line(picture, card.centre + cv::Point(0, half.y * 3 / 4), card.centre + half, painted_skin, card.dot * 2);
    }
    return picture;
}

double greatest_difference(const cv::Mat& a, const cv::Mat& b, const cv::Rect& area = {0, 0, 1280, 720}) {
    return cv::norm(a(area), b(area), cv::NORM_INF);
}

TEST(TheVeil, ShowsTwoDifferentCardsAlikeWhereverTheyStray) {
    const std::array<StrayCard, 6> cards{{{"lying apart", {1000, 200}},
                                          {"lying against the stones", {576, 360}},
                                          {"partly out of view", {1262, 300}},
                                          {"printed on black", {1000, 200}, 9, cv::Scalar::all(20)},
                                          {"held over the figure", {650, 370}, 18, cv::Scalar::all(235), true},
                                          {"held up to the lens", {640, 340}, 45, cv::Scalar::all(235), true}}};
    for (const cv::Scalar& cloth : {cv::Scalar(90, 130, 160), cv::Scalar::all(235), cv::Scalar::all(30)}) {
        const PaintedTable table(cloth);
        for (const StrayCard& card : cards) {
            const cv::Mat one = with_card(table, card, false);
            const cv::Mat other = with_card(table, card, true);
            ASSERT_GT(greatest_difference(one, other), 150);
            EXPECT_LE(
                greatest_difference(veil(one, table.reading, table.picture), veil(other, table.reading, table.picture)),
                4)
                << card.situation << " on " << cloth;
        }
    }
}

TEST(TheVeil, LeavesOnlyTheFigureUntouchedAndTheTableItsColour) {
    const PaintedTable table;
    const cv::Mat veiled = veil(table.picture, table.reading, table.picture);
    for (const ReadStone& read : table.reading.stones) {
        const cv::Rect face(cv::Point(read.stone.centre) - cv::Point(13, 13), cv::Size(27, 27));
        if (read.cell) {
            EXPECT_EQ(greatest_difference(veiled, table.picture, face), 0);
        } else {
            EXPECT_LT(cv::norm(cv::mean(veiled(face)) - cv::mean(table.picture), cv::NORM_INF), 4);
        }
    }
    EXPECT_LT(cv::norm(cv::mean(veiled) - cv::mean(table.picture), cv::NORM_INF), 4);
}

TEST(TheVeil, LeavesAHandInSightEvenAtTheEndOfADarkSleeve) {
    PaintedTable table(cv::Scalar(90, 80, 60));
    cv::line(table.picture, {950, 300}, {1000, 500}, painted_skin, 110);
    cv::line(table.picture, {1000, 500}, {1060, 800}, cv::Scalar::all(25), 130);
    table.reading.cover = {cv::Mat1f(8, 8, 1.0F), {850, 220, 300, 500}};
    const cv::Mat3b veiled = veil(table.picture, table.reading);
    EXPECT_LT(cv::norm(cv::Scalar(veiled(330, 957)) - painted_skin), 10);
    EXPECT_LT(cv::norm(cv::Scalar(veiled(650, 1030)) - cv::Scalar(25, 25, 25)), 10);
}

TEST(TheVeil, ShrinksOnRequestAndCopesWithNoReading) {
    const PaintedTable table;
    const cv::Mat3b small = veil(table.picture, table.reading, table.picture, 320);
    EXPECT_EQ(small.size(), cv::Size(320, 180));
    EXPECT_EQ(small(90, 171), cv::Vec3b(30, 30, 200));
    EXPECT_EQ(veil(table.picture(cv::Rect(0, 0, 33, 7)), {}).size(), cv::Size(33, 7));
}

}  // namespace
}  // namespace molus
