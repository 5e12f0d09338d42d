#include "vision/detection/whole_picture.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/detection/rarity.h"

namespace molus {
namespace {

/// Places on a grey table, each with the examiner's opinion of it.
struct Places {
    cv::Mat3b picture = cv::Mat3b(640, 640, cv::Vec3b::all(128));
    std::vector<Opinion> opinions;

    void add_red(cv::Point centre, float is_stone) {
        cv::circle(picture, centre, 20, {30, 30, 200}, cv::FILLED);
        opinions.push_back({{.centre = centre, .radius = 20, .tint = {0.8F, 0.1F, 0.1F}}, is_stone, -6});
    }

    void add_clear(cv::Point centre, float is_stone, int glint = 6) {
        cv::circle(picture, centre, glint, cv::Scalar::all(255), cv::FILLED);
        opinions.push_back({{.centre = centre, .radius = 20, .tint = {0.5F, 0.5F, 0.5F}}, is_stone, 5});
    }

    [[nodiscard]] float weighed_at(Pixel centre) const {
        std::vector<Opinion> weighed = opinions;
        weigh_in_whole_picture(picture, weighed);
        const auto found = std::ranges::find(weighed, centre, [](const Opinion& one) { return one.stone.centre; });
        return weighed.at(static_cast<std::size_t>(found - weighed.begin())).is_stone;
    }
};

Places red_square(int side, int spacing, float is_stone) {
    Places places;
    for (int i = 0; i < side * side; ++i) {
        places.add_red(cv::Point(i % side, i / side) * spacing + cv::Point(50, 50), is_stone);
    }
    return places;
}

TEST(WholePicture, DoubtfulLookAlikesAreCountersInOnePartOfThePictureButNotAllOverIt) {
    EXPECT_GT(red_square(3, 50, 0.5F).weighed_at({50, 50}), 0);
    EXPECT_LT(red_square(7, 90, 0.5F).weighed_at({50, 50}), 0);
}

TEST(WholePicture, PlainStonesMayFillThePicture) {
    EXPECT_GT(red_square(12, 48, 5).weighed_at({50, 50}), 0);
}

TEST(WholePicture, TheBestOfManyNearMissesIsDoubtedUnlessItMayBeTheDiamondOfASetInView) {
    for (const int plain_stones : {0, 8}) {
        Places places;
        for (int i = 0; i < 20; ++i) {
            places.add_clear({50 + 50 * (i % 10), 50 + 50 * (i / 10)}, i == 0 ? 1 : -3);
        }
        for (int i = 0; i < plain_stones; ++i) {
            places.add_red({50 + 50 * i, 400}, 6);
        }
        EXPECT_EQ(places.weighed_at({50, 50}) > 0, plain_stones > 0);
    }
}

TEST(WholePicture, APlainDiamondDispelsAFaintOneButNotAnotherAsPlain) {
    Places places;
    places.add_clear({50, 50}, 7, 8);
    places.add_clear({150, 50}, 7, 12);
    places.add_clear({250, 50}, 1.5F, 2);
    EXPECT_GT(places.weighed_at({50, 50}), 0);
    EXPECT_GT(places.weighed_at({150, 50}), 0);
    EXPECT_LT(places.weighed_at({250, 50}), 0);
}

TEST(WholePicture, ADoubtfulPlaceThatAStoneLeavesNoRoomForIsItsShadow) {
    for (const int apart : {30, 42}) {
        Places places = red_square(2, 50, 6);
        places.add_red({100 + apart, 100}, -2);
        EXPECT_EQ(places.weighed_at(cv::Point(100 + apart, 100)) > 0, apart == 42);
    }
}

TEST(WholePicture, OfStonesThatAllLookColourlessOnlyOneWithNoTwinsIs) {
    Places places;
    for (int i = 0; i < 7; ++i) {
        places.add_clear({50 + 50 * i, 50}, 7, i == 0 ? 6 : 20);
    }
    weigh_in_whole_picture(places.picture, places.opinions);
    ASSERT_EQ(places.opinions.size(), 7U);
    for (const Opinion& opinion : places.opinions) {
        EXPECT_EQ(opinion.is_colourless > 0, opinion.stone.centre.x == 50);
    }
}

TEST(TableColours, AColourIsRareUnlessTheTableHasIt) {
    Places places = red_square(7, 90, 0);
    const Stone mark = places.opinions.front().stone;
    std::vector<Stone> all(places.opinions.size());
    std::ranges::transform(places.opinions, all.begin(), stone_from);
    EXPECT_LT(TableColours(places.picture, {}).rarity_of(mark).overall, 2);
    EXPECT_GT(TableColours(places.picture, all).rarity_of(mark).overall, 5);
}

TEST(TableColours, ClearGlassIsRareOnlyByItsGlint) {
    Places places;
    places.add_clear({50, 50}, 0);
    const Rarity rarity = TableColours(places.picture, {}).rarity_of(places.opinions.front().stone);
    EXPECT_LT(rarity.overall, 2);
    EXPECT_GT(rarity.of_rarest, 6);
}

}  // namespace
}  // namespace molus
