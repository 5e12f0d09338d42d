#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "datasets/simulator/lens.h"
#include "datasets/simulator/stones.h"
#include "datasets/simulator/tracer.h"
#include "vision/pictures/advice.h"
#include "vision/scan.h"

namespace molus::simulator {
namespace {

/// The diamond amid a block of stones in four colours, on any table and under any lamp.
struct HardTable {
    std::uint64_t seed = 1;
    Pattern pattern = Pattern::plain;
    std::optional<Rgb> ground;  ///< In place of the pattern's own colour.
    Make make = Make::opaque;
    float lamp_degrees = 60;
    float wall_share = 0.5F;
    float exposure = 1;
    int stones = 15;

    static constexpr std::array names{Colour::red, Colour::blue, Colour::yellow, Colour::white};
    const View view{{.size = {640, 400}, .radius = 14, .tilt = 20}};

    static Vec place_of(int stone) {
        const cv::Point cell((stone + 7) % 5 - 2, (stone + 7) % 15 / 5 - 1);
        return {2.6F * static_cast<float>(cell.x), 2.6F * static_cast<float>(cell.y), 0};
    }

    [[nodiscard]] Colour colour_of(int stone) const {
        return stone == 0 ? Colour::diamond : names.at(stone % (make == Make::glass ? 3 : 4));
    }

    [[nodiscard]] cv::Mat picture() const {
        const std::map<Colour, Rgb> dyes{{Colour::red, hsv(0, 0.9F, 0.8F)},
                                         {Colour::blue, hsv(220, 0.85F, 0.75F)},
                                         {Colour::yellow, hsv(50, 0.9F, 0.92F)},
                                         {Colour::white, grey(0.8F)},
                                         {Colour::diamond, grey(0.92F)}};
        Random random(seed);
        const Room room(Image(48, 192, cv::Vec3f(1, 1, 1)), wall_share,
                        {{direction(2, radians(lamp_degrees)), 0.08F, grey(1)}});
        Stage stage{view, room, random_table(random, {}, pattern, 60, 14), Shadows(room, {}, 60, 7), 4};
        if (ground) {
            const Rgb own = mean(stage.table.colour);
            cv::multiply(stage.table.colour, scalar(*ground * Rgb{1 / own.x, 1 / own.y, 1 / own.z}),
                         stage.table.colour);
        }
        const Body mould = random_mould(random, make);
        const Body diamond = random_mould(random, Make::glass);
        std::vector<Body> bodies;
        for (int stone = 0; stone < stones; ++stone) {
            bodies.push_back(stone_of(random, stone == 0 ? diamond : mould, dyes.at(colour_of(stone))));
            bodies.back().at = place_of(stone);
        }
        Image image(view.size());
        stage.shadows.cast(bodies);
        trace(stage, bodies, {{}, image.size()}, image);
        bloom(image, 0.1F);
        return develop(image, grey(exposure));
    }
};

void expect_a_right_scan(const HardTable& table) {
    SCOPED_TRACE("seed " + std::to_string(table.seed));
    Detector detector;
    const Reading reading = scan(detector, table.picture(), HardTable::names);
    EXPECT_EQ(std::ssize(reading.stones), table.stones);
    for (int stone = 0; stone < table.stones; ++stone) {
        const Pixel at = table.view.project(HardTable::place_of(stone) + Vec{0, 0, 0.4F});
        const auto read = std::ranges::find_if(
            reading.stones, [&](const ReadStone& one) { return cv::norm(one.stone.centre - at) < 8; });
        ASSERT_NE(read, reading.stones.end()) << to_text(table.colour_of(stone)) << " at " << at;
        EXPECT_EQ(to_text(read->colour), to_text(table.colour_of(stone))) << at;
    }
}

TEST(HardTables, FlatMattCountersAreFoundOnWoodAndOnAChequer) {
    for (const std::uint64_t seed : {1, 2}) {
        expect_a_right_scan({.seed = seed, .pattern = Pattern::wood, .make = Make::counter});
    }
    expect_a_right_scan({.pattern = Pattern::chequer, .make = Make::counter});
}

TEST(HardTables, MattStonesAreFoundOnVividBlueAndGreen) {
    for (const float hue : {140.F, 205.F}) {
        expect_a_right_scan({.pattern = Pattern::felt, .ground = hsv(hue, 0.9F, 0.6F), .make = Make::matt});
    }
}

TEST(HardTables, WhiteStonesAreFoundBurntOutOnADarkTable) {
    expect_a_right_scan({.ground = grey(0.02F), .exposure = 4});
}

TEST(HardTables, WhiteStonesOnAPaleTableAreNotTheDiamond) {
    for (const std::uint64_t seed : {1, 2}) {
        expect_a_right_scan({.seed = seed, .ground = grey(0.8F), .exposure = 0.6F});
    }
}

TEST(HardTables, LongShadowsAreNoStonesAndTheLampIsBlamedForThem) {
    const HardTable table{.pattern = Pattern::wood, .make = Make::glass, .lamp_degrees = 20, .wall_share = 0.15F};
    expect_a_right_scan(table);
    Detector detector;
    const cv::Mat picture = table.picture();
    EXPECT_EQ(to_text(advise(picture, scan(detector, picture, HardTable::names)).front()), "low_lamp");
}

TEST(HardTables, BarePrintsHoldNothing) {
    for (const Pattern pattern : {Pattern::motifs, Pattern::dots, Pattern::floral}) {
        for (const std::uint64_t seed : {1, 2}) {
            SCOPED_TRACE(static_cast<int>(pattern));
            expect_a_right_scan({.seed = seed, .pattern = pattern, .stones = 0});
        }
    }
}

}  // namespace
}  // namespace molus::simulator
