// Whole games of legal moves, on random tables and in poor light. MOLUS_SEEDED_FILMS sets how many are played.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <opencv2/core.hpp>

#include "refereeing.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

simulator::Location random_location(simulator::Random& random) {
    using simulator::Make;
    using enum simulator::Pattern;
    return {
        .seed = random.bits(),
        .aim = {.radius = random.between(9, 12), .tilt = random.between(0, 52), .distance = 75},
        .pattern = random.pick(std::array{wood, wood, wood, plain, marble, granite, weave, stripes, gingham, terrazzo}),
        .make = random.pick(std::array{Make::glass, Make::glass, Make::glass, Make::glass, Make::frosted, Make::lustre,
                                       Make::opaque, Make::gem, Make::chunk, Make::milky}),
        .cut_diamond = random.chance(0.33F),
        .pitch = random.between(2.3F, 2.8F),
        .sloppy = random.between(0.08F, 0.2F),
        .samples = 2};
}

/// Adds keep the figure in the picture. Most swaps move the diamond, which is the hardest to see.
void make_random_move(simulator::Script& script, simulator::Random& random) {
    const Position& position = script.game().position();
    const bool any_swap = random.chance(0.33F);
    std::vector<Add> adds;
    std::vector<Swap> swaps;
    for (const Move& move : legal_moves(position)) {
        if (const auto* add = std::get_if<Add>(&move);
            add != nullptr && std::abs(add->cell.x) < 3 && std::abs(add->cell.y) < 3) {
            adds.push_back(*add);
        } else if (const auto* swap = std::get_if<Swap>(&move)) {
            const Colour a = position.figure.at(swap->a);
            const Colour b = position.figure.at(swap->b);
            if (a != b && (any_swap || a == Colour::diamond || b == Colour::diamond)) {
                swaps.push_back(*swap);
            }
        }
    }
    if (!swaps.empty() && random.chance(0.45F)) {
        const Swap swap = random.pick(swaps);
        script.swap(swap.a, swap.b,
                    random.chance(0.5F) ? simulator::Swapping::two_hands : simulator::Swapping::lifting);
    } else {
        const Add add = random.pick(adds);
        script.add(add.colour, add.cell);
    }
    script.wait(random.between(0.2F, 1.2F));
}

/// A dim or warm lamp, and a cheap camera's noise.
std::function<void(Frame&)> poor_light(simulator::Random& random, cv::Size size) {
    const float warmth = random.chance(0.5F) ? random.between(0.05F, 0.28F) : 0;
    const float gain = random.chance(0.5F) ? random.between(0.55F, 0.9F) : 1;
    const auto lamp = cv::Matx33f::diag({gain * std::exp(-1.5F * warmth), gain * std::exp(-0.5F * warmth), gain});
    cv::Mat noise(size * 2, CV_16SC3);
    cv::RNG dice(random.bits());
    dice.fill(noise, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(random.between(1, 5)));
    return [=](Frame& frame) mutable {
        cv::Mat lit;
        cv::transform(frame.picture, lit, lamp);
        const cv::Point corner{dice.uniform(0, size.width), dice.uniform(0, size.height)};
        cv::add(lit, noise({corner, size}), lit, cv::noArray(), CV_8U);
        frame.picture = lit;
    };
}

struct FilmedGame {
    std::vector<std::string> told;
    std::vector<std::string> wanted;
};

FilmedGame filmed_game(int seed) {
    constexpr int moves = 14;
    simulator::Random random(seed);
    const simulator::Location location = random_location(random);
    simulator::Script script(setup_with({distant_card(), distant_card()}), location);
    for (int move = 0; move < moves; ++move) {
        make_random_move(script, random);
    }
    return {told_of(location, script.wait(3), poor_light(random, location.aim.size)), lines_of(script.events(), 0)};
}

TEST(SeededFilms, AreRefereedWithoutASlip) {
    const char* count = std::getenv("MOLUS_SEEDED_FILMS");
    const int games = count == nullptr ? 3 : std::stoi(count);
    int clean = 0;
    std::ptrdiff_t false_alarms = 0;
    for (int seed = 0; seed < games; ++seed) {
        const FilmedGame game = filmed_game(seed);
        if (game.told == game.wanted) {
            ++clean;
        } else {
            std::cout << "seed " << seed << " slips" << std::endl;
        }
        false_alarms += std::ranges::count_if(
            game.told, [](const std::string& line) { return line.find("illegal") != std::string::npos; });
    }
    std::cout << clean << " of " << games << " games clean, " << false_alarms << " false alarms\n";
    EXPECT_GE(clean, 0.9 * games);
    EXPECT_EQ(false_alarms, 0);
}

TEST(SeededFilms, AFlatStoneBehindATallDiamondIsNotMissing) {
    const FilmedGame game = filmed_game(63);
    EXPECT_EQ(game.told, game.wanted);
}

}  // namespace
}  // namespace molus
