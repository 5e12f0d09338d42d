#include "engine/deck_file.h"
#include "program.h"

namespace molus {
namespace {

TEST_F(TheProgram, SuggestsTheMoveThatWins) {
    const std::string game = game_with(R"("add red 1,0", "add green -1,0", "add yellow 0,1", "add green 0,-1")");
    const std::string move = nlohmann::json::parse(run({"suggest", game, "--json"}).output).at("move");
    EXPECT_TRUE(move == "add red 2,0" || move == "add blue 2,0") << move;
    EXPECT_TRUE(run({"suggest", game, "--level", "fair"}).output.ends_with(" stone. (2,0)\n"));
}

TEST_F(TheProgram, SuggestsOneMoveForOneSeedWithAnyDeck) {
    const std::string game = game_with("");
    const std::string deck = home_.write("deck.json", to_json(Deck{}));
    std::set<std::string> moves;
    for (const char* seed : {"0", "1", "2", "18446744073709551615"}) {
        const Words call{"suggest", game, "--level", "easy", "--seed", seed, "--deck", deck, "--json"};
        const Process::Result result = run(call);
        EXPECT_EQ(result.status, 0) << result.errors;
        EXPECT_EQ(run(call).output, result.output);
        moves.insert(result.output);
    }
    EXPECT_GT(moves.size(), 1);
}

TEST_F(TheProgram, SaysWhyItSuggestsNothing) {
    expect_refusal({"suggest", game_with(""), "--level", "hard"}, 2, "easy, fair and strong");
    expect_refusal({"suggest", game_with(""), "--seed", "1.5"}, 2, "whole number");
    expect_refusal({"suggest", game_with(""), "--seed", "18446744073709551616"}, 2, "whole number");
    expect_refusal({"suggest", game_with(""), "--deck", "missing.json"}, 1, "missing.json: can't be opened");
    expect_refusal({"suggest", game_with(R"("add red 1,0", "add red 2,0")")}, 1, "the game is over");
}

}  // namespace
}  // namespace molus
