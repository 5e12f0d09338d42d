#include "ui/sound/announcer.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/noting_speaker.h"
#include "tests/support/sample_games.h"
#include "ui/sound/clip.h"

namespace molus {
namespace {

class Announcing : public testing::Test {
protected:
    Announcing() {
        // Ala sits at the bottom of the picture.
        status.reading.grid = Grid{{40, 0, 300, 0, 40, 200, 0, 0, 1}};
        status.seats = {Pixel(300, 400), std::nullopt};
        announcer.begin(public_view(game));
        pass(0);
    }

    static molus::Setup two_players() {
        molus::Setup setup = setup_with({drawn_card("XXX"), distant_card()});
        setup.players[0].name = "Ala";
        setup.players[1].name = "Ola";
        return setup;
    }

    /// Five frames a second.
    void pass(double seconds) {
        announcer.update(status, circumstances, now);
        for (const Seconds end = now + Seconds(seconds); now < end;) {
            now += Seconds(0.2);
            announcer.update(status, circumstances, now);
        }
    }

    void enter_at_once(std::initializer_list<std::string_view> lines) {
        std::vector<Event> events;
        for (const std::string_view line : lines) {
            std::ranges::copy(game.enter(parse_entry(line)), std::back_inserter(events));
        }
        announcer.tell(events, public_view(game), status);
        pass(0);
    }

    void enter(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            enter_at_once({line});
        }
    }

    void lay_a_red_stone_at_a_corner() {
        status.foul = Foul{Reason::not_touching, game.to_move()};
        status.differences = {{{1, 1}, {}, Colour::red}};
        enter({"add red 3,3"});
    }

    [[nodiscard]] std::ptrdiff_t times_said(std::string_view part) const {
        return std::ranges::count_if(speaker->all(),
                                     [&](const std::string& said) { return said.find(part) != std::string::npos; });
    }

    InLanguage english{Language::english};
    Game game{two_players()};
    std::shared_ptr<NotingSpeaker> speaker = std::make_shared<NotingSpeaker>();
    Announcer announcer{speaker};
    RefereeStatus status{.attention = Attention::watching};
    Circumstances circumstances{.has_sight = true};
    Seconds now{100};
};

TEST_F(Announcing, AFoulIsToldWithItsRemedyFirstUntilPlayGoesOn) {
    lay_a_red_stone_at_a_corner();
    EXPECT_EQ(speaker->waiting(),
              "Put the red stone back in the pool. A new stone must lie side by side with another.");
    status.foul.reset();
    status.differences.clear();
    enter({"add red 1,0"});
    EXPECT_EQ(speaker->waiting(), "Ola's turn.");
    EXPECT_EQ(speaker->chimes(), (std::vector{Chime::foul, Chime::move}));
}

TEST_F(Announcing, AStoneToTakeBackIsNamedWithinThreeSecondsAndAHalf) {
    enter({"add red -1,0"});
    lay_a_red_stone_at_a_corner();
    const std::string remedy = speaker->waiting().substr(0, speaker->waiting().find('.') + 1);
    EXPECT_EQ(remedy, "Put the last stone laid back in the pool.");
    const Clip clip = clip_of(Utterance{.text = remedy});
    EXPECT_NEAR(static_cast<double>(clip.samples.size()) / clip.rate, 2.5, 1);
}

TEST_F(Announcing, AMendedFoulGetsTwoWordsBeforeTheTurn) {
    lay_a_red_stone_at_a_corner();
    status.foul.reset();
    status.differences.clear();
    announcer.cheer();
    announcer.tell(std::vector<Event>{{.kind = Event::Kind::restored}}, public_view(game), status);
    pass(1);
    EXPECT_EQ(speaker->waiting(), "Well done! Ala's turn.");
}

TEST_F(Announcing, AFoulThatIsLeftIsRepeatedEverMoreRarelyAndWithoutCountingOnMemory) {
    enter({"add red -1,0"});
    lay_a_red_stone_at_a_corner();
    pass(19);
    EXPECT_EQ(times_said("back in the pool"), 1);
    pass(2);
    EXPECT_TRUE(speaker->waiting().starts_with("Find the red stone that lies apart. Put it back in the pool."));
    pass(600);
    EXPECT_EQ(times_said("back in the pool"), 9);
    EXPECT_EQ(speaker->chimes(), (std::vector{Chime::move, Chime::foul}));
}

TEST_F(Announcing, ATurnIsRecalledAtATableButNotOnTheScreen) {
    pass(50);
    EXPECT_EQ(times_said("Ala's turn"), 2);
    circumstances.has_sight = false;
    pass(600);
    EXPECT_EQ(times_said("Ala's turn"), 2);
}

TEST_F(Announcing, AnUndoCutsOffTheWinAndSaysWhichStoneGoesBack) {
    enter({"add red 1,0", "add blue 2,0"});
    EXPECT_EQ(speaker->waiting(), "Ala wins! Ola's stone finished Ala's symbol, and now it is Ala's turn.");
    EXPECT_EQ(speaker->chimes().back(), Chime::win);
    status.attention = Attention::awaiting;
    status.differences = {{{2, 0}, {}, Colour::blue}};
    enter({"undo"});
    EXPECT_EQ(speaker->waiting(), "That is taken back. Put the blue stone back in the pool.");
    status.differences.clear();
    pass(0);
    EXPECT_TRUE(speaker->waiting().ends_with("back. Ola's turn."));
}

TEST_F(Announcing, APauseIsToldAndTheTurnAfterIt) {
    circumstances.paused = true;
    pass(0);
    EXPECT_EQ(speaker->waiting(), "Paused. I am not watching.");
    circumstances.paused = false;
    pass(0);
    EXPECT_EQ(speaker->waiting(), "Ala's turn.");
}

TEST_F(Announcing, EachKindHasItsOwnSwitchAndAScreenReaderGetsThemAll) {
    announcer.follow({.sounds = false, .speak_fouls = false, .speak_turns = false, .speak_advice = false});
    announcer.advise("Too dark.");
    enter({"add red 1,1", "add red 1,0", "add blue 2,0"});
    EXPECT_TRUE(speaker->waiting().starts_with("Ala wins!"));
    EXPECT_EQ(speaker->all().size(), 2) << "the first turn, and the win";
    EXPECT_EQ(speaker->captions().size(), 5);
    EXPECT_TRUE(speaker->chimes().empty());
    announcer.follow({.speak_endings = false});
    EXPECT_EQ(speaker->waiting(), "");
}

TEST_F(Announcing, TheLastThingIsSaidAgainOnRequestEvenIfSpeechIsOff) {
    announcer.follow({.speak_fouls = false, .speak_turns = false});
    enter({"add red 1,0", "undo"});
    EXPECT_EQ(speaker->waiting(), "");
    announcer.say_again();
    pass(1);
    EXPECT_EQ(speaker->waiting(), "That is taken back. Ala's turn.");
}

TEST_F(Announcing, AMoveThatReplacesTheLastIsNotToldAsTakenBack) {
    announcer.follow({.speak_turns = false});
    enter({"add red 1,0"});
    enter_at_once({"undo", "add green 1,0"});
    EXPECT_EQ(speaker->waiting(), "The last move is changed.");
}

TEST_F(Announcing, AGameOpensWithNoWordOfStonesThatWereLostBefore) {
    enter({"stock red 5"});
    EXPECT_EQ(speaker->waiting(), "Ala's turn.");
}

TEST_F(Announcing, AQuestionIsReadOutWithItsAnswersAndRepeatedUntilItGoes) {
    const Entry south = Move(Add{Colour::red, {0, 1}});
    const Entry north = Move(Add{Colour::red, {0, -1}});
    status.question = Question{Question::Kind::which_move, {{0, 1}}, {{south}, {north}}};
    pass(10);
    EXPECT_EQ(
        speaker->waiting(),
        "I didn't quite see that. Which move was it? Red added: beside the diamond, towards Ala? "
        "Or: Red added: beside the diamond, away from Ala? If it was the first, play on. If not, use the screen.");
    pass(60);
    EXPECT_EQ(times_said("Which move"), 3);
    status.question.reset();
    pass(0);
    EXPECT_EQ(speaker->waiting(), "Ala's turn.");
}

TEST_F(Announcing, AQuestionSaysWhichStoneToTouchForEachAnswer) {
    enter({"add green 0,1", "add green 0,2"});
    const Entry red = Move(Add{Colour::red, {0, -1}});
    const Entry blue = Move(Add{Colour::blue, {0, -1}});
    status.differences = {{{0, -1}, {}, Colour::red}};
    status.question = Question{.cells = {{0, -1}}, .answers = {{red}, {blue}}, .touch = {{0, -1}, {0, 2}}};
    pass(0);
    EXPECT_EQ(speaker->waiting(),
              "I didn't quite see that. Which move was it? Red added? Hold a finger on the red stone. "
              "Or: Blue added? Hold a finger on the green stone nearest Ala.");
    status.question = Question{Question::Kind::changed_mind, {{0, -1}}, {{Undo{}, red}}, 1, {{0, 0}}};
    pass(4);
    EXPECT_EQ(speaker->waiting(),
              "Ola, have you changed your mind? Yes? Hold a finger on the diamond. "
              "If not, put it right. Put the red stone back in the pool.");
}

TEST_F(Announcing, AQuestionThatWasDismissedLeavesTheRemedyToBeRepeated) {
    status.attention = Attention::awaiting;
    status.differences = {{{0, 1}, {}, Colour::green}};
    pass(300);
    EXPECT_EQ(speaker->waiting(), "Put the green stone back in the pool. The table doesn't match the game.");
    EXPECT_EQ(times_said("doesn't match"), 5);
}

TEST_F(Announcing, AnAmendmentIsOneSentenceThatOutlastsTheNextMoveOnly) {
    enter({"add red 1,0"});
    status.amendment = Amendment{Amendment::Kind::turn_skipped, 0, 1, 4};
    enter_at_once({"undo", "turn 1", "add red 1,0"});
    EXPECT_EQ(speaker->waiting(), "Ala missed a turn, and we play on. Ala's turn.");
    status.amendment.reset();
    enter({"add green 0,1"});
    EXPECT_EQ(speaker->waiting(), "Ala missed a turn, and we play on. Ola's turn.");
    enter({"add green 0,2"});
    EXPECT_EQ(speaker->waiting(), "Ala's turn.");
}

TEST_F(Announcing, AnAccidentIsMendedOneStoneAtATimeThoughHandsComeAndGo) {
    enter({"add red 0,1", "add green 0,2"});
    status.differences = {{{0, 1}, Colour::red, {}}, {{0, 2}, Colour::green, {}}};
    for (const Attention attention : {Attention::accident, Attention::hand_in_view, Attention::accident}) {
        status.attention = attention;
        pass(2);
    }
    EXPECT_EQ(speaker->waiting(),
              "Add a red stone beside the diamond, towards Ala. The stones were knocked. It is nobody's foul.");
    EXPECT_EQ(times_said("knocked"), 1);
    status.differences.erase(status.differences.begin());
    pass(0);
    EXPECT_EQ(speaker->waiting(), "Add a green stone beside the red stone, towards Ala.");
}

TEST_F(Announcing, InTheDarkOneWarningIsSaidHoweverTheCauseFlickers) {
    const std::array<std::optional<Hindrance>, 4> flicker{Hindrance::covered_lens, Hindrance::no_colour, std::nullopt,
                                                          Hindrance::unsteady};
    for (std::size_t step = 0; step < 33; ++step) {
        status.hindrance = flicker.at(step % flicker.size());
        status.attention = status.hindrance ? Attention::blind : Attention::watching;
        pass(0.5);
    }
    EXPECT_EQ(speaker->all().size(), 2) << "the first turn, and the warning";
    pass(5);
    EXPECT_EQ(speaker->all().size(), 3);
    EXPECT_EQ(speaker->waiting(), "I can't see anything. Uncover the lens, or switch on the light.");
    status.hindrance.reset();
    status.attention = Attention::watching;
    pass(4);
    EXPECT_EQ(speaker->waiting(), "I can see again. Ala's turn.");
}

TEST_F(Announcing, AHandOverTheLensForAMomentIsNotSpokenOf) {
    status = {.attention = Attention::blind, .differences = {{{}, Colour::diamond, {}}}, .hindrance = Hindrance{}};
    pass(1);
    status = {.attention = Attention::watching};
    pass(10);
    EXPECT_EQ(speaker->all(), std::vector<std::string>{"Ala's turn."});
}

TEST_F(Announcing, AMissedOpeningIsToldWithinSecondsAndAgain) {
    status.attention = Attention::seeking;
    pass(6);
    EXPECT_TRUE(speaker->waiting().starts_with("I haven't found the diamond yet."));
    pass(21);
    EXPECT_EQ(times_said("the diamond yet"), 2);
}

TEST_F(Announcing, ALostCameraIsRepeatedThoughNoFrameComes) {
    circumstances = {.loss = Loss::unplugged};
    pass(21);
    EXPECT_TRUE(announcer.waits_without_frames());
    EXPECT_EQ(times_said("unplugged"), 2);
}

TEST_F(Announcing, TheComputersMoveIsToldByLandmarksAndSoIsTheWayFromAWrongOne) {
    enter({"add red 1,0"});
    ComputerTurn task{1, Add{Colour::blue, {1, 1}}};
    announcer.tell_task(task);
    pass(0);
    EXPECT_EQ(speaker->waiting(), "Ola's turn. Add a blue stone beside the red stone, towards Ala.");
    task.is_correction = true;
    status.differences = {{{1, -1}, {}, Colour::blue}};
    announcer.tell_task(task);
    pass(4);
    EXPECT_EQ(speaker->waiting(),
              "Pick up the blue stone. Lay your stone beside the red stone, towards Ala. That is Ola's move.");
}

TEST_F(Announcing, ACallOutsideAGameIsRepeatedUntilItEnds) {
    announcer.hush();
    announcer.call("Ola, your card.");
    pass(46);
    announcer.call("");
    pass(600);
    EXPECT_EQ(times_said("your card"), 2);
    EXPECT_EQ(speaker->waiting(), "");
}

TEST_F(Announcing, TheNextGameIsOfferedOnceForEachEnding) {
    enter({"add red 1,0", "add blue 2,0"});
    for (const bool table_is_laid : {false, true, true, false, true}) {
        announcer.offer_next_game(table_is_laid);
    }
    EXPECT_EQ(times_said("The diamond lies alone. Another game?"), 1);
    enter({"undo", "add blue 2,0"});
    announcer.offer_next_game(true);
    EXPECT_EQ(times_said("Another game?"), 2);
}

}  // namespace
}  // namespace molus
