#include "vision/pictures/advice.h"

#include <gtest/gtest.h>

#include "painted_table.h"
#include "vision/scan.h"

namespace molus {
namespace {

std::string advice_on(const PaintedTable& table) {
    std::string names;
    for (const Advice advice : advise(table.picture, table.reading)) {
        names += (names.empty() ? "" : " ") + std::string(to_text(advice));
    }
    return names;
}

TEST(Aiming, AllIsWellOnWoodOnAWhiteClothAndOnABlackOne) {
    EXPECT_EQ(advice_on(PaintedTable()), "all_is_well");
    EXPECT_EQ(advice_on(PaintedTable(cv::Scalar::all(240))), "all_is_well");
    EXPECT_EQ(advice_on(PaintedTable(cv::Scalar::all(15))), "all_is_well");
}

TEST(Aiming, WithTheLampOffItIsTooDark) {
    PaintedTable table;
    table.picture *= 0.2;
    EXPECT_EQ(advice_on(table), "too_dark");
}

TEST(Aiming, BlurIsMeasuredInStoneRadiiAtAnySize) {
    for (const float radius : {12.0F, 50.0F}) {
        PaintedTable table({90, 130, 160}, radius);
        cv::GaussianBlur(table.picture, table.picture, {}, 0.25 * radius);
        EXPECT_NEAR(measure_view(table.picture, table.reading).blur_radii.value_or(0), 0.25, 0.04);
        EXPECT_EQ(advice_on(table), "out_of_focus");
    }
}

TEST(Aiming, BlurThatHidesEveryStoneIsToldBeforeTheMissingDiamond) {
    PaintedTable table;
    table.reading = {};
    EXPECT_EQ(advice_on(table), "no_diamond");
    cv::blur(table.picture, table.picture, {25, 25});
    EXPECT_EQ(advice_on(table), "out_of_focus no_diamond");
}

TEST(Aiming, TinyStonesAreTooFar) {
    EXPECT_EQ(advice_on(PaintedTable({90, 130, 160}, 7)), "too_far");
}

TEST(Aiming, ACameraNearTheTableTopIsTooFlat) {
    PaintedTable table;
    table.reading.tilt_degrees = 40;
    EXPECT_EQ(advice_on(table), "all_is_well");
    table.reading.tilt_degrees = 65;
    EXPECT_EQ(advice_on(table), "too_flat");
}

TEST(Aiming, ASparkOnEachStoneIsNoGlareButAWideReflectionIs) {
    PaintedTable table;
    for (const auto& [spark, advice] : {std::pair{4, "all_is_well"}, {11, "glare"}}) {
        for (const ReadStone& read : table.reading.stones) {
            cv::circle(table.picture, read.stone.centre, spark, cv::Scalar::all(255), cv::FILLED);
        }
        EXPECT_EQ(advice_on(table), advice);
    }
}

TEST(Aiming, TheLampsImageInTheTableIsGlareOnlyAtTheStones) {
    PaintedTable table;
    cv::circle(table.picture, {1000, 150}, 100, cv::Scalar::all(250), cv::FILLED);
    EXPECT_EQ(advice_on(table), "all_is_well");
    table.picture(cv::Rect(540, 260, 140, 120)) += cv::Scalar::all(140);
    EXPECT_EQ(advice_on(table), "glare");
}

TEST(Aiming, AFigureNeedsRoomToGrowAndALoneDiamondMore) {
    EXPECT_EQ(advice_on(PaintedTable({90, 130, 160}, 18, {640, 45})), "near_edge");
    PaintedTable table({90, 130, 160}, 18, {640, 100});
    EXPECT_EQ(advice_on(table), "all_is_well");
    table.reading.stones.resize(1);
    EXPECT_EQ(advice_on(table), "near_edge");
}

TEST(Aiming, ShadowsLongerThanAStoneTellOfALowLamp) {
    for (const auto& [length, advice] : {std::pair{8.F, "all_is_well"}, {40.F, "low_lamp"}}) {
        PaintedTable table;
        const cv::Mat lit = table.picture.clone();
        table.reading.stones[2].stone.centre += Pixel(-200, -200);  // It would lie in its neighbour's shadow.
        for (const ReadStone& read : table.reading.stones) {
            const Pixel at = read.stone.centre;
            cv::line(table.picture, at, at + Pixel(0, length), {30, 45, 55}, 30);
            const cv::Rect face(cv::Point(at) - cv::Point(13, 13), cv::Size(26, 26));
            lit(face).copyTo(table.picture(face));
        }
        EXPECT_EQ(advice_on(table), advice);
    }
}

TEST(Aiming, WhiteStonesThatBurnOutOnADarkTableAreTold) {
    for (const auto& [level, advice] : {std::pair{235, "all_is_well"}, {255, "burnt_out"}}) {
        PaintedTable table(cv::Scalar::all(50));
        table.reading.stones.back().colour = Colour::white;
        cv::circle(table.picture, table.reading.stones.back().stone.centre, 18, cv::Scalar::all(level), cv::FILLED);
        EXPECT_EQ(advice_on(table), advice);
    }
}

TEST(Aiming, ItIsNeverWellWhileTheDiamondOrManyPlacesAreInDoubt) {
    PaintedTable table;
    table.reading.near_misses = 3;
    EXPECT_EQ(advice_on(table), "unclear");
    table.reading.near_misses = 0;
    table.reading.stones.front().confidence = 0.6F;
    EXPECT_EQ(advice_on(table), "unclear");
}

TEST(Aiming, ItIsNeverWellWhileAnotherStoneCouldBeTheDiamond) {
    PaintedTable table;
    table.reading.stones.back().stone.colourless = 0.7F;
    EXPECT_EQ(advice_on(table), "unclear");
}

TEST(Aiming, AMildPatternIsBlamedOnlyWhenStonesAreInDoubt) {
    PaintedTable table;
    for (int x = 0; x + 13 < table.picture.cols; x += 26) {
        table.picture(cv::Rect(x, 0, 13, 280)) *= 0.4;
    }
    EXPECT_EQ(advice_on(table), "all_is_well");
    table.reading.near_misses = 3;
    EXPECT_EQ(advice_on(table), "busy_table");
}

TEST(Aiming, AHarshPatternIsBlamedEvenWhenNothingIsInDoubt) {
    PaintedTable table;
    for (int x = 0; x + 13 < table.picture.cols; x += 26) {
        table.picture(cv::Rect(x, 0, 13, 280)) *= 0.05;
    }
    EXPECT_EQ(advice_on(table), "busy_table");
}

TEST(Aiming, AFaintPlaceThatIsLeftOutCountsAsDoubt) {
    PaintedTable table;
    const Detection faint{.stones = {{.centre = {900, 200}, .radius = 18, .confidence = faint_stone}}};
    table.reading.near_misses = interpret(faint, table.picture.size(), std::array{Colour::red}).near_misses;
    EXPECT_EQ(advice_on(table), "unclear");
}

TEST(Aiming, AColouredStoneMustBePlainerThanTheDiamond) {
    PaintedTable table;
    table.reading.stones.front().confidence = 0.85F;
    EXPECT_EQ(advice_on(table), "all_is_well");
    table.reading.stones.back().confidence = 0.85F;
    EXPECT_EQ(advice_on(table), "unclear");
}

TEST(Aiming, ColoursThatLookAlikeAreTold) {
    PaintedTable table;
    table.reading.confusable = {{Colour::red, Colour::orange}};
    EXPECT_EQ(advice_on(table), "colours_alike");
}

}  // namespace
}  // namespace molus
