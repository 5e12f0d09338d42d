#include "ui/storage/store.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/game_file.h"
#include "engine/limits.h"
#include "tests/support/full_disk.h"
#include "tests/support/sample_games.h"
#include "ui/storage/exports.h"

namespace molus {
namespace {

namespace fs = std::filesystem;
using Trouble = StorageWarning::Kind;

const Entry first_add = Add{Colour::red, {1, 0}};
const Entry second_add = Add{Colour::green, {2, 0}};
const Event a_foul{.kind = Event::Kind::illegal, .player = 1, .reason = Reason::shifted};
const Evidence pictures{std::vector<std::uint8_t>(5000, 1), std::vector<std::uint8_t>(5000, 2)};

std::string bytes_of(const fs::path& path) {
    return read_bytes(path, limits::file_bytes);
}

void add_to_file(const fs::path& path, std::string_view bytes) {
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::app | std::ios::binary) << bytes;
}

class Storage : public testing::Test {
protected:
    void TearDown() override { fs::remove_all(root); }

    [[nodiscard]] fs::path journal_of(const GameId& id) const { return root / "data/games" / id / "journal.jsonl"; }

    GameId keep_game(const std::vector<Entry>& entries) {
        Journal journal = store.start_game(deal);
        for (const Entry& entry : entries) {
            EXPECT_TRUE(journal.append(entry, pictures));
        }
        return journal.id();
    }

    std::vector<Trouble> troubles() {
        std::vector<Trouble> kinds;
        for (const StorageWarning& warning : store.take_warnings()) {
            kinds.push_back(warning.kind);
        }
        return kinds;
    }

    const fs::path root = fs::temp_directory_path() / ("molus żółć " + std::to_string(std::random_device{}()));
    const molus::Setup deal = setup_with({drawn_card("XXXX"), distant_card()});
    Store store{folders_under(root)};
};

TEST_F(Storage, AFirstLaunchFindsNothingAndMakesNothing) {
    EXPECT_EQ(store.load_settings(), Settings{});
    EXPECT_EQ(store.load_evening(), Evening{});
    EXPECT_EQ(store.unfinished_game(), std::nullopt);
    EXPECT_TRUE(store.decks().empty());
    EXPECT_TRUE(troubles().empty());
    EXPECT_FALSE(fs::exists(root));
}

TEST_F(Storage, SettingsTheEveningAndDecksComeBack) {
    const Settings settings{.language = "pl", .picture_quarter_turns = 3, .options = {.mode = Mode::elimination}};
    const Evening evening{{{"Łucja", 2}, {"<b>\"", 0}}, 3, 1, {{"Jaś", 1}}, {{"", 24}, {"Jaś", 5}}, 1};
    store.save_settings(settings);
    store.save_evening(evening);
    const std::string id = store.save_deck({.name = "First"}).value();
    EXPECT_EQ(store.save_deck(stand_in_deck(), id), id);

    Store next(folders_under(root));
    EXPECT_EQ(next.load_settings(), settings);
    EXPECT_EQ(next.load_evening(), evening);
    ASSERT_EQ(next.decks().size(), 1);
    EXPECT_EQ(next.decks()[0].deck, stand_in_deck());
    EXPECT_FALSE(next.remove_deck("../evening"));
    EXPECT_TRUE(next.remove_deck(id));
    EXPECT_TRUE(next.decks().empty());
}

TEST_F(Storage, TheSamplesOfVersionOneStillLoad) {
    fs::copy(MOLUS_SOURCE_DIR "/tests/ui/storage/samples", root, fs::copy_options::recursive);
    EXPECT_EQ(store.load_settings().camera, "USB Camera");
    EXPECT_TRUE(store.load_settings().options.beginners);
    EXPECT_EQ(store.load_evening(), (Evening{{{"Łucja", 2}, {"Jaś", 1}}, 4, 1}));
    EXPECT_EQ(store.decks().at(0).deck.cards.at(1), drawn_card("XXX/X.X", Colour::green, Colour::yellow));
    const StoredGame stored = store.load_game(store.unfinished_game().value().id).value();
    EXPECT_EQ(stored.game.log(), (std::vector<Entry>{first_add, second_add, Undo{}}));
    EXPECT_EQ(stored.moments.at(1).foul, a_foul);
    EXPECT_TRUE(troubles().empty());
}

TEST_F(Storage, AnAmendmentComesBackWholeOrNotAtAll) {
    Game game(deal);
    enter_lines(game, {"add red 1,0", "undo", "turn 1", "add red 1,0"});
    const Amendment amendment{Amendment::Kind::turn_skipped, 0, 1, 4};
    const GameId id = keep_game({first_add});
    store.resume(id).value().journal.append(amendment, game, pictures);

    const StoredGame stored = store.load_game(id).value();
    EXPECT_EQ(stored.game.log(), game.log());
    ASSERT_EQ(stored.moments.size(), 3) << "the move, the amendment, and the move again";
    EXPECT_EQ(stored.moments[1].amendment, amendment);
    EXPECT_EQ(stored.moments[1].entries, 3);
    EXPECT_EQ(store.evidence(id, 2), pictures);

    fs::resize_file(journal_of(id), fs::file_size(journal_of(id)) - 10);
    EXPECT_EQ(store.load_game(id).value().game.log(), std::vector{first_add});
    EXPECT_TRUE(troubles().empty());
}

TEST_F(Storage, ADeckThatIsNotUtf8IsLeftUntouchedUntilItIsSavedAsSuch) {
    const std::filesystem::path path = root / "data/decks/ours.json";
    const std::string legacy = "{\"name\": \"Ja\x9C\", \"cards\": []}";
    add_to_file(path, legacy);
    EXPECT_TRUE(store.decks().empty());
    EXPECT_FALSE(store.save_deck({}, "ours"));
    EXPECT_EQ(troubles(), std::vector{Trouble::not_utf8});
    EXPECT_EQ(read_bytes(path, 100), legacy);
    std::filesystem::remove(path);
    add_to_file(path, R"({"name": "Jaś", "cards": []})");
    EXPECT_EQ(store.decks().at(0).deck.name, "Jaś");
}

TEST(AStoredRoster, KeepsBothOfTwoPeopleWhoseNamesDifferOnlyInHowTheyAreEncoded) {
    const Roster roster = parse_roster(to_json(
        Roster{.people = {{.id = 1, .name = "Zo\u00EB", .games = 2}, {.id = 2, .name = "Zoe\u0308", .games = 5}}}));
    EXPECT_EQ(roster.people.at(0).name, "Zo\u00EB");
    EXPECT_EQ(roster.people.at(1).name, "Zo\u00EB 2");
    EXPECT_EQ(roster.people.at(1).games, 5);
}

TEST_F(Storage, AnUnfinishedGameGoesOnWithItsFoulsAndPictures) {
    {
        Journal journal = store.start_game(deal);
        journal.append(first_add);
        journal.note_foul(a_foul, pictures);
    }
    const GameId id = store.unfinished_game().value().id;
    store.resume(id).value().journal.append(second_add);

    const StoredGame stored = store.load_game(id).value();
    EXPECT_EQ(stored.game.setup(), deal);
    EXPECT_EQ(stored.game.log(), (std::vector{first_add, second_add}));
    ASSERT_EQ(stored.moments.size(), 3);
    EXPECT_EQ(stored.moments[1].foul, a_foul);
    EXPECT_EQ(rewound(stored.game, stored.moments[1].entries).log(), std::vector{first_add});
    EXPECT_EQ(store.evidence(id, 1), pictures);
    EXPECT_EQ(store.evidence(id, 2), Evidence{});
}

TEST_F(Storage, AGameThatEndedIsListedButNotOffered) {
    const GameId older = keep_game({first_add, Abandon{}});
    const GameId latest = keep_game({first_add, second_add, Abandon{}});
    EXPECT_EQ(store.unfinished_game(), std::nullopt);
    const std::vector<GameSummary> games = store.past_games();
    ASSERT_EQ(games.size(), 2);
    EXPECT_EQ(games[0].id, latest);
    EXPECT_EQ(games[0].moves, 2);
    EXPECT_EQ(games[1].id, older);
    EXPECT_EQ(store.past_games(0, 1), std::vector{games[0]});
    EXPECT_EQ(store.past_games(1, 9), std::vector{games[1]});
}

TEST_F(Storage, ALineTornAtAnyByteLosesOnlyItself) {
    const GameId id = keep_game({first_add, second_add});
    const std::string whole = bytes_of(journal_of(id));
    for (std::size_t size = whole.rfind('\n', whole.size() - 2) + 1; size < whole.size(); ++size) {
        fs::remove(journal_of(id));
        add_to_file(journal_of(id), whole.substr(0, size));
        store.resume(id).value().journal.append(Undo{});
        ASSERT_EQ(store.load_game(id).value().game.log(), (std::vector<Entry>{first_add, Undo{}})) << size;
    }
    EXPECT_EQ(store.evidence(id, 1), Evidence{});
    EXPECT_TRUE(troubles().empty());
}

TEST_F(Storage, ADamagedJournalIsKeptAsideAndItsSoundPartGoesOn) {
    const GameId id = keep_game({first_add});
    add_to_file(journal_of(id), "{\"time\": 1, \"entry\": \"add red 9,9\"}\n");
    const std::string damaged = bytes_of(journal_of(id));
    EXPECT_EQ(store.unfinished_game().value().moves, 1);
    EXPECT_TRUE(store.resume(id));
    const std::vector<StorageWarning> warnings = store.take_warnings();
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_EQ(warnings[0].kind, Trouble::damaged);
    EXPECT_NE(warnings[0].path, journal_of(id));
    EXPECT_EQ(bytes_of(warnings[0].path), damaged);
}

TEST_F(Storage, ADamagedJournalIsNotWrittenToUntilItCanBeKeptAside) {
    const GameId id = keep_game({first_add});
    add_to_file(journal_of(id), "{\"time\": 1, \"entry\": \"add red 9,9\"}\n");
    const std::string damaged = bytes_of(journal_of(id));
    {
        const FullDisk full(10);
        EXPECT_FALSE(store.resume(id));
    }
    EXPECT_EQ(bytes_of(journal_of(id)), damaged);
    EXPECT_TRUE(store.resume(id));
}

TEST_F(Storage, DamagedSettingsAreKeptAside) {
    add_to_file(root / "config/settings.json", "{\"sounds\": fal");
    EXPECT_EQ(store.load_settings(), Settings{});
    EXPECT_TRUE(store.save_settings({}));
    EXPECT_EQ(troubles(), std::vector{Trouble::damaged});
    EXPECT_EQ(bytes_of(root / "config/settings.json.damaged"), "{\"sounds\": fal");
}

TEST_F(Storage, FilesOfANewerVersionAreLeftUntouched) {
    const std::string newer = "{\"version\": 99, \"novelty\": 1}\n";
    const std::vector paths{root / "config/settings.json", root / "data/evening.json", root / "data/decks/d.json",
                            root / "data/roster.json", journal_of("000001")};
    for (const fs::path& path : paths) {
        add_to_file(path, newer);
    }
    EXPECT_FALSE(store.save_settings({}));
    EXPECT_FALSE(store.save_deck({}, "d"));
    EXPECT_FALSE(store.resume("000001"));
    store.trim_to(0);
    store.wipe_group();
    EXPECT_EQ(troubles(), std::vector(5, Trouble::newer));
    for (const fs::path& path : paths) {
        EXPECT_EQ(bytes_of(path), newer);
    }
}

TEST_F(Storage, AFullDiskWarnsOnceAndTheJournalCatchesUp) {
    Journal journal = store.start_game(deal);
    {
        const FullDisk full(fs::file_size(journal_of(journal.id())) + 10);
        EXPECT_FALSE(journal.append(first_add));
        EXPECT_FALSE(journal.append(second_add));
    }
    EXPECT_EQ(troubles(), std::vector{Trouble::disk_full});
    EXPECT_TRUE(journal.append(Undo{}));
    EXPECT_EQ(store.load_game(journal.id()).value().game.log(), (std::vector<Entry>{first_add, second_add, Undo{}}));
}

TEST_F(Storage, AFullDiskSparesTheOldSettings) {
    store.save_settings({.language = "pl"});
    {
        const FullDisk full(10);
        EXPECT_FALSE(store.save_settings({.language = "en"}));
    }
    EXPECT_EQ(Store(folders_under(root)).load_settings().language, "pl");
}

TEST_F(Storage, WhatAFullDiskDidNotTakeIsWrittenOnceItIsFreed) {
    std::string deck;
    {
        const FullDisk full(10);
        store.save_settings({.language = "de"});
        deck = store.save_deck({.name = "First"}).value();
        store.save_deck({.name = "Second"}, deck);
        store.start_game(deal).append(first_add);
        EXPECT_EQ(store.decks().at(0).deck.name, "Second");
        EXPECT_FALSE(troubles().empty());
        EXPECT_TRUE(store.catch_up().empty());
        EXPECT_TRUE(store.is_behind());
    }
    EXPECT_FALSE(store.catch_up().empty());
    EXPECT_FALSE(store.is_behind());
    Store next(folders_under(root));
    EXPECT_EQ(next.load_settings().language, "de");
    EXPECT_EQ(next.decks().at(0).deck.name, "Second");
    EXPECT_EQ(next.unfinished_game().value().moves, 1);
}

TEST_F(Storage, AFolderThatCannotBeMadeWarnsAndPlayGoesOn) {
    add_to_file(root / "data", "in the way");
    Journal journal = store.start_game(deal);
    EXPECT_FALSE(journal.append(first_add, pictures));
    EXPECT_EQ(troubles(), std::vector{Trouble::cannot_write});
    fs::remove(root / "data");
    EXPECT_TRUE(journal.append(second_add));
    EXPECT_EQ(store.past_games().at(0).moves, 2);
}

TEST_F(Storage, AJournalCatchesUpAsItIsClosed) {
    add_to_file(root / "data", "in the way");
    {
        Journal journal = store.start_game(deal);
        EXPECT_FALSE(journal.append(first_add));
        fs::remove(root / "data");
    }
    EXPECT_EQ(store.past_games().at(0).moves, 1);
}

TEST_F(Storage, ACrashedGameIsOfferedThoughALaterOneHasEnded) {
    const GameId crashed = keep_game({first_add});
    keep_game({Abandon{}});
    EXPECT_EQ(store.unfinished_game().value().id, crashed);
}

TEST_F(Storage, OldRecordingsMakeRoomAndANewGroupLeavesNoPicture) {
    const fs::path folder = store.folders().recordings();
    fs::create_directories(folder);
    fs::create_directories(store.folders().samples());
    for (const char* name : {"1.mkv", "2.mkv", "3.mkv"}) {
        add_to_file(folder / name, std::string(100, 'x'));
        fs::last_write_time(folder / name, fs::file_time_type::clock::now() - std::chrono::hours(1));
    }
    store.trim_to(250);
    EXPECT_TRUE(!fs::exists(folder / "1.mkv") && fs::exists(folder / "2.mkv"));
    store.trim_to(0);
    EXPECT_TRUE(!fs::exists(folder / "2.mkv") && fs::exists(folder / "3.mkv"));
    store.wipe_group();
    EXPECT_FALSE(fs::exists(folder) || fs::exists(store.folders().samples()));
}

TEST_F(Storage, TheLatestRecordingIsKeptWhateverItsNameAndItsNeighbours) {
    const fs::path folder = store.folders().recordings();
    std::chrono::hours age(4);
    for (const char* name : {"1.mkv", "1-2.mkv", "notes.txt"}) {
        add_to_file(folder / name, "film");
        fs::last_write_time(folder / name, fs::file_time_type::clock::now() - --age);
    }
    store.trim_to(0);
    EXPECT_FALSE(fs::exists(folder / "1.mkv"));
    EXPECT_TRUE(fs::exists(folder / "1-2.mkv") && fs::exists(folder / "notes.txt"));
}

TEST_F(Storage, OnlyTheOwnerCanReadWhatIsKept) {
    const GameId id = keep_game({first_add, Abandon{}});
    export_game(store.load_game(id).value().game, root / "exported.json");
    for (const fs::directory_entry& item : fs::recursive_directory_iterator(root)) {
        EXPECT_EQ(item.status().permissions() & ~fs::perms::owner_all, fs::perms::none) << item.path();
    }
}

TEST_F(Storage, AnExportReplaysToTheSameEnd) {
    const Game game =
        store.load_game(keep_game({first_add, second_add, Undo{}, SetTurn{0}, ChangeCard{0, 0, drawn_card("XX")}}))
            .value()
            .game;
    export_game(game, root / "gra.json");
    EXPECT_EQ(judge(read_game_file(root / "gra.json")).back(), (Event{.kind = Event::Kind::win, .player = 0}));
    EXPECT_THROW(export_game(game, root / "missing/gra.json"), InputError);
}

TEST_F(Storage, AGameThatIsNotOverIsNotExported) {
    EXPECT_THROW(export_game(store.load_game(keep_game({first_add})).value().game, root / "gra.json"), InputError);
    EXPECT_FALSE(fs::exists(root / "gra.json"));
}

TEST_F(Storage, AnotherCopyLeavesAGameInPlayAlone) {
    Journal journal = store.start_game(deal);
    journal.append(first_add, pictures);
    Store other(folders_under(root));
    EXPECT_EQ(other.unfinished_game(), std::nullopt);
    EXPECT_FALSE(other.resume(journal.id()));
    EXPECT_EQ(other.take_warnings().at(0).kind, Trouble::in_use);
    other.trim_to(0);
    other.wipe_group();
    EXPECT_NE(other.start_game(deal).id(), journal.id());
    EXPECT_EQ(store.load_game(journal.id()).value().game.log(), std::vector{first_add});
    EXPECT_EQ(store.evidence(journal.id(), 0), pictures);
}

TEST_F(Storage, TwoCopiesSavingAtOnceNeverLeaveHalfAFile) {
    const auto save_often = [&](const std::string& camera) {
        Store copy(folders_under(root));
        for (int round = 0; round < 30; ++round) {
            copy.save_settings({.camera = camera});
            EXPECT_FALSE(copy.load_settings().camera.empty());
        }
        EXPECT_TRUE(copy.take_warnings().empty());
    };
    const std::jthread other(save_often, std::string(9000, 'a'));
    save_often("b");
}

TEST_F(Storage, TheCapTakesOldPicturesAndNeverAGamesMoves) {
    const GameId older = keep_game({first_add});
    const GameId latest = keep_game({first_add});
    store.trim_to(15'000);
    EXPECT_EQ(store.evidence(older, 0), Evidence{});
    EXPECT_EQ(store.evidence(latest, 0), pictures);
    EXPECT_EQ(store.past_games().size(), 2);
    store.trim_to(0);
    EXPECT_EQ(store.evidence(latest, 0), Evidence{});
    EXPECT_EQ(store.load_game(older).value().game.log(), std::vector{first_add});
    EXPECT_EQ(store.load_game(latest).value().game.log(), std::vector{first_add});
}

TEST_F(Storage, ANewGroupLeavesNoNamesButKeepsTheDecks) {
    keep_game({first_add});
    store.save_evening({{{"Ala", 1}}});
    store.save_deck(stand_in_deck());
    store.wipe_group();
    EXPECT_EQ(store.load_evening(), Evening{});
    EXPECT_TRUE(fs::is_empty(root / "data/games"));
    EXPECT_EQ(store.decks().size(), 1);
}

/// Announces each entry with a byte down the pipe, until it is killed.
[[noreturn]] void write_entries_for_ever(Store& store, const Setup& setup, int announcements) {
    Journal journal = store.start_game(setup);
    for (int count = 0; journal.append(SetTurn{count % 2}, pictures) && write(announcements, "!", 1) == 1;) {
        ++count;
    }
    _exit(1);
}

TEST_F(Storage, NoAnnouncedEntryIsLostToAKill) {
    for (unsigned round = 0; round < 20; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            write_entries_for_ever(store, deal, ends[1]);
        }
        close(ends[1]);
        std::size_t announced = 0;
        for (char byte = 0; read(ends[0], &byte, 1) == 1;) {
            if (++announced == 1 + round % 4) {
                std::this_thread::sleep_for(std::chrono::microseconds(100 * round));
                kill(child, SIGKILL);
            }
        }
        close(ends[0]);
        waitpid(child, nullptr, 0);
        EXPECT_GE(store.resume(store.unfinished_game().value().id).value().stored.game.log().size(), announced);
    }
    EXPECT_TRUE(troubles().empty());
}

TEST(Evening, TheStartPassesToTheLeftEvenWhenSomebodyLeaves) {
    const Evening evening{{{"A"}, {"B"}, {"C"}}, 1, 1};
    const auto next_without = [&](Seat seat) {
        const Evening rest = without(evening, seat);
        return rest.players.at(next_to_start(rest).value()).name;
    };
    EXPECT_EQ(next_to_start(evening), 2);
    EXPECT_EQ(next_without(0), "C");
    EXPECT_EQ(next_without(1), "C");
    EXPECT_EQ(next_without(2), "A");
}

}  // namespace
}  // namespace molus
