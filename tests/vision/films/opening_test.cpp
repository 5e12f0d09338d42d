#include "vision/opening.h"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "refereeing.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

class LayingTheTable : public testing::Test {
protected:
    /// These stones, and the pool if it is in view.
    [[nodiscard]] cv::Mat picture_of(const std::vector<simulator::LaidStone>& stones) const {
        simulator::Moment moment =
            simulator::Script(setup_with({distant_card(), distant_card()}), location).moments()[0];
        moment.stones.resize(has_pool ? moment.stones.size() : 1);
        moment.stones[0].at = {200, 0, 0};
        moment.stones.insert(moment.stones.end(), stones.begin(), stones.end());
        moment.hands[0] = hand;
        cv::Mat picture;
        simulator::film(location, {moment}, [&](const cv::Mat& frame, double) { picture = frame; });
        return picture;
    }

    Opening::Look look(const std::vector<simulator::LaidStone>& stones) {
        return opening.look(picture_of(stones), Options().colours);
    }

    std::string_view advice_on(const std::vector<simulator::LaidStone>& stones) {
        return to_text(look(stones).advice.front());
    }

    simulator::Location location{.seed = 36, .pattern = simulator::Pattern::motifs};
    bool has_pool = true;
    std::optional<simulator::Reach> hand;
    const simulator::LaidStone on_a_motifs_edge{Colour::diamond, {-1.2F, 0, 0}};
    Opening opening;
};

TEST_F(LayingTheTable, AimingAsksForAnEmptyMiddleAndThenForTheDiamond) {
    EXPECT_EQ(advice_on({{Colour::diamond}, {Colour::red, {2.5F, 0, 0}}}), "clear_middle");
    EXPECT_TRUE(opening.bare().empty());
    EXPECT_EQ(advice_on({}), "lay_diamond");
    const Opening::Look laid = look({on_a_motifs_edge});
    EXPECT_TRUE(laid.lone_diamond);
    EXPECT_EQ(to_text(laid.advice.front()), "all_is_well");
}

TEST_F(LayingTheTable, AColouredStoneLaidAloneIsNoDiamond) {
    for (const Colour colour : Options().colours) {
        for (const bool shown : {true, false}) {
            has_pool = shown;
            opening = Opening(picture_of({}));
            EXPECT_FALSE(look({{colour}}).lone_diamond) << to_text(colour) << " " << shown;
        }
    }
}

TEST_F(LayingTheTable, AnOpaqueStoneOfAFifthColourIsTheDiamondWithOrWithoutThePoolInView) {
    location.make = simulator::Make::sweet;
    for (const Colour colour : {Colour::purple, Colour::pink}) {
        for (const bool shown : {true, false}) {
            has_pool = shown;
            opening = Opening(picture_of({}));
            EXPECT_TRUE(look({{colour}}).lone_diamond) << to_text(colour) << " " << shown;
        }
    }
}

TEST_F(LayingTheTable, OnlyThePoolShowsThatABlackStoneIsNoDarkGreenOrBlue) {
    location.make = simulator::Make::sweet;
    for (const bool shown : {true, false}) {
        has_pool = shown;
        opening = Opening(picture_of({}));
        EXPECT_EQ(look({{Colour::black}}).lone_diamond, shown);
    }
}

TEST_F(LayingTheTable, ADiamondThatIsLostOnAMotifIsFoundOnceItHasBeenMovedAside) {
    EXPECT_EQ(advice_on({{Colour::diamond}}), "lay_diamond");
    std::ignore = look({});
    EXPECT_EQ(advice_on({{Colour::diamond}}), "lift_diamond");
    EXPECT_TRUE(look({on_a_motifs_edge}).lone_diamond);
}

TEST_F(LayingTheTable, UnderACloseCameraWithNoPoolTheDiamondGivesTheStonesSize) {
    location.aim.radius = 30;
    has_pool = false;
    std::ignore = look({});
    const Opening::Look laid = look({on_a_motifs_edge});
    ASSERT_TRUE(laid.lone_diamond);
    EXPECT_EQ(laid.reading.stones.back().confidence, 1);
}

TEST_F(LayingTheTable, AHandBesideTheMiddleIsNotKeptAsTheBareTable) {
    std::ignore = look({});
    const cv::Mat bare = opening.bare();
    hand = simulator::Reach{{-4, -3, 1}, 0.9F};
    std::ignore = look({});
    EXPECT_EQ(opening.bare().data, bare.data);
}

TEST_F(LayingTheTable, AwayFromTheMiddleOnlyADiamondThatWasSeenToArriveCounts) {
    location.pattern = simulator::Pattern::plain;
    const simulator::LaidStone aside{Colour::diamond, {-13, 0, 0}};
    EXPECT_EQ(advice_on({aside}), "lay_diamond");
    opening = Opening(picture_of({}));
    EXPECT_TRUE(look({aside}).lone_diamond);
}

TEST_F(LayingTheTable, ADiamondThatLiesThereInDoubtIsToBeLifted) {
    location.pattern = simulator::Pattern::plain;
    const cv::Mat bare = picture_of({});
    const cv::Mat with_diamond = picture_of({{Colour::diamond}});
    int asked = 0;
    for (int twentieths = 1; twentieths <= 20; ++twentieths) {
        cv::Mat faint;
        cv::addWeighted(with_diamond, twentieths / 20.0, bare, 1 - twentieths / 20.0, 0, faint);
        opening = Opening();
        const Opening::Look lying = opening.look(faint, Options().colours);
        if (lying.advice.front() == Advice::lift_diamond) {
            ++asked;
            EXPECT_FALSE(lying.lone_diamond);
            std::ignore = opening.look(bare, Options().colours);
            EXPECT_TRUE(opening.look(with_diamond, Options().colours).lone_diamond);
        }
    }
    EXPECT_GT(asked, 0);
}

TEST_F(LayingTheTable, TheRefereeKnowsTheDiamondThatWasLaidWhileAiming) {
    Referee referee(Game(setup_with({distant_card(), distant_card()})));
    referee.assume_bare(picture_of({}));
    const cv::Mat picture = picture_of({on_a_motifs_edge});
    for (int frame = 0; frame < 10; ++frame) {
        referee.watch({picture, Seconds(frame / 10.0)});
    }
    EXPECT_EQ(referee.status().attention, Attention::watching);

    // Away from the middle, the next game's diamond counts only beside the bare table that this game hands on.
    opening = Opening(referee.bare_table());
    EXPECT_TRUE(look({{Colour::diamond, {-13, 0, 0}}}).lone_diamond);
}

}  // namespace
}  // namespace molus
