#include <algorithm>
#include <fstream>

#include "engine/base/input_error.h"
#include "rig.h"

namespace molus {
namespace {

class AnEvening : public testing::Test, public Rig {
protected:
    AnEvening() { launch(); }

    Snapshot let_ala_win() {
        start_with({drawn_card("XXX"), distant_card()});
        return enter({"add red 1,0", "add blue 2,0"});
    }
};

TEST_F(AnEvening, GoesFromThePlanThroughTheCardsToAGame) {
    EXPECT_EQ(run(command::SetUp{{.names = {" Ala ", "", "Ala"}}}).plan.names,
              (std::vector<std::string>{"Ala", "Player 2", "Ala 2"}));
    EXPECT_EQ(run(command::Start{}).stage, Stage::cards);
    EXPECT_TRUE(run(command::EnterCards{1, {distant_card()}}).seats[1].has_cards);
    EXPECT_TRUE(run(command::Deal{}).seats[0].choosing);
    EXPECT_EQ(session->hand(1).cards, std::vector{distant_card()});

    const std::vector<Card> offered = session->hand(0).offered;
    ASSERT_EQ(offered.size(), 2);
    run(command::Deal{0});
    EXPECT_EQ(session->hand(0).offered, offered);
    run(command::Keep{0, 1});
    run(command::Keep{2, 0});
    EXPECT_EQ(run(command::Start{}).stage, Stage::playing);
    EXPECT_EQ(session->hand(0).cards, std::vector{offered[1]});
}

TEST_F(AnEvening, OpenCardsAndManyCardsAreKeptAsDealt) {
    for (const Plan& plan :
         {Plan{.options = {.open_cards = true}}, Plan{.options = {.mode = Mode::elimination}}, Plan{.cards_each = 3}}) {
        Plan for_six = plan;
        for_six.names.resize(6);
        run(command::SetUp{for_six});
        const bool hidden = !cards_are_open(plan.options);
        run(command::Deal{});
        EXPECT_EQ(all_are_ready(), !hidden);
        for (Seat seat = 0; hidden && seat < 6; ++seat) {
            run(command::Keep{seat});
        }
        EXPECT_TRUE(all_are_ready());
        EXPECT_EQ(std::ssize(session->hand(5).cards), plan.cards_each);
    }
}

TEST_F(AnEvening, ADeckThatIsChosenDuringTheDealIsRememberedAndNoCardIsDealtTwice) {
    Deck three = stand_in_deck();
    three.stand_in = false;
    three.cards.resize(3);
    const std::string id = session->store().save_deck(three).value();
    run(command::ChooseDeck{id});
    run(command::SetUp{{.names = {"Ala", "Ola", "Ela"}, .options = {.open_cards = true}}});
    std::vector<Card> dealt;
    for (Seat seat = 0; seat < 3; ++seat) {
        run(command::ChooseDeck{id});
        run(command::Deal{seat});
        dealt.push_back(session->hand(seat).cards.at(0));
    }
    EXPECT_TRUE(std::ranges::is_permutation(dealt, three.cards));
    launch();
    EXPECT_EQ(now().deck, three);
}

TEST_F(AnEvening, ACardThatOnePlayerPicksIsNotDealtToAnother) {
    Deck four = stand_in_deck();
    four.cards.resize(4);
    run(command::ChooseDeck{session->store().save_deck(four).value()});
    for (int round = 0; round < 16; ++round) {
        run(command::SetUp{plan_for(2)});
        if (round % 2 == 1) {
            run(command::Deal{});  // Ola's two then wait, unseen.
        }
        const Card& picked = four.cards[round / 4];
        run(command::EnterCards{0, {picked}});
        run(command::Deal{1});
        ASSERT_EQ(session->hand(1).offered.size(), 2);
        EXPECT_EQ(std::ranges::count(session->hand(1).offered, picked), 0);
    }
}

TEST_F(AnEvening, ADealThatHasBeenSeenDoesNotChangeWithAnotherPlayersPick) {
    run(command::SetUp{plan_for(2)});
    run(command::Deal{1});
    const std::vector<Card> seen = session->hand(1).offered;
    run(command::EnterCards{0, {seen.at(0)}});
    run(command::Deal{1});
    EXPECT_EQ(session->hand(1).offered, seen);
}

TEST_F(AnEvening, WhatCannotBeDoneLeavesAMessageAndChangesNothing) {
    EXPECT_EQ(run(command::SetUp{plan_for(1)}).messages.at(0).text, "A game needs 2 to 6 players.");
    run(command::SetUp{plan_for(2)});
    for (const Command& wrong : std::vector<Command>{
             command::EnterCards{0, {drawn_card("X")}}, command::EnterCards{7, {distant_card()}},
             command::Enter{Undo{}}, command::Rematch{}, command::PlayerLeaves{-1}, command::Resume{}}) {
        EXPECT_EQ(run(command::DismissMessage{now().messages.at(0).serial}).messages.size(), 0);
        const Snapshot after = run(wrong);
        EXPECT_EQ(after.messages.size(), 1);
        EXPECT_EQ(after.stage, Stage::cards);
        EXPECT_EQ(after.seats, std::vector<SeatStatus>(2));
    }
}

TEST_F(AnEvening, TheWinningCardShowsOnlyWhenAskedForAndWhileTheWinStands) {
    EXPECT_TRUE(let_ala_win().revealed.empty());
    EXPECT_EQ(run(command::Reveal{}).revealed.at(0).card, drawn_card("XXX"));
    EXPECT_TRUE(enter({"undo"}).revealed.empty());
    EXPECT_TRUE(run(command::Reveal{true}).revealed.empty());
}

TEST_F(AnEvening, AnUndoneWinComesOffTheTally) {
    EXPECT_EQ(let_ala_win().evening.players[0].wins, 1);
    EXPECT_EQ(enter({"undo"}).evening, (Evening{{{"Ala", 0}, {"Ola", 0}}, 0, 0}));
    const GameId id = enter({"add blue 2,0"}).game_id;
    launch();
    EXPECT_EQ(now().evening, (Evening{{{"Ala", 1}, {"Ola", 0}}, 1, 0, {}, {{"Ala", 2, id}}}));
    EXPECT_EQ(now().plan.names, plan_for(2).names);
    EXPECT_FALSE(now().resumable);
}

TEST_F(AnEvening, ARematchOfDealtCardsIsOnePressAndTheStartPassesLeft) {
    Plan plan = plan_for(3);
    plan.options.open_cards = true;
    plan.first = 2;
    run(command::SetUp{plan});
    run(command::Deal{});
    const Snapshot first = run(command::Start{});
    const Snapshot second = run(command::Rematch{});
    ASSERT_EQ(second.stage, Stage::playing);
    EXPECT_EQ(second.view->to_move, 0);
    EXPECT_NE(second.view->players, first.view->players);
    EXPECT_EQ(second.evening.games, 0) << "an abandoned game is not counted";
}

TEST_F(AnEvening, DealtCardsAreDealtAgainInARematchAfterARestart) {
    Plan plan = plan_for(2);
    plan.options.open_cards = true;
    run(command::SetUp{plan});
    run(command::Deal{});
    run(command::Start{});
    launch();
    run(command::Resume{});
    EXPECT_EQ(run(command::Rematch{}).stage, Stage::playing);
}

TEST_F(AnEvening, ALostStoneStaysLostUntilItIsFound) {
    const std::vector cards(2, distant_card());
    start_with(cards);
    enter({"stock red 5", "abandon"});
    launch();
    EXPECT_EQ(start_with(cards).view->position.stock.at(Colour::red), 5);
    EXPECT_EQ(start_with(cards).view->position.stock.at(Colour::red), 5);
    enter({"stock red 6"});
    EXPECT_EQ(start_with(cards).view->position.stock.at(Colour::red), 6);
}

TEST_F(AnEvening, ARematchOfRealCardsStartsOnceTheyAreIn) {
    let_ala_win();
    EXPECT_EQ(run(command::Rematch{}).stage, Stage::cards);
    EXPECT_TRUE(session->hand(0).cards.empty());
    run(command::EnterCards{0, {distant_card()}});
    const Snapshot begun = run(command::EnterCards{1, {distant_card()}});
    ASSERT_EQ(begun.stage, Stage::playing);
    EXPECT_EQ(begun.view->to_move, 1);
    EXPECT_EQ(begun.evening.players[0].wins, 1);
}

TEST_F(AnEvening, APlayerWhoLeavesIsNotInTheRematchUnlessItWasUndone) {
    start_with(std::vector(4, distant_card()));
    run(command::PlayerLeaves{2});
    enter({"undo"});
    EXPECT_EQ(run(command::PlayerLeaves{1}).view->players[1].presence, Presence::left);
    const Snapshot next = run(command::Rematch{});
    EXPECT_EQ(next.plan.names, (std::vector<std::string>{"Ala", "Ela", "Ula"}));
    EXPECT_EQ(next.plan.first, 1);

    run(command::EnterCards{2, {distant_card()}});
    EXPECT_EQ(run(command::PlayerLeaves{0}).plan.first, 0);
    EXPECT_EQ(session->hand(1).cards, std::vector{distant_card()});
    EXPECT_EQ(run(command::PlayerLeaves{0}).stage, Stage::planning);
}

TEST_F(AnEvening, LeavingAfterTheEndIsUndoneWithoutTouchingTheWin) {
    const Snapshot won = let_ala_win();
    EXPECT_EQ(run(command::PlayerLeaves{0}).view->players[0].presence, Presence::left);
    const Snapshot back = enter({"undo"});
    EXPECT_EQ(back.view->outcome, won.view->outcome);
    EXPECT_EQ(back.evening, won.evening);
}

TEST_F(AnEvening, ANewGroupLeavesNoNameOnTheDisk) {
    turn_phones_on();
    let_ala_win();
    const std::string token = take_seat(port, "Ala");
    const Snapshot wiped = run(command::NewGroup{});
    EXPECT_EQ(wiped.evening, Evening{});
    EXPECT_TRUE(wiped.plan.names.empty());
    for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
        EXPECT_FALSE(file.is_regular_file() && holds(bytes_of(file.path()), "Ala")) << file.path();
    }
    run(command::SetUp{plan_for(2)});
    EXPECT_EQ(phone({"/api/table", token}).status, 401);
}

TEST_F(AnEvening, AnUnfinishedGameIsOfferedAgainUntilItIsDeclinedAndThenStaysUnfinished) {
    start_with({drawn_card("XXX"), distant_card()});
    const Snapshot before = enter({"add red 1,0", "add red 5,5", "add green 0,1", "undo"});
    launch();
    ASSERT_TRUE(now().resumable);
    const Snapshot resumed = run(command::Resume{});
    EXPECT_EQ(resumed.view, before.view);
    EXPECT_EQ(resumed.moments.size(), 4);
    EXPECT_EQ(session->hand(0).cards, std::vector{drawn_card("XXX")});
    enter({"add green 0,1"});

    launch();
    EXPECT_EQ(now().resumable->moves, 2);
    run(command::Resume{false});
    launch();
    EXPECT_FALSE(now().resumable);
    EXPECT_FALSE(session->store().past_games().at(0).outcome);
    EXPECT_EQ(run(command::TakeUp{before.game_id}).moments.size(), 5);
    launch();
    EXPECT_TRUE(now().resumable);
}

TEST_F(AnEvening, AMoveIsOnTheDiskBeforeItIsShown) {
    std::atomic<int> checked = 0;
    on_each_snapshot([&](const Snapshot& shown) {
        if (shown.view) {
            EXPECT_EQ(Store(options.folders).load_game(shown.game_id).value().game.history(), shown.view->history);
            checked = static_cast<int>(shown.view->history.size());
        }
    });
    launch();
    let_ala_win();
    EXPECT_TRUE(comes_true([&] { return checked == 2; }));
    session.reset();
}

TEST_F(AnEvening, ADiskThatTakesNothingGivesAWarningAndPlayGoesOn) {
    std::ofstream(root / "in-the-way") << "a file";
    options.folders = folders_under(root / "in-the-way");
    launch();
    const Snapshot won = let_ala_win();
    EXPECT_EQ(won.view->outcome->winner, 0);
    EXPECT_TRUE(holds(won.messages.back().text, "Play goes on"));
}

TEST_F(AnEvening, LessRoomForPastGamesIsMadeAtOnceAndTakesOnlyPictures) {
    const GameId past = let_ala_win().game_id;
    const std::string picture = scratch.write("data/games/" + past + "/0000-after.jpg", "a picture");
    start_with({distant_card(), distant_card()});
    run(command::ChangeSettings{[](Settings& settings) { settings.storage_megabytes = 0; }});
    EXPECT_FALSE(std::filesystem::exists(picture));
    EXPECT_EQ(session->store().past_games().at(1).moves, 2);
}

TEST_F(AnEvening, SettingsAreRememberedButALaunchsFlagsAreNot) {
    options.mirrored = true;
    launch();
    run(command::ChangeSettings{[](Settings& settings) { settings.language = "pl"; }});
    start_with({drawn_card("XX"), distant_card()});
    EXPECT_EQ(enter({"undo"}).messages.at(0).text, "Nie można tego zrobić: nie ma czego cofnąć.");
    enter({"add red 1,0"});
    EXPECT_TRUE(speaker->waiting().starts_with("Wygrywa Ala!"));
    const Settings stored = session->store().load_settings();
    EXPECT_EQ(stored.language, "pl");
    EXPECT_FALSE(stored.mirror_camera);
}

TEST_F(AnEvening, AGameFileStartsFromItsSetUpWhateverMovesItLists) {
    options.game_file = MOLUS_SOURCE_DIR "/datasets/demo/demo.game.json";
    launch();
    ASSERT_EQ(now().stage, Stage::playing);
    EXPECT_TRUE(now().view->history.empty());
}

TEST_F(AnEvening, AFileThatIsAskedForAndMissingIsAnError) {
    options.no_camera = false;
    options.source = root / "missing.mp4";
    EXPECT_THROW(launch(), InputError);
}

}  // namespace
}  // namespace molus
