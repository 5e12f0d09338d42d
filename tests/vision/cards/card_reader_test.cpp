#include "vision/cards/card_reader.h"

#include <gtest/gtest.h>

#include "tests/support/card_styles.h"

namespace molus {
namespace {

const std::array<Colour, 4> usual_set = Options{}.colours;

CardSpread spread_of(const simulator::CardPhotoPlan& plan, ColourSet set = ColourSet::known) {
    return read_cards(simulator::card_photo(plan), usual_set, set);
}

TEST(CardReader, ReadsMostCardsOfManyArtworksAndFewWrongly) {
    CardScore score;
    for (std::uint64_t seed = 2001; seed < 2025; seed += 2) {
        const simulator::CardPhotoPlan plan = photo_of_style(seed);
        score.add(plan.cards, read_cards(simulator::card_photo(plan), colours_of_style(seed), ColourSet::known));
    }
    EXPECT_GE(100 * score.right, 85 * score.cards);
    EXPECT_LE(100 * score.wrong, 5 * score.cards);
}

TEST(CardReader, ReadsOneCardAloneWhereverItsColoursAreButIsNotSure) {
    for (const std::uint64_t seed : {73, 119, 179, 317}) {
        const simulator::CardPhotoPlan plan{seed, {stand_in_deck().cards[0]}, {640, 480}};
        const CardSpread spread = spread_of(plan);
        CardScore score;
        score.add(plan.cards, spread);
        ASSERT_EQ(score.right, 1) << simulator::artwork_of(seed);
        EXPECT_TRUE(spread.cards.front().doubtful);
    }
}

TEST(CardReader, FindsTheColoursOfABoxThatHasOthers) {
    const std::array others{Colour::orange, Colour::green, Colour::blue, Colour::purple};
    EXPECT_EQ(spread_of({179, simulator::random_cards(4, 10, others)}, ColourSet::expected).colours, others);
    EXPECT_EQ(spread_of({179, simulator::random_cards(4, 10, usual_set)}, ColourSet::expected).colours, usual_set);
}

TEST(CardReader, FindsThoseColoursFromPicturesOfAFewCardsEach) {
    const std::array others{Colour::orange, Colour::green, Colour::blue, Colour::purple};
    const std::vector<Card> cards = simulator::random_cards(4, 9, others);
    CardSpread all{{}, usual_set};
    CardScore with_known_set;
    for (auto first = cards.begin(); first != cards.end(); first += 3) {
        const cv::Mat photo = simulator::card_photo({179, {first, first + 3}});
        join_spreads(all, read_cards(photo, all.colours, ColourSet::expected));
        with_known_set.add({first, first + 3}, read_cards(photo, others, ColourSet::known));
    }
    EXPECT_EQ(all.colours, others);
    CardScore score;
    score.add(cards, all);
    EXPECT_EQ(score.right, with_known_set.right);
    EXPECT_GE(score.right, 8);
}

TEST(CardReader, FindsNoCardOnABareTableOrInASliver) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        EXPECT_EQ(spread_of({seed, {}, {960, 540}}).fault, SpreadFault::no_card) << seed;
    }
    EXPECT_EQ(read_cards(cv::Mat3b(1, 4000, cv::Vec3b()), usual_set, ColourSet::known).fault, SpreadFault::no_card);
}

TEST(CardReader, TellsWhenTheBacksAreUp) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const CardSpread spread = spread_of({seed, simulator::random_cards(seed, 6, usual_set), {960, 540}, true});
        EXPECT_EQ(spread.fault, SpreadFault::backs_up) << seed;
        EXPECT_TRUE(spread.cards.empty());
    }
}

TEST(CardReader, TellsWhenCardsOverlapInMostArtworks) {
    int told = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const CardSpread spread =
            spread_of({seed, simulator::random_cards(seed, 6, usual_set), {960, 540}, false, true});
        told += spread.fault == SpreadFault::overlapping ? 1 : 0;
    }
    EXPECT_GE(told, 7);
}

}  // namespace
}  // namespace molus
