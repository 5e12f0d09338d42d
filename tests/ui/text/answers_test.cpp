#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tests/support/sample_games.h"
#include "ui/text/refereeing.h"
#include "ui/text/retelling.h"

namespace molus {
namespace {

TEST(TheAnswersToAQuestion, NeverHaveTheSameWords) {
    std::mt19937 random(5);
    int numbered = 0;
    for (int round = 0; round < 300; ++round) {
        const InLanguage tongue(languages()[round % languages().size()]);
        Position position = opening_position({.beginners = true});
        for (int moves = 2 + round % 15; moves > 0; --moves) {
            position = after(position, random_legal_move(position, random));
        }
        Question question;
        while (question.answers.size() < 3) {
            const std::vector<Entry> answer{random_legal_move(position, random)};
            if (std::ranges::count(question.answers, answer) == 0) {
                question.answers.push_back(answer);
            }
        }
        std::set<std::string> labels{describe_answer(question, std::nullopt, {})};
        for (std::size_t index = 0; index < question.answers.size(); ++index) {
            const std::string label = describe_answer(question, index, {position.figure, {}, {{"Ala", 0}}});
            EXPECT_TRUE(labels.insert(label).second) << label;
            numbered += label.ends_with(')') ? 1 : 0;
        }
    }
    EXPECT_LT(numbered, 10) << "a number tells a listener nothing";
}

TEST(TheAnswersToAQuestion, AreNumberedWhereNoLandmarkTellsThemApart) {
    const InLanguage english(Language::english);
    const Question question{.answers = {{Move(Add{Colour::red, {1, 0}})}, {Move(Add{Colour::red, {0, 1}})}}};
    EXPECT_EQ(describe_answer(question, 1, {Position().figure}), "Red added (2)");
}

TEST(ACorrectedOldMove, LeavesOnlyWhatIsNewToBeTold) {
    Game game(setup_with({distant_card(), distant_card(), distant_card(), drawn_card("XX")}));
    EXPECT_EQ(enter_lines(game, {"add green 1,0", "add red 0,1"}), "move 1, symbol");
    Retelling retelling(game.history());
    std::vector<Event> events;
    for (const char* line : {"undo", "undo", "add yellow 1,0", "add red 0,1", "add green 2,0"}) {
        std::ranges::copy(game.enter(parse_entry(line)), std::back_inserter(events));
    }
    std::vector<Event> untold = retelling.untold(events);
    std::erase_if(untold, [](const Event& event) { return event.correction.has_value(); });
    EXPECT_EQ(untold, game.history().back().events);
}

}  // namespace
}  // namespace molus
