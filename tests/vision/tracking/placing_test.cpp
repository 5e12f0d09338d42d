#include "vision/tracking/placing.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

Spot red_spot(int id, Pixel centre) {
    return {.id = id,
            .centre = centre,
            .radius = 0.5,
            .presence = 7,
            .log_probs = {{Colour::red, 0}},
            .replaced = Seconds(2)};
}

std::size_t cells_with_a_further_spot_at(Pixel centre) {
    const Observation seen{.spots = {red_spot(1, {0, 0}), red_spot(2, {1.3F, 0}), red_spot(3, centre)}};
    const Layout layout{{{0, 0}, {{0, 0}, 1, Colour::red}}, {{1, 0}, {{1.3F, 0}, 2, Colour::red}}};
    return place_spots(layout, {seen, ArmHistory(), Policy(), Seconds(1)}).front().cells.size();
}

TEST(Placing, AStoneSeenFromTwoSpotsAfterAPushIsOneStone) {
    EXPECT_EQ(cells_with_a_further_spot_at({1.5F, 0}), 2);
    EXPECT_EQ(cells_with_a_further_spot_at({2.6F, 0}), 3);
}

TEST(Placing, StonesThatComeTogetherApartFromTheFigureAreOnACard) {
    const Layout layout{{{0, 0}, {{0, 0}, 1, Colour::red}}, {{1, 0}, {{1.3F, 0}, 2, Colour::red}}};
    Observation seen{.spots = {red_spot(1, {0, 0}), red_spot(2, {1.3F, 0}), red_spot(3, {3.9F, 0})}};
    const auto may_be_foul = [&] {
        return place_spots(layout, {seen, ArmHistory(), Policy(), Seconds(1)}).front().cells.contains({3, 0});
    };
    EXPECT_TRUE(may_be_foul());
    seen.spots.push_back(red_spot(4, {5.7F, 0}));
    EXPECT_FALSE(may_be_foul());
}

TEST(Placing, AMarkOnTheClothThatLooksColourlessMakesNoGroupWithAStone) {
    const Layout layout{{{0, 0}, {{0, 0}, 1, Colour::red}}, {{1, 0}, {{1.3F, 0}, 2, Colour::red}}};
    const Spot mark{.id = 4, .centre = {5.2F, 0}, .radius = 0.5, .presence = 5, .log_probs = {{Colour::diamond, 0}}};
    const Observation seen{.spots = {red_spot(1, {0, 0}), red_spot(2, {1.3F, 0}), red_spot(3, {3.9F, 0}), mark}};
    EXPECT_TRUE(place_spots(layout, {seen, ArmHistory(), Policy(), Seconds(1)}).front().cells.contains({3, 0}));
}

}  // namespace
}  // namespace molus
