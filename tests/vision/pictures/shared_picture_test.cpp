#include "vision/pictures/shared_picture.h"

#include <gtest/gtest.h>

#include "painted_table.h"
#include "vision/pictures/backdrop.h"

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

TEST(TheBackdrop, ShowsTwoDifferentCardsAlikeWhereverTheyLayFromTheStart) {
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
            // The grain of the table shows or not, by how far the paint reaches.
            const auto shown = [&](const cv::Mat& picture) {
                cv::Mat without_grain;
                cv::blur(backdrop_of(picture, table.reading), without_grain, {7, 7});
                return without_grain;
            };
            EXPECT_LE(greatest_difference(shown(one), shown(other)), 4) << card.situation << " on " << cloth;
        }
    }
}

TEST(TheBackdrop, DoesNotTraceASymbolThatAFingerTouches) {
    const PaintedTable table;
    const cv::Point corner(950, 260);
    const std::array<cv::Point, 5> cells{{{0, -2}, {0, -1}, {0, 0}, {1, 0}, {2, 0}}};
    cv::Mat picture = table.picture.clone();
    cv::rectangle(picture, corner - cv::Point(90, 220), corner + cv::Point(200, 120), cv::Scalar::all(235), cv::FILLED);
    for (const cv::Point cell : cells) {
        cv::circle(picture, corner + cell * 60, 30, {30, 30, 210}, cv::FILLED);
    }
    cv::line(picture, corner, {800, 760}, {60, 80, 130}, 60);
    const cv::Mat3b shown = backdrop_of(picture, table.reading);
    EXPECT_LE(cv::norm(shown(corner + cells[0] * 60), shown(corner + cv::Point(2, -2) * 60), cv::NORM_INF), 4);
}

TEST(TheSharedPicture, HasTheFigureAndTheBareTableSharpAndNoOtherStone) {
    const PaintedTable table;
    const cv::Mat shown = with_figure(backdrop_of(table.picture, table.reading), table.picture, table.reading);
    for (const ReadStone& read : table.reading.stones) {
        const cv::Rect face(cv::Point(read.stone.centre) - cv::Point(13, 13), cv::Size(27, 27));
        if (read.cell) {
            EXPECT_EQ(greatest_difference(shown, table.picture, face), 0);
        } else {
            EXPECT_LT(cv::norm(cv::mean(shown(face)) - cv::mean(table.picture), cv::NORM_INF), 4);
        }
    }
    EXPECT_LE(greatest_difference(shown, table.picture, {730, 0, 550, 720}), 1);
}

TEST(TheSharedPicture, CopesWithNoReadingAndATinyPicture) {
    EXPECT_EQ(backdrop_of(PaintedTable().picture(cv::Rect(0, 0, 33, 7)), {}).size(), cv::Size(33, 7));
}

TEST(Silhouettes, AreOfOneColourAndDoNotTraceASymbol) {
    CoverMap cover{cv::Mat1f::zeros(126, 224), {0, 0, 1280, 720}};
    for (const cv::Point cell : {cv::Point(0, 0), {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}}) {
        cover.probability(cv::Rect(cv::Point(150, 20) + cell * 12, cv::Size(10, 10))).setTo(1);
    }
    const PaintedTable table;
    const cv::Mat3b shown = with_silhouettes(table.picture, silhouettes_of(cover));
    const cv::Mat3b card = shown(cv::Rect(870, 130, 165, 165));
    EXPECT_EQ(std::count(card.begin(), card.end(), card(0, 0)), card.total());
    EXPECT_EQ(greatest_difference(shown, table.picture, {0, 0, 800, 720}), 0);
}

}  // namespace
}  // namespace molus
