#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "datasets/simulator/hand_painter.h"
#include "datasets/simulator/still.h"
#include "datasets/simulator/stones.h"

namespace molus::simulator {
namespace {

const Rgb test_red{0.8F, 0.02F, 0.02F};

/// White paper under an even sky, and one lamp low in the east.
Stage paper_stage(float lamp_share) {
    const Room room(Image(48, 192, cv::Vec3f(1, 1, 1)), 1 - lamp_share, {{direction(0, radians(35)), 0.05F, grey(1)}});
    return {View({.size = {121, 121}, .radius = 12}),
            room,
            {Image(200, 200, cv::Vec3f(1, 1, 1))},
            Shadows(room, {}, 20, 7),
            8};
}

Body test_ball(Material material) {
    return {.shape = std::make_shared<const Shape>(Shape{1, 1, 1, 2, 1.02F}), .material = material};
}

Image rendered(Stage& stage, const std::vector<Body>& bodies) {
    Image image(stage.view.size());
    stage.shadows.cast(bodies);
    trace(stage, bodies, {{}, image.size()}, image);
    return image;
}

Rgb seen_at(const Stage& stage, const Image& image, Vec point) {
    return rgb(image(stage.view.project(point)));
}

TEST(Simulator, APixelsRayMeetsTheTableWhereThatPointIsProjected) {
    const View view({.tilt = 50, .roll = 70, .bearing = 200});
    EXPECT_LT(length(view.on_table(view.project({7, -3, 0})) - Vec{7, -3, 0}), 1e-3F);
}

TEST(Simulator, SixtyDegreesOfTiltHalvesACirclesHeight) {
    const Squash squash = View({.tilt = 60}).squash({});
    EXPECT_NEAR(squash.along_x, std::log(2.F), 0.01F);
    EXPECT_NEAR(squash.along_diagonal, 0, 0.01F);
    EXPECT_NEAR(std::abs(View({.tilt = 60, .roll = 45}).squash({}).along_diagonal), std::log(2.F), 0.01F);
}

TEST(Simulator, RefractionFollowsSnellsLaw) {
    const Vec slanted = direction(0, radians(-30));
    EXPECT_NEAR(refract(slanted, {0, 0, 1}, 1 / 1.5F).value_or(Vec{}).x, slanted.x / 1.5F, 1e-5F);
    EXPECT_FALSE(refract(slanted, {0, 0, 1}, 1.5F)) << "past the critical angle";
}

TEST(Simulator, ClearGlassInEvenLightNeitherMakesNorLosesMuchLight) {
    Stage stage = paper_stage(0.001F);
    const Image image = rendered(stage, {test_ball({.cloud = 0})});
    EXPECT_NEAR(brightness(mean(image({50, 50, 21, 21}))), 0.9F, 0.2F);
}

TEST(Simulator, AShadowFallsAwayFromTheLamp) {
    Stage stage = paper_stage(0.8F);
    const Image image = rendered(stage, {test_ball({})});
    EXPECT_LT(brightness(seen_at(stage, image, {-2, 0, 0})), 0.35F);
    EXPECT_GT(brightness(seen_at(stage, image, {2, 0, 0})), 0.9F);
}

TEST(Simulator, TintedGlassFocusesItsOwnColourIntoItsShadow) {
    Stage stage = paper_stage(0.8F);
    const Rgb caustic = seen_at(stage, rendered(stage, {test_ball({.colour = test_red, .cloud = 0})}), {-1.4F, 0, 0});
    EXPECT_GT(caustic.x, 1.5F);
    EXPECT_GT(caustic.x, 3 * caustic.y);
}

TEST(Simulator, AHandIsCoverAndItsShadowIsNot) {
    Stage stage = paper_stage(0.8F);
    Image image = rendered(stage, {});
    cv::Mat1f cover = cv::Mat1f::zeros(image.size());
    const Hand hand{{.size = 0.4F, .skin = grey(0.5F)}, {.tip = {2, 3, 2}, .heading = pi / 2}};
    paint_hand_shadow(stage, hand, image);
    paint_hand(stage, hand, image, cover);
    EXPECT_EQ(cover(stage.view.project({4, -1, 3})), 1);
    EXPECT_EQ(cover(stage.view.project({-3, -1, 0})), 0);
    EXPECT_LT(brightness(seen_at(stage, image, {-3, -1, 0})), 0.6F);
}

TEST(Simulator, ASeedAlwaysGivesTheSamePicture) {
    const Image first = random_sequence({.seed = 5}, {}).stills[0].image;
    EXPECT_EQ(cv::norm(first, random_sequence({.seed = 5}, {}).stills[0].image), 0);
    EXPECT_GT(cv::norm(first, random_sequence({.seed = 6}, {}).stills[0].image), 1);
}

TEST(Simulator, StillsAreFiniteAndAboutAFifthOfTheirStonesAreColourless) {
    float stones = 0;
    float colourless = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Still still = random_sequence({.seed = seed}, {}).stills[0];
        EXPECT_TRUE(cv::checkRange(still.image)) << seed;
        for (const Stone& stone : still.stones) {
            stones += stone.confidence;
            colourless += stone.confidence * stone.colourless;
        }
    }
    EXPECT_NEAR(colourless / stones, 0.2F, 0.08F);
}

TEST(Simulator, TheUnseenFamilyIsNeverDrawnForTraining) {
    Random random(1);
    for (int draw = 0; draw < 5000; ++draw) {
        ASSERT_NE(random_make(random), Make::swirled);
        ASSERT_NE(random_pattern(random, {}), Pattern::terrazzo);
    }
}

}  // namespace
}  // namespace molus::simulator
