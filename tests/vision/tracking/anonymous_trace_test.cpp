#include <gtest/gtest.h>

#include <sstream>

#include "tests/support/sample_games.h"
#include "tests/vision/imagined/imagined_table.h"
#include "vision/trace.h"

namespace molus {
namespace {

/// A game without pictures, traced as for a report.
class TracedTable : public ImaginedTable {
public:
    explicit TracedTable(const Game& game, const Imagining& imagining = {})
        : ImaginedTable(game, imagining),
          writer_(game, Questions::answered, TraceKind::anonymous,
                  [this](const std::string& line) { trace += line + '\n'; }) {
        restart(game);
        on_observation = [this](const Observation& seen, const std::vector<Event>& events) {
            writer_.note(seen, tracker, events);
            verdicts.insert(verdicts.end(), events.begin(), events.end());
        };
        wait(1);
    }

    void give(const Instruction& given) {
        const std::vector<Event> events = instruct(tracker, given);
        writer_.note(given, tracker, events);
        verdicts.insert(verdicts.end(), events.begin(), events.end());
    }

    void expect_the_same_from_a_replay() const {
        std::istringstream lines(trace);
        std::vector<Event> again;
        EXPECT_EQ(replay_trace(lines,
                               [&](const Observation&, const Tracker&, const std::vector<Event>& events) {
                                   again.insert(again.end(), events.begin(), events.end());
                               }),
                  std::nullopt);
        EXPECT_EQ(again, verdicts);
    }

    std::string trace;
    std::vector<Event> verdicts;

private:
    TraceWriter writer_;
};

TEST(AnAnonymousTrace, IsTheSameWhateverTheNamesAndWhicheverCardWon) {
    const auto trace_with = [](const Card& winning, const Card& losing, const std::string& name) {
        molus::Setup setup = setup_with({winning, losing});
        setup.players[0].name = name;
        TracedTable table((Game(setup)));
        for (const char* move : {"add red 1,0", "add green 0,1", "add blue 2,0"}) {
            table.play(move);
        }
        EXPECT_TRUE(table.tracker.game().is_over());
        table.expect_the_same_from_a_replay();
        return table.trace;
    };
    EXPECT_TRUE(trace_with(drawn_card("XXX"), distant_card(), "Ala") ==
                trace_with(drawn_card("X.X", Colour::blue, Colour::yellow), drawn_card("XX/XX"), "Żaneta"));
}

TEST(AnAnonymousTrace, ReplaysANoticeAMendedCardAndTheWinThatItTookBack) {
    TracedTable table(Game(setup_with({distant_card(), distant_card(), drawn_card("XX")})));
    table.play("add red 1,0");
    ASSERT_EQ(table.verdicts.back().kind, Event::Kind::symbol);
    table.play("add green 0,1");
    ASSERT_TRUE(table.tracker.game().is_over());
    table.give(parse_entry("card 2 0 XXX red blue"));
    ASSERT_FALSE(table.tracker.game().is_over());
    table.wait(1);
    table.play("add blue 2,0");
    ASSERT_EQ(table.verdicts.back().kind, Event::Kind::win);
    table.expect_the_same_from_a_replay();
    EXPECT_EQ(table.trace.find("XX"), std::string::npos);
}

TEST(AnAnonymousTrace, OfAResumedGameHidesTheCardsInItsLog) {
    Game game(setup_with({drawn_card("XX"), distant_card()}));
    enter_lines(game, {"add red 1,0", "card 0 0 XXXX red blue", "add green 0,1"});
    TracedTable table(game);
    table.play("add blue 2,0");
    table.give(Undo{});
    table.give(instruction::Pause{});
    table.expect_the_same_from_a_replay();
    EXPECT_EQ(table.verdicts.size(), 2);
    EXPECT_EQ(table.trace.find("XX"), std::string::npos);
}

TEST(AnAnonymousTrace, ReplaysRandomGamesWithMisreadsAndHelpersToTheSameVerdicts) {
    int wins = 0;
    for (unsigned seed = 1; seed <= 25; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Game game(setup_with({drawn_card("XX/X."), drawn_card("XXX", Colour::green, Colour::yellow),
                              drawn_card("XX/X.", Colour::red, Colour::green)}));
        TracedTable table(game,
                          {.misreading = {.missed = 0.01, .miscoloured = 0.02, .sloppiness = 0.05}, .seed = seed});
        while (!game.is_over() && game.log().size() < 14) {
            const Move move = random_legal_move(game.position(), random);
            table.use_hand_of((game.to_move() + (random() % 5 == 0 ? 1 : 0)) % 3);
            table.play(to_text(move));
            game.enter(move);
        }
        table.wait(4);
        table.expect_the_same_from_a_replay();
        wins += table.trace.find("wins_on") != std::string::npos ? 1 : 0;
    }
    EXPECT_GE(wins, 10);
}

TEST(AnyTrace, SaysWhereItsVerdictsAreNoLongerThoseThatWereTold) {
    TracedTable table(plain_game());
    table.play("add red 1,0");
    const std::size_t told = table.trace.find("add red 1,0");
    std::istringstream altered(std::string(table.trace).replace(told, 7, "add blue"));
    EXPECT_EQ(replay_trace(altered, [](const Observation&, const Tracker&, const std::vector<Event>&) {}),
              1 + std::ranges::count(table.trace.substr(0, told), '\n'));
}

}  // namespace
}  // namespace molus
