#include "rig.h"

namespace molus {
namespace {

/// Ala misses a win at her second turn, and Ola then finishes her symbol.
class AGameWithAStory : public testing::Test, public Rig {
protected:
    AGameWithAStory() {
        launch();
        run(command::PlayMatch{});
        id = start_with({drawn_card("XXX"), distant_card()}).game_id;
        enter({"add red 1,0", "add green 0,1", "add green 0,2", "add blue 2,0"});
    }

    GameId id;
};

TEST_F(AGameWithAStory, SaysWhyItWasWonAndHowTheMatchStands) {
    EXPECT_EQ(speaker->waiting(),
              "Ala wins! Ola's stone finished Ala's symbol, and now it is Ala's turn. First to three: Ala 1, Ola 0.");
    const std::string said = speaker->waiting();
    const std::size_t utterances = speaker->all().size();
    run(command::SayAgain{});
    EXPECT_EQ(speaker->all().size(), utterances + 1);
    EXPECT_EQ(speaker->waiting(), said);
}

TEST_F(AGameWithAStory, KeepsItsMomentsSecretUntilAllCardsAreShown) {
    EXPECT_TRUE(run(command::Reveal{}).highlights.empty());
    const Snapshot refused = run(command::TryAgain{id, 2});
    EXPECT_EQ(refused.messages.size(), 1);
    EXPECT_EQ(refused.game_id, id);
    EXPECT_FALSE(holds(speaker->waiting(), "could have won"));

    EXPECT_EQ(run(command::Reveal{.everybody = true}).highlights.size(), 2);
    EXPECT_TRUE(speaker->waiting().ends_with(
        "Move 3: Ala could have won with one move! Move 4: Ola finished the symbol with which Ala won."));
}

TEST_F(AGameWithAStory, IsTriedAgainAgainstTheComputerAndThatCountsForNothing) {
    const Snapshot shown = run(command::Reveal{.everybody = true});
    const Highlight missed = shown.highlights.at(0);
    const Snapshot again = run(command::TryAgain{id, missed.entries});
    EXPECT_EQ(again.view.value().position.figure, missed.figure);
    EXPECT_FALSE(again.computer_turn);
    EXPECT_EQ(enter({"add green 0,-1"}).computer_turn.value().seat, 1);

    EXPECT_EQ(run(command::Rematch{}).view.value().position.figure, missed.figure);
    EXPECT_EQ(run(command::Enter{missed.better.value()}).view->outcome.value().winner, 0);

    const Snapshot after = run(command::NewGame{});
    EXPECT_EQ(after.roster, shown.roster);
    EXPECT_EQ(after.evening, shown.evening);
    EXPECT_EQ(after.plan.options, shown.plan.options);
    EXPECT_EQ(session->store().past_games().size(), 1);
}

TEST(TheVoice, IsChosenInTurnHeardAtOnceAndRemembered) {
    Rig rig;
    rig.launch();
    rig.run(command::NextVoice{});
    EXPECT_EQ(rig.speaker->waiting(), "This is how I sound.");
    EXPECT_EQ(rig.speaker->voice(), "High");
    rig.launch();
    EXPECT_EQ(rig.run(command::NextVoice{}).settings.voice, "Low");
    EXPECT_EQ(rig.run(command::NextVoice{}).settings.voice, "");
}

}  // namespace
}  // namespace molus
