#include <gtest/gtest.h>

#include "rig.h"

namespace molus {
namespace {

class ACardRound : public testing::Test, public Rig {
protected:
    ACardRound() { launch(); }

    void let_ala_win_with_drawn_cards() {
        set_up(plan_for(2));
        run(command::EnterCards{0, {drawn_card("XX")}, no_phone, true});
        run(command::EnterCards{1, {distant_card()}, no_phone, true});
        run(command::Start{});
        enter({"add red 1,0"});
    }

    [[nodiscard]] bool has_said(const std::string& words) const {
        return comes_true([&] { return holds(speaker->waiting(), words); });
    }
};

TEST_F(ACardRound, CallsEachPlayerAloudInWordsThatDoNotDependOnTheCards) {
    set_up(plan_for(3));
    EXPECT_TRUE(has_said("Do you have the box? Ala, come and choose your card. Everybody else, look away!"));
    run(command::GoNext{2});
    EXPECT_TRUE(has_said("Ela, come and choose your card."));
    run(command::EnterCards{2, {drawn_card("XX")}});
    run(command::Deal{});
    EXPECT_TRUE(has_said("Ala, come and see what you were dealt."));
    run(command::Keep{0});
    run(command::Keep{1});
    EXPECT_TRUE(has_said("Everybody is ready"));
    for (const std::string& said : speaker->all()) {
        for (const char* colour : {" red", "green", "blue", "yellow"}) {
            EXPECT_FALSE(holds(said, colour)) << said;
        }
    }
}

TEST_F(ACardRound, LeavesItsDrawnCardsInTheDeckOnlyOnceTheEndingCanNoLongerBeUndone) {
    let_ala_win_with_drawn_cards();
    EXPECT_TRUE(now().deck.stand_in);
    const GameId game = now().game_id;
    EXPECT_EQ(run(command::Rematch{}).deck.cards, (std::vector{drawn_card("XX"), distant_card()}));
    EXPECT_EQ(run(command::TakeUp{game}).stage, Stage::cards) << "the deck has shown its cards";
}

TEST_F(ACardRound, KeepsTheDrawnCardsOfAnAbandonedGameSecret) {
    let_ala_win_with_drawn_cards();
    enter({"undo"});
    EXPECT_TRUE(run(command::NewGame{}).deck.stand_in);
    EXPECT_TRUE(session->store().decks().empty());
}

TEST_F(ACardRound, AfterADeckWasChosenInMidGameHasThatDecksColours) {
    const std::array colours{Colour::orange, Colour::green, Colour::blue, Colour::purple};
    Deck deck = stand_in_deck(colours);
    deck.stand_in = false;
    start_with({distant_card(), distant_card()});
    EXPECT_EQ(run(command::ChooseDeck{session->store().save_deck(deck).value()}).plan.options.colours,
              Options{}.colours);
    const Snapshot next = run(command::Rematch{});
    EXPECT_EQ(next.plan.options.colours, colours);
    EXPECT_EQ(next.deck.cards, deck.cards);
    EXPECT_TRUE(holds(next.messages.back().text, "orange, green, blue and purple"));
}

TEST_F(ACardRound, ShowsTheLivePictureForTheBoxOnlyUntilTheStageChanges) {
    set_up(plan_for(2));
    EXPECT_TRUE(run(command::ShowCards{}).shows_cards);
    EXPECT_FALSE(run(command::NewGame{}).shows_cards);
    EXPECT_FALSE(set_up(plan_for(2)).shows_cards);
    start_with({distant_card(), distant_card()});
    EXPECT_FALSE(run(command::ShowCards{}).shows_cards);
}

}  // namespace
}  // namespace molus
