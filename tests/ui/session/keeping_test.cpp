// No restart, full disk, second copy or change of name loses a set-up, a game, a person or a win.

#include "engine/game_file.h"
#include "engine/limits.h"
#include "rig.h"
#include "tests/support/full_disk.h"
#include "ui/storage/backup.h"

namespace molus {
namespace {

/// A family's computer.
struct Household : Rig {
    Household() { launch(); }

    Snapshot let_ala_win() {
        start_with({drawn_card("XXX"), distant_card()});
        return enter({"add red 1,0", "add blue 2,0"});
    }

    [[nodiscard]] Profile person(const std::string& name) const {
        const Roster roster = Store(options.folders).load_roster();
        return roster.named(name) != nullptr ? *roster.named(name) : Profile{};
    }

    void rename(const std::string& before, const std::string& after) {
        Profile profile = person(before);
        profile.name = after;
        run(command::SaveProfile{profile});
    }

    void open_samples(const std::string& folder) {
        session.reset();
        std::filesystem::copy(MOLUS_SOURCE_DIR "/tests/ui/storage/" + folder, root,
                              std::filesystem::copy_options::recursive);
        launch();
    }
};

class Keeping : public testing::Test, public Household {};

TEST_F(Keeping, ASetUpComesBackWithEveryCardUntilItsGameBegins) {
    Plan plan = plan_for(4);
    plan.first = 2;
    plan.options.beginners = true;
    run(command::SetUp{plan});
    run(command::EnterCards{0, {distant_card()}, no_phone, true});
    run(command::Deal{});
    run(command::Keep{1, 1});
    const Snapshot before = run(command::Deal{2});
    const auto hands = [&] {
        return std::vector{session->hand(0), session->hand(1), session->hand(2), session->hand(3)};
    };
    const std::vector<Hand> held = hands();
    launch();
    EXPECT_EQ(now().stage, Stage::cards);
    EXPECT_EQ(now().plan, before.plan);
    EXPECT_EQ(now().seats, before.seats);
    EXPECT_EQ(hands(), held);

    run(command::Keep{2, 0});
    run(command::Keep{3, 0});
    run(command::Start{});
    launch();
    EXPECT_TRUE(now().resumable);
}

TEST_F(Keeping, ASetUpComesBackAtAimingAndNotOnceItIsGivenUp) {
    run(command::ChooseSource{MOLUS_SOURCE_DIR "/datasets/demo/demo.mp4"});
    ASSERT_EQ(run(command::SetUp{plan_for(3)}).stage, Stage::aiming);
    launch();
    EXPECT_EQ(now().stage, Stage::aiming);
    run(command::NewGame{});
    launch();
    EXPECT_EQ(now().stage, Stage::planning);
}

TEST_F(Keeping, ACardInASetUpComesBackOnlyToItsOwnPhone) {
    turn_phones_on();
    run(command::SetUp{plan_for(2)});
    const std::string ala = take_seat(port, "Ala");
    enter_on_phone(ala, drawn_card("XXX"));
    enter_on_phone(take_seat(port, "Ola"), drawn_card("XXXX"));
    launch();
    EXPECT_FALSE(now().phones.on);
    turn_phones_on();
    EXPECT_TRUE(holds(phone({"/api/table", ala}).body, "[[0,0],[1,0],[2,0]]"));
    const std::string stranger = take_seat(port, "Ola");
    EXPECT_FALSE(run(command::RefreshDevices{}).seats[1].has_cards);
    EXPECT_TRUE(holds(phone({"/api/table", stranger}).body, R"("hand":{"cards":[])"));
}

TEST_F(Keeping, AnEndingComesBackAfterARestartAndIsCountedOnce) {
    const Snapshot won = let_ala_win();
    launch();
    launch();
    EXPECT_EQ(now().view, won.view);
    EXPECT_EQ(now().evening, won.evening);
    EXPECT_EQ(person("Ala").wins, 1);
    EXPECT_EQ(enter({"undo"}).evening.games, 0);
    EXPECT_EQ(person("Ala").games, 0);
}

TEST_F(Keeping, AWinThatACrashKeptFromTheScoresIsCountedAtTheNextLaunch) {
    const GameId id = start_with({drawn_card("XX"), distant_card()}).game_id;
    session.reset();
    Store(options.folders).resume(id).value().journal.append(Add{Colour::red, {1, 0}});
    launch();
    EXPECT_EQ(now().evening.players.at(0).wins, 1);
    EXPECT_EQ(person("Ala").wins, 1);
}

TEST_F(Keeping, AWonGameIsTakenUpAfterAnotherUntilItsCardsAreShown) {
    const Snapshot first = let_ala_win();
    const GameId second = let_ala_win().game_id;
    run(command::NewGame{});
    launch();
    EXPECT_EQ(now().stage, Stage::planning);
    EXPECT_EQ(run(command::TakeUp{first.game_id}).view, first.view);
    EXPECT_EQ(person("Ala").wins, 2);
    EXPECT_EQ(enter({"undo"}).evening.results, (std::vector<Evening::Result>{{"Ala", 2, second}}));
    EXPECT_EQ(person("Ala").wins, 1);

    run(command::TakeUp{second});
    run(command::Reveal{true});
    run(command::NewGame{});
    EXPECT_TRUE(holds(run(command::TakeUp{second}).messages.at(0).text, "have been shown"));
}

TEST_F(Keeping, CardsThatWereShownAtAnUndoneWinDoNotMakeTheNextEndingFinal) {
    const GameId id = let_ala_win().game_id;
    run(command::Reveal{true});
    enter({"undo", "add blue 2,0"});
    EXPECT_TRUE(can_be_taken_up(session->store().load_game(id).value()));
    run(command::Reveal{true});
    EXPECT_FALSE(can_be_taken_up(session->store().load_game(id).value()));
}

TEST_F(Keeping, AGameFollowsItsPlayersThroughNewNamesAndPastTheirNamesakes) {
    run(command::SaveProfile{{.name = "Ola", .computer = Level::easy}});
    run(command::SetUp{plan_for(2)});
    run(command::EnterCards{0, {drawn_card("XX")}});
    const GameId id = run(command::Start{}).game_id;
    run(command::NewGame{});
    rename("Ala", "Alicja");
    rename("Ola", "Bolt");
    run(command::SaveProfile{{.name = "Ala"}});
    EXPECT_EQ(session->store().past_games().at(0).names, (std::vector<std::string>{"Alicja", "Bolt"}));

    const Snapshot again = run(command::TakeUp{id});
    EXPECT_EQ(again.view->players[0].name, "Alicja");
    EXPECT_EQ(again.people[1].computer, Level::easy);
    EXPECT_EQ(enter({"add red 1,0"}).roster.people.size(), 3);
    EXPECT_EQ(std::pair(person("Alicja").wins, person("Ala").games), std::pair(1, 0));

    run(command::NewGame{});
    run(command::ForgetProfile{person("Bolt").id});
    EXPECT_EQ(run(command::TakeUp{id}).people[1].computer, Level::easy);
}

TEST_F(Keeping, ARosterThatIsLostIsRebuiltWithTheIdsThatTheGamesHave) {
    run(command::SaveProfile{{.name = "Ola"}});
    let_ala_win();
    const Profile ala = person("Ala");
    session.reset();
    std::filesystem::remove(root / "data/roster.json");
    launch();
    EXPECT_EQ(std::pair(person("Ala").id, person("Ala").wins), std::pair(ala.id, 1));
}

TEST_F(Keeping, EveryStoreCatchesUpOnceTheDiskIsFreedAndTheWarningGoes) {
    start_with({drawn_card("XXX"), distant_card()});
    {
        const FullDisk full(10);
        EXPECT_TRUE(holds(enter({"add red 1,0", "add blue 2,0"}).messages.at(0).text, "The disk is full"));
        run(command::Rematch{});
        run(command::EnterCards{0, {distant_card()}});
        run(command::ChangeSettings{[](Settings& settings) { settings.sounds = false; }});
    }
    await([](const Snapshot& shown) { return shown.messages.empty(); });
    Store disk(options.folders);
    EXPECT_EQ(person("Ala").wins, 1);
    EXPECT_EQ(disk.load_evening().games, 1);
    EXPECT_EQ(disk.past_games().at(0).outcome.value().winner, 0);
    EXPECT_FALSE(disk.load_settings().sounds);
    EXPECT_TRUE(holds(bytes_of(root / "data/set-ups/1.json"), "XXXXX"));
}

TEST_F(Keeping, TwoRunningCopiesKeepEachOthersPeopleWinsAndSetUps) {
    Household other;
    other.options.folders = options.folders;
    other.launch();
    run(command::SaveProfile{{.name = "Babcia"}});
    other.run(command::SetUp{{.names = {"Ela", "Ula"}, .first = 0}});
    other.run(command::EnterCards{0, {drawn_card("XX")}});
    let_ala_win();
    other.run(command::EnterCards{1, {distant_card()}});
    other.launch();
    other.run(command::Start{});
    other.enter({"add red 1,0"});
    EXPECT_EQ(run(command::Rematch{}).plan.names, plan_for(2).names);

    EXPECT_EQ(now().roster.people.size(), 5);
    EXPECT_EQ(std::pair(person("Ala").wins, person("Ela").wins), std::pair(1, 1));
    EXPECT_EQ(now().evening.games, 2);
}

TEST_F(Keeping, ANewGroupTakesAStreamsPasswordAndTheSetUpWithIt) {
    options.open = [](const std::string&, const SourceOptions&) -> std::unique_ptr<Source> {
        throw std::runtime_error("no answer");
    };
    launch();
    run(command::ChooseSource{"http://ala:secret@127.0.0.1/video"});
    scratch.write("config/settings.json.damaged", bytes_of(root / "config/settings.json"));
    run(command::SetUp{plan_for(2)});
    run(command::NewGroup{});
    for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
        const std::string bytes = file.is_regular_file() ? bytes_of(file.path()) : "";
        EXPECT_FALSE(holds(bytes, "secret") || holds(bytes, "Ola")) << file.path();
    }
}

TEST_F(Keeping, AGameOfTenThousandEntriesIsUndoneAbandonedAndExported) {
    const GameId id = start_with({distant_card(), distant_card()}).game_id;
    session.reset();
    std::string journal = bytes_of(root / "data/games" / id / "journal.jsonl");
    for (std::size_t entry = 0; entry < limits::entries_in_play; ++entry) {
        journal += journal_line(SetTurn{static_cast<Seat>(entry % 2)}, {});
    }
    scratch.write("data/games/" + id + "/journal.jsonl", journal);
    launch();
    run(command::Resume{});
    EXPECT_TRUE(holds(enter({"turn 0"}).messages.at(0).text, "at most 10000"));
    EXPECT_EQ(enter({"undo"}).view->to_move, 0);
    EXPECT_TRUE(enter({"abandon"}).view->outcome);
    const Game stored = session->store().load_game(id).value().game;
    EXPECT_EQ(stored.log().size(), limits::entries_in_play + 2);
    EXPECT_TRUE(replayed(parse_game_file(to_json(file_of(stored)))).is_over());
}

TEST_F(Keeping, TheFilesFromBeforeGamesHadIdsOpenWholeAndFollowANewName) {
    open_samples("samples_with_roster");
    EXPECT_TRUE(now().messages.empty());
    EXPECT_EQ(now().evening, (Evening{{{"Łucja", 1}, {"Robot", 0}}, 1, 0, {}, {{"Łucja", 1}}}));
    EXPECT_EQ(std::pair(person("Łucja").wins, person("Robot").games), std::pair(1, 1));
    EXPECT_TRUE(now().plan.hints_allowed);
    const std::vector<GameSummary> games = session->store().past_games();
    ASSERT_EQ(games.size(), 3);
    EXPECT_EQ(now().resumable, games[0]);
    EXPECT_TRUE(holds(run(command::TakeUp{games[2].id}).messages.at(0).text, "have been shown"));

    rename("Łucja", "Lusia");
    rename("Robot", "Bolt");
    for (const GameSummary& game : {games[1], games[0]}) {
        const Snapshot again = run(command::TakeUp{game.id});
        EXPECT_EQ(again.plan.names, (std::vector<std::string>{"Lusia", "Bolt"}));
        EXPECT_TRUE(again.computer_turn);
    }
    EXPECT_EQ(enter({"turn 0", "add blue 2,0"}).roster.people.size(), 2);
    EXPECT_EQ(person("Lusia").wins, 2);
}

TEST_F(Keeping, AGameFromBeforeTheRosterFollowsANewName) {
    open_samples("samples");
    rename("Jaś", "Jan");
    EXPECT_EQ(run(command::Resume{}).plan.names, (std::vector<std::string>{"Łucja", "Jan"}));
    EXPECT_EQ(now().roster.people.size(), 2);
}

class ABackup : public Keeping {
protected:
    ABackup() {
        const std::string deck = session->store().save_deck({.name = "Ours", .cards = {drawn_card("XX")}}).value();
        run(command::ChooseDeck{deck});
        run(command::ChangeSettings{[](Settings& settings) { settings.camera = "http://ala:secret@127.0.0.1/"; }});
        won = let_ala_win().game_id;
        scratch.write("data/games/" + won + "/0001-after.jpg", "a picture");
        unfinished = start_with({distant_card(), distant_card()}).game_id;
        enter({"add red 1,0"});
        write_backup(session->store(), file);
    }

    const std::string file = scratch / "all.molus";
    GameId won;
    GameId unfinished;
    Household elsewhere;
};

TEST_F(ABackup, BringsEverythingToAnotherDeviceButAPassword) {
    const Snapshot restored = elsewhere.run(command::Restore{file});
    EXPECT_EQ(restored.roster, now().roster);
    EXPECT_EQ(restored.evening, now().evening);
    EXPECT_EQ(restored.deck, now().deck);
    EXPECT_EQ(restored.plan.names, now().plan.names);
    EXPECT_EQ(elsewhere.session->store().past_games(), session->store().past_games());
    EXPECT_EQ(elsewhere.session->store().evidence(won, 1), session->store().evidence(won, 1));
    EXPECT_EQ(elsewhere.run(command::TakeUp{unfinished}).view, now().view);
    EXPECT_FALSE(holds(bytes_of(file), "secret"));
}

TEST_F(ABackup, IsAddedToWhatIsThereAndOnlyOnce) {
    elsewhere.run(command::SaveProfile{{.name = "Babcia"}});
    elsewhere.session->store().save_deck({.name = "Theirs"}, now().settings.deck);
    elsewhere.let_ala_win();
    elsewhere.run(command::Restore{file});
    elsewhere.rename("Ala", "Alicja");
    const Snapshot twice = elsewhere.run(command::Restore{file});
    EXPECT_EQ(twice.roster.people.size(), 3);
    EXPECT_EQ(elsewhere.person("Alicja").wins, 2);
    EXPECT_EQ(twice.deck.name, "Ours");
    EXPECT_EQ(elsewhere.session->store().decks().size(), 2);
    EXPECT_EQ(elsewhere.session->store().past_games().size(), 3);
    EXPECT_EQ(elsewhere.run(command::TakeUp{unfinished}).plan.names, (std::vector<std::string>{"Alicja", "Ola"}));
}

TEST_F(ABackup, KeepsApartTwoWhoHaveSinceSwappedNames) {
    run(command::NewGame{});
    rename("Ala", "Somebody");
    rename("Ola", "Ala");
    rename("Somebody", "Ola");
    run(command::ResetScores{});
    const Evening evening = run(command::Restore{file}).evening;
    EXPECT_EQ(names_in(evening), (std::vector<std::string>{"Ola", "Ala"}));
    EXPECT_EQ(evening.results.at(0).winner, "Ola");
}

TEST_F(ABackup, DoesNotNumberOnePersonIntoAnother) {
    run(command::SaveProfile{{.name = "Ala 2"}});
    write_backup(session->store(), file);
    elsewhere.run(command::SaveProfile{{.name = "Ala", .computer = Level::easy}});
    EXPECT_EQ(elsewhere.run(command::Restore{file}).roster.people.size(), 4);
    EXPECT_EQ(elsewhere.person("Ala 2").wins, 0);
    EXPECT_EQ(elsewhere.person("Ala 3").wins, 1);
}

TEST_F(ABackup, ThatIsCutOffOrNoneIsRefusedAndChangesNothing) {
    const std::string whole = bytes_of(file);
    std::string newer = whole;
    newer[newer.find("molus_backup") + std::string_view("molus_backup").size()] = 2;
    for (const auto& [bytes, cause] : {std::pair{whole.substr(0, whole.size() - 1), "not a whole backup"},
                                       {std::string(100'000, '\x91'), "not a whole backup"},
                                       {"", "not a whole backup"},
                                       {newer, "newer version"}}) {
        const Snapshot refused = elsewhere.run(command::Restore{scratch.write("bad.molus", bytes)});
        EXPECT_TRUE(holds(refused.messages.back().text, cause)) << refused.messages.back().text;
        EXPECT_FALSE(std::filesystem::exists(elsewhere.root / "data"));
    }
}

}  // namespace
}  // namespace molus
