#include <gtest/gtest.h>

#include <algorithm>

#include "calibration/naming.h"
#include "calibration/palette.h"

namespace molus {
namespace {

using enum Colour;

Stone tinted(unsigned rgb, float colourless = 0.01F) {
    const auto channel = [&](unsigned shift) { return static_cast<float>((rgb >> shift) & 255U) / 255; };
    return {.confidence = 1, .colourless = colourless, .tint = {channel(16), channel(8), channel(0)}};
}

/// Six stones of each, some a little darker than others.
std::vector<Stone> six_each(std::initializer_list<unsigned> tints) {
    std::vector<Stone> stones;
    for (const unsigned rgb : tints) {
        for (int i = 0; i < 6; ++i) {
            Stone stone = tinted(rgb);
            const float light = 1 - 0.025F * static_cast<float>(i);
            stone.tint = {stone.tint.red * light, stone.tint.green * light, stone.tint.blue * light};
            stones.push_back(stone);
        }
    }
    return stones;
}

std::vector<Oklab> shades_of(const std::vector<Stone>& stones) {
    std::vector<Oklab> shades(stones.size());
    std::ranges::transform(stones, shades.begin(), [](const Stone& stone) { return oklab_of(stone.tint); });
    return shades;
}

/// The name of each run of stones that share one.
std::vector<Colour> names_given(std::initializer_list<unsigned> tints, const std::vector<Colour>& names) {
    std::vector<Colour> given = name_shades(shades_of(six_each(tints)), names, Naming::possible);
    given.erase(std::unique(given.begin(), given.end()), given.end());
    return given;
}

TEST(Naming, APurpleThatIsNearlyBlackAndAnOrangeThatIsNearlyRedGetTheirNames) {
    const std::vector names{red, orange, yellow, green, purple};
    EXPECT_EQ(names_given({0x801014, 0xe04818, 0xd8b018, 0x208828, 0x28141c}, names), names);
}

TEST(Naming, ADarkPlumThatIsReddishDoesNotPushRedIntoOrange) {
    const std::vector names{red, orange, yellow, green, purple};
    EXPECT_EQ(names_given({0xb02820, 0xe05820, 0xd8b018, 0x208828, 0x402424}, names), names);
}

TEST(Naming, WhatAllTheGroupsShareIsPutDownToTheLight) {
    // Under a warm lamp, green leans to yellow and purple to red. In a burnt-out picture, black is grey.
    const std::vector sweets{red, yellow, green, purple};
    EXPECT_EQ(names_given({0xe83010, 0xffb010, 0x98a818, 0x782838}, sweets), sweets);
    const std::vector glass{red, blue, white, black};
    EXPECT_EQ(names_given({0xff7868, 0x68a8ff, 0xffffff, 0x707074}, glass), glass);
}

TEST(Naming, AColourThatIsAbsentIsGivenToNoStone) {
    EXPECT_EQ(names_given({0xd02020, 0x2040c0}, {red, orange, blue, purple}), (std::vector{red, blue}));
}

TEST(Naming, TwoShadesMayShareAName) {
    EXPECT_EQ(names_given({0x182c90, 0x58a0e8, 0xd02020}, {red, green, blue, yellow}), (std::vector{blue, red}));
}

TEST(Naming, InOneBoxANameThatFitsBadlyStillGetsItsOwnGroup) {
    const std::vector<Stone> stones = six_each({0xd02020, 0x208828, 0x2040c0, 0xd8b818});
    for (std::size_t renamed = 0; renamed < 4; ++renamed) {
        for (const Colour name : {purple, pink, brown, white, grey, black}) {
            std::vector names{red, green, blue, yellow};
            const Colour seen = std::exchange(names[renamed], name);
            Palette palette(names);
            palette.learn_from_crowd(stones);
            for (std::size_t index = 0; index < stones.size(); ++index) {
                ASSERT_EQ(likeliest(palette.log_probs(stones[index])), names[index / 6])
                    << to_text(seen) << to_text(name);
            }
            if (seen == yellow && name == purple) {
                EXPECT_EQ(palette.misnamed(), (std::vector<Misnamed>{{purple, yellow}}));
            }
        }
    }
}

TEST(Naming, NamesThatFitAreNotQuestioned) {
    Palette palette(std::array{red, yellow, green, purple});
    palette.learn_from_crowd(six_each({0xe83010, 0xffb010, 0x98a818, 0x782838}));
    EXPECT_TRUE(palette.misnamed().empty());
}

TEST(Naming, ThePoolsFourColoursAreProposed) {
    EXPECT_EQ(guess_names(shades_of(six_each({0xf0f0f0, 0x181818, 0x8030a8, 0xf08018}))),
              (std::array{orange, purple, white, black}));
    EXPECT_FALSE(guess_names(shades_of(six_each({0xd02020, 0x2040c0}))));
}

TEST(Palette, TwoColoursThatLookTheSameAreReported) {
    Palette palette(std::array{red, orange, green, blue});
    palette.learn_from_crowd(six_each({0xe03818, 0xe04018, 0x20a038, 0x2040c0}));
    EXPECT_EQ(palette.confusable(), (std::vector{std::pair{red, orange}}));
    palette.learn_from_crowd(six_each({0xc01018, 0xf89020, 0x20a038, 0x2040c0}));
    EXPECT_TRUE(palette.confusable().empty());
}

TEST(Palette, WhatPeopleCallAShadeOutweighsItsUsualName) {
    Palette palette(std::array{red, green, blue, yellow});
    const Stone teal = tinted(0x189890);
    ASSERT_EQ(likeliest(palette.log_probs(teal)), green);
    palette.learn(teal, blue, 3);
    EXPECT_EQ(likeliest(palette.log_probs(teal)), blue);
}

TEST(Palette, APaleStoneIsTheDiamondUnlessTheSetHasWhiteOnes) {
    const Stone milky = tinted(0xe8e8e8, 0.4F);
    Palette without_white(std::array{red, green, blue, yellow});
    without_white.learn_from_crowd(six_each({0xd02020, 0x20a038, 0x2040c0, 0xf0d020}));
    EXPECT_EQ(likeliest(without_white.log_probs(milky)), diamond);
    Palette with_white(std::array{red, green, blue, white});
    with_white.learn_from_crowd(six_each({0xd02020, 0x20a038, 0x2040c0, 0xf0f0f0}));
    EXPECT_EQ(likeliest(with_white.log_probs(milky)), white);
}

TEST(Palette, ADoubtfulDiamondIsNotLearnedAsTheColourOfTheLamp) {
    const Stone warm = tinted(0xa89870, 0.4F);
    std::vector<Stone> crowd = six_each({0xd02020, 0x20a038, 0x2040c0});
    crowd.push_back(warm);
    Palette palette(std::array{red, green, blue, yellow});
    palette.learn_from_crowd(crowd);
    EXPECT_EQ(likeliest(palette.log_probs(warm)), diamond);
}

TEST(Palette, ADiamondThatTheNetUnderratesIsLearned) {
    Palette palette(std::array{red, green, blue, yellow});
    palette.learn_from_crowd(six_each({0xd02020, 0x20a038, 0x2040c0, 0xf0d020}));
    EXPECT_EQ(likeliest(palette.log_probs(tinted(0x907050, 0.02F))), diamond) << "it is unlike all the set's colours";
    const Stone honey = tinted(0xb08830, 0.02F);
    ASSERT_NE(likeliest(palette.log_probs(honey)), diamond);
    palette.learn(honey, diamond);
    EXPECT_EQ(likeliest(palette.log_probs(honey)), diamond);
    EXPECT_EQ(likeliest(palette.log_probs(tinted(0xf0d020, 0.02F))), yellow);
}

TEST(Palette, ADiamondThatTheNetTakesForYellowIsKnownByItsPixels) {
    const auto seen = [](unsigned tint, float colourless, LogChroma chroma) {
        Stone stone = tinted(tint, colourless);
        stone.chroma = chroma;
        return stone;
    };
    Palette palette(std::array{red, green, blue, yellow});
    for (const float noise : {-0.04F, 0.F, 0.05F}) {
        palette.learn(seen(0xd8b020, 0.002F, {0.1F, -0.6F + noise}), yellow);
        palette.learn(seen(0x807050, 0.6F, {noise, 0}), diamond);
    }
    EXPECT_EQ(likeliest(palette.log_probs(seen(0xe0c040, 0.02F, {0.02F, -0.03F}))), diamond);
    EXPECT_EQ(likeliest(palette.log_probs(seen(0xe0c040, 0.02F, {0.12F, -0.55F}))), yellow);
    EXPECT_EQ(likeliest(palette.log_probs(seen(0x807050, 0.97F, {0.1F, -0.6F}))), diamond) << "on a yellow stripe";
}

TEST(Palette, AnOpaqueStoneUnlikeTheFourColoursIsTheDiamond) {
    Palette palette(std::array{red, green, blue, yellow});
    palette.learn_from_crowd(six_each({0xd02020, 0x20a038, 0x2040c0, 0xf0d020}));
    EXPECT_EQ(likeliest(palette.log_probs(tinted(0xe8e8e8, 0.001F))), diamond);
    EXPECT_EQ(likeliest(palette.log_probs(tinted(0xf0e060, 0.001F))), yellow);
}

}  // namespace
}  // namespace molus
