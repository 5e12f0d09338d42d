#include "vision/observing/spots.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

/// The detector's part is played by the test. The picture is its own thumbnail.
class ToldSpots : public testing::Test {
protected:
    static constexpr std::array colours{Colour::red, Colour::green, Colour::blue, Colour::yellow};

    static Stone lying(Pixel centre) {
        return {.centre = centre, .radius = 4, .confidence = 0.99F, .tint = {0.8F, 0.1F, 0.1F}};
    }
    static Stone just_laid(Pixel centre) {
        Stone stone = lying(centre);
        stone.arrived = stone.moved = stone.replaced = 0.99F;
        return stone;
    }

    void show_cover(cv::Rect area) {
        Segmentation segmentation{cv::Mat1f(size, -9), cv::Mat1f(size, -9)};
        segmentation.cover(area).setTo(9);
        now += Seconds(0.1);
        changes.set(segmentation, scale);
        changes.advance(now, Seconds(0.1), scale);
    }

    /// Any other spot is examined, and found as `otherwise`.
    void look(const std::vector<Stone>& found, const Stone& otherwise = {}) {
        spots.update(
            {now, looked_at, scale, changes, palette}, found, [](const auto&) { return true; },
            [&](const Spot&) { return otherwise; });
        looked_at = now;
    }

    [[nodiscard]] const Spot& spot(std::size_t index = 0) const { return spots.entries().at(index).spot; }

    const cv::Size size{224, 126};
    const ThumbnailScale scale{size, size, 4};
    const Pixel middle{100, 60};
    const cv::Rect hand{90, 50, 30, 76};
    ChangeMap changes{size};
    Palette palette{colours};
    SpotMap spots;
    Seconds now{};
    Seconds looked_at = long_ago;
};

TEST_F(ToldSpots, AStoneThatShowsAsTheHandLeavesWasTouchedAfterTheLastLook) {
    show_cover(hand);
    look({});
    const Seconds before = now;
    show_cover({});
    look({just_laid(middle)});
    EXPECT_TRUE(spot().is_touched_since(before));
    EXPECT_EQ(spot().replaced, now);
}

TEST_F(ToldSpots, WhatWasAlwaysThereWasNeverReplaced) {
    look({lying(middle)});
    EXPECT_TRUE(spot().is_sure());
    EXPECT_EQ(spot().replaced, long_ago);
}

TEST_F(ToldSpots, APrintedDotThatAStoneHasLeftIsNoStoneHoweverLikeOneItLooks) {
    look({just_laid(middle)});
    show_cover({});
    Stone dot = lying(middle);
    dot.moved = dot.replaced = 0.99F;
    look({dot});
    EXPECT_LT(spot().presence, 0);
}

TEST_F(ToldSpots, AStoneLaidOnAPrintedDotOfItsColourIsNew) {
    look({lying(middle)});
    show_cover({});
    look({just_laid(middle + Pixel(2, 0))});
    ASSERT_EQ(spots.entries().size(), 1);
    EXPECT_EQ(spot().replaced, now);
}

TEST_F(ToldSpots, AStoneThatKeepsItsColourIsNotReplacedByANewNeighboursGlow) {
    look({just_laid(middle)});
    const Seconds laid = spot().replaced;
    show_cover({});
    Stone glowing = just_laid(middle);
    glowing.replaced = 0.7F;
    look({glowing});
    EXPECT_EQ(spot().replaced, laid);
}

TEST_F(ToldSpots, AStoneLaidOnAFaintMarkOfItsColourIsNew) {
    Stone mark = lying(middle);
    mark.confidence = 0.06F;
    look({mark});
    show_cover({});
    Stone laid = just_laid(middle);
    laid.replaced = 0.7F;
    look({laid});
    EXPECT_EQ(spot().replaced, now);
}

TEST_F(ToldSpots, AStoneWhoseArrivalShowsLateCameWhenItWasFirstSeen) {
    show_cover({});
    Stone stone = lying(middle);
    stone.score = stone.confidence;
    stone.arrived = 0.4F;
    look({stone});
    const Seconds first_seen = now;
    show_cover(hand);
    show_cover({});
    stone.arrived = 0.99F;
    look({stone});
    EXPECT_EQ(spot().replaced, first_seen);
}

TEST_F(ToldSpots, AStoneThatWasPushedAwayByAnotherIsGoneAtTheSecondLook) {
    for (int looks = 0; looks < 5; ++looks) {
        look({lying(middle)});
    }
    const Stone nothing{.centre = middle, .radius = 4, .confidence = 0.001F};
    look({}, nothing);
    EXPECT_TRUE(spot().is_sure());
    look({lying(middle)});
    look({}, nothing);
    EXPECT_TRUE(spot().is_sure());
    look({}, nothing);
    EXPECT_LT(spot().presence, 0);
}

TEST_F(ToldSpots, AStoneLaidAmongFaintMarksHasOneSpot) {
    Stone mark = lying(middle + Pixel(-4, 0));
    mark.confidence = 0.03F;
    Stone nearer = mark;
    nearer.centre = middle + Pixel(3, 0);
    look({mark, nearer});
    show_cover({});
    look({nearer, just_laid(middle)}, just_laid(middle));
    EXPECT_EQ(std::ranges::count_if(spots.entries(), &Spot::is_sure, &SpotMap::Entry::spot), 1);
}

TEST_F(ToldSpots, AFaintStoneThatShowsPlainlyLaterIsPlacedThenAndHasNotJustCome) {
    Stone faint = lying(middle);
    faint.confidence = 0.1F;
    look({faint});
    show_cover({});
    look({lying(middle + Pixel(2, 0))});
    EXPECT_EQ(spot().centre, middle + Pixel(2, 0));
    show_cover({});
    faint.centre.y += 30;
    look({faint});
    Stone stirred = lying(faint.centre);
    stirred.moved = 0.9F;
    look({stirred});
    EXPECT_TRUE(spot(1).is_sure());
    EXPECT_EQ(spot(1).replaced, long_ago);
}

TEST_F(ToldSpots, AGemOnACardIsNoStoneAndWhatLiesBeneathIsHiddenNotGone) {
    look({just_laid(middle)});
    show_cover(hand);
    Stone pictured = just_laid(middle + Pixel(10, 0));
    pictured.covered = 0.3F;
    look({pictured}, {.centre = middle, .radius = 4, .covered = 0.3F, .replaced = 0.9F});
    ASSERT_EQ(spots.entries().size(), 1);
    EXPECT_TRUE(spot().hidden);
    EXPECT_TRUE(spot().is_sure());
}

TEST_F(ToldSpots, AGemThatBothNetsLeaveOutOfItsCardIsNoStoneButAPlainStoneBesideTheCardIs) {
    show_cover(hand);
    Stone pictured = just_laid(middle - Pixel(14, 0));
    pictured.score = 0.99F;
    pictured.covered = 0.05F;
    look({pictured});
    EXPECT_TRUE(spots.entries().empty());
    pictured.covered = 0.0005F;
    look({pictured});
    EXPECT_EQ(spots.stones().size(), 1);
}

TEST_F(ToldSpots, AGemIsKnownByTheNextOneOnItsCard) {
    Stone missed = just_laid(middle);
    missed.score = 0.99F;
    missed.covered = 0.02F;
    Stone noticed = missed;
    noticed.centre.x += 12;
    noticed.covered = 0.9F;
    show_cover({});
    look({missed, noticed});
    EXPECT_TRUE(spots.entries().empty());
    Stone plain = missed;
    plain.centre.y += 40;
    plain.covered = 0.0001F;
    look({missed, plain});
    EXPECT_LT(spot(0).presence, spot(1).presence - 2);
}

TEST_F(ToldSpots, AStoneThatIsPlainFromCloseByShowsThroughAFalseCover) {
    show_cover(hand);
    look({just_laid(middle)});
    EXPECT_FALSE(spot().hidden);
}

TEST_F(ToldSpots, AStoneThatIsPushedBetweenTwoSpotsIsOnOneOfThem) {
    look({just_laid(middle), just_laid(middle + Pixel(8, 0))});
    show_cover({});
    const Stone pushed = just_laid(middle + Pixel(3, 0));
    look({pushed}, pushed);
    EXPECT_TRUE(spot(0).is_sure());
    EXPECT_LT(spot(1).presence, 0);
}

}  // namespace
}  // namespace molus
