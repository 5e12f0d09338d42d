// No slip of a finger loses a game, a choice or a secret.

#include <opencv2/imgproc.hpp>

#include "engine/game_file.h"
#include "engine/retracing.h"
#include "rig.h"
#include "ui/session/viewfinder.h"
#include "vision/sources/address.h"

namespace molus {
namespace {

class ASlip : public testing::Test, public Rig {
protected:
    ASlip() { launch(); }

    Snapshot play_two_moves() {
        start_with({drawn_card("XXXX"), distant_card()});
        return enter({"add red 1,0", "add green 0,1"});
    }

    bool is_refused(Command command, std::string_view cause) {
        const Snapshot after = run(std::move(command));
        if (after.messages.empty()) {
            return false;
        }
        run(command::DismissMessage{after.messages.back().serial});
        return holds(after.messages.back().text, cause);
    }

    [[nodiscard]] std::string journal_of(const GameId& id) const {
        return bytes_of(root / "data/games" / id / "journal.jsonl");
    }
};

TEST_F(ASlip, OneUndoTooManyIsRedoneEvenAfterACrash) {
    const Snapshot before = play_two_moves();
    EXPECT_FALSE(before.can_redo);
    enter({"undo", "undo"});
    run(command::Redo{});
    launch();
    EXPECT_TRUE(run(command::Resume{}).can_redo);
    const Snapshot after = run(command::Redo{});
    EXPECT_EQ(after.view->position, before.view->position);
    EXPECT_FALSE(after.can_redo);
    EXPECT_FALSE(enter({"undo", "add blue 0,1"}).can_redo);
    EXPECT_FALSE(enter({"abandon", "undo"}).can_redo);
}

TEST(AnyGame, CanBeBroughtBackToAnyEarlierMoment) {
    std::mt19937 random(13);
    for (int round = 0; round < 60; ++round) {
        Game game(random_setup(random));
        for (int step = 0; step < 30; ++step) {
            try {
                game.enter(step % 3 == 2 ? random_correction(game, random)
                                         : random_legal_move(game.position(), random));
            } catch (const InputError&) {
                continue;  // A random correction need not make sense.
            }
        }
        const std::size_t entries = random() % (game.log().size() + 1);
        for (const Entry& entry : entries_back_to(game, entries)) {
            game.enter(entry);
        }
        EXPECT_EQ(game.state(), rewound(game, entries).state());
    }
}

TEST_F(ASlip, AnAbandonedGameIsTakenUpAgainAfterAnother) {
    const Snapshot before = play_two_moves();
    enter({"abandon"});
    const GameId other = start_with(std::vector(3, distant_card())).game_id;
    const Snapshot after = run(command::TakeUp{before.game_id});
    EXPECT_FALSE(after.view->outcome);
    EXPECT_EQ(after.view->position, before.view->position);
    EXPECT_EQ(after.plan.names, before.plan.names);
    EXPECT_EQ(session->hand(0).cards, std::vector{drawn_card("XXXX")});
    EXPECT_EQ(run(command::TakeUp{other}).game_id, other);
}

TEST_F(ASlip, AnAbandonedGameStaysSoOnceItsCardsAreShown) {
    const GameId id = play_two_moves().game_id;
    enter({"abandon"});
    run(command::Reveal{true});
    EXPECT_TRUE(holds(journal_of(id), "cards_shown"));
    EXPECT_TRUE(is_refused(command::Enter{Undo{}}, "have been shown"));
    EXPECT_TRUE(is_refused(command::GoBack{1}, "have been shown"));
    launch();
    EXPECT_TRUE(is_refused(command::TakeUp{id}, "have been shown"));
    EXPECT_EQ(now().stage, Stage::planning);
}

TEST_F(ASlip, AnAbandonedGameStaysSoOnceItIsExportedWhileStillOnTheTable) {
    const GameId id = play_two_moves().game_id;
    enter({"abandon"});
    Store other_copy(options.folders);
    other_copy.note_cards_shown(other_copy.load_game(id).value());
    EXPECT_TRUE(is_refused(command::TakeUp{id}, "have been shown"));
}

TEST_F(ASlip, AGameFileAfterACrashStartsAfreshAndBuriesNothing) {
    options.game_file = scratch.write("game.json", to_json(GameFile{setup_with({distant_card(), distant_card()})}));
    launch();
    const Snapshot crashed = enter({"add red 1,0"});
    for (int launches = 0; launches < 12; ++launches) {
        launch();
    }
    EXPECT_TRUE(now().view->history.empty());
    EXPECT_TRUE(holds(now().messages.at(0).text, "Past games"));
    options.game_file.clear();
    launch();
    EXPECT_EQ(run(command::Resume{}).view, crashed.view);
}

TEST_F(ASlip, ACardBringsBackOnlyAPlayerWhomItWouldNotHavePutOut) {
    const molus::Setup setup =
        setup_with({distant_card(), distant_card(), drawn_card("XX")}, {.mode = Mode::elimination});
    options.game_file = scratch.write("game.json", to_json(GameFile{setup}));
    launch();
    enter({"add red 1,0", "add green 0,1", "swap 0,0 0,1"});
    for (const Card& card : {drawn_card("XX"), drawn_card("X/X", Colour::red, Colour::yellow)}) {
        EXPECT_TRUE(is_refused(command::Enter{ChangeCard{2, 0, card}}, "out too"));
        EXPECT_EQ(now().view->players[2].presence, Presence::eliminated);
    }
    EXPECT_EQ(run(command::Enter{ChangeCard{2, 0, drawn_card("XXX")}}).view->players[2].presence, Presence::playing);

    Game stored(setup);
    enter_lines(stored, {"add red 1,0", "add green 0,1", "swap 0,0 0,1", "card 2 0 XX red blue"});
    EXPECT_EQ(stored.state().presence[2], Presence::playing) << "a stored game replays as it was played";
}

TEST_F(ASlip, WhoStartsIsKeptOnTheWayBackFromTheCards) {
    run(command::SetUp{{.names = {"Ala", "Ola", "Ela"}, .first = 2}});
    EXPECT_EQ(run(command::NewGame{}).plan.first, 2);
    play_two_moves();
    EXPECT_FALSE(run(command::NewGame{}).plan.first);
}

TEST_F(ASlip, ADeckThatIsTooSmallDealsNothingAndAFlawedCardIsNeverDealt) {
    const Deck deck{.cards = {drawn_card("XXX"), drawn_card("X"), drawn_card("XXXX")}};
    run(command::ChooseDeck{session->store().save_deck(deck).value()});
    Plan plan = plan_for(4);
    plan.options.open_cards = true;
    run(command::SetUp{plan});
    EXPECT_TRUE(is_refused(command::Deal{}, "2, not counting 1 that can't be built, and this table needs 4"));
    EXPECT_EQ(now().seats, std::vector<SeatStatus>(4));
    plan.names.resize(2);
    for (int deals = 0; deals < 10; ++deals) {
        run(command::SetUp{plan});
        run(command::Deal{});
        EXPECT_EQ(session->hand(0).cards.at(0).shape.size() + session->hand(1).cards.at(0).shape.size(), 7);
    }
}

TEST_F(ASlip, ADeckIsReadAndEditedWhateverTheCaseOfItsName) {
    Store store = session->store();
    store.save_deck({.name = "Loud"}, "ours");
    std::filesystem::rename(root / "data/decks/ours.json", root / "data/decks/ours.JSON");
    store.save_deck({.name = "Quiet"}, "ours");
    const std::string id = store.decks().at(0).id;
    store.save_deck({.name = "Edited"}, id);
    ASSERT_EQ(store.decks().size(), 2);
    EXPECT_EQ(store.decks()[0].path.filename(), "ours.JSON");
    EXPECT_TRUE(store.remove_deck(id));
    EXPECT_EQ(store.decks().at(0).deck.name, "Quiet");
}

TEST_F(ASlip, DrawnCardsFillTheFamilysDeckOnceEach) {
    const Card stand_in = stand_in_deck().cards[0];
    EXPECT_TRUE(run(command::KeepCards{{.cards = {drawn_card("XXX"), stand_in}}}).deck.stand_in);
    const Snapshot kept = run(command::KeepCards{{.cards = {drawn_card("X/X/X"), drawn_card("XX"), drawn_card("XX")}}});
    EXPECT_EQ(kept.deck.cards, (std::vector{drawn_card("XXX"), drawn_card("XX")}));
    EXPECT_EQ(kept.messages.back().text, "The deck “Our cards” now has 2 cards.");
}

TEST_F(ASlip, DrawnCardsAreKeptEvenWhereTheyEqualStandIns) {
    const std::vector<Card> drawn{stand_in_deck().cards[0], stand_in_deck().cards[1], drawn_card("XXX")};
    EXPECT_EQ(run(command::KeepCards{{.cards = drawn}, drawn}).deck.cards, drawn);
}

TEST(PrintThatPassesForStones, IsNotLabelled) {
    for (const auto& [cell, stage] : {std::pair{std::optional<Cell>(), Stage::playing}, {Cell{}, Stage::aiming}}) {
        EXPECT_TRUE(reading_to_show({.stones = {{{{320, 170}, 12, 1}, Colour::red, 1, cell}}}, stage).stones.empty());
    }
}

TEST(AStreamsPassword, IsLeftOutOfItsNameAndStarredAsItIsTyped) {
    for (const char* address : {"http://ala:zzz@cam/video", "ala:zzz@cam", "ala:z/z@z@cam:80/v", "http://ala:z?z@cam/",
                                "http://cam/v?pwd=zzz", "http://cam/v?user=ala&pwd=z@z", "cam/v?pwd=zzz",
                                "rtsp://cam:554/user=ala_password=zzz", "http:/ala:zzz@cam"}) {
        EXPECT_FALSE(holds(without_password(address), "z")) << address;
        EXPECT_FALSE(holds(with_stars(address), "z")) << address;
    }
    EXPECT_EQ(with_stars("http://ala:zz"), "http://ala:**");
    for (const char* harmless : {"http://cam:8080/video", "films/a=b@c.mp4", "0"}) {
        EXPECT_EQ(without_password(harmless), harmless);
    }
    EXPECT_EQ(with_stars("http://cam:8080/video"), "http://cam:8080/video");
}

}  // namespace
}  // namespace molus
