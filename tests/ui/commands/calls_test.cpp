#include "engine/game_file.h"
#include "program.h"
#include "tests/rigs/test_card.h"
#include "ui/storage/store.h"

namespace molus {
namespace {

TEST_F(TheProgram, TellsItsVersionAndItsCommands) {
    EXPECT_TRUE(run({"--version"}).output.starts_with("molus 2."));
    const Process::Result help = run({"--help"});
    EXPECT_EQ(help.status, 0);
    for (const char* name : {"demo", "scan", "watch", "judge", "suggest", "games", "export", "doctor"}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, std::string("\n  ") + name, help.output);
    }
}

TEST_F(TheProgram, GivesStatusTwoForAWrongCall) {
    expect_refusal({"wacth"}, 2, "\"wacth\" is neither a file nor a command");
    expect_refusal({"scan"}, 2, "PICTURE");
    expect_refusal({"watch", "0"}, 2, "--game");
    expect_refusal({"judge", game_with(""), "--jsno"}, 2, "--jsno");
    expect_refusal({"scan", "a.jpg", "--colours", "red,teal"}, 2, "teal");
    expect_refusal({"scan", "a.jpg", "--colours", "red, Red"}, 2, "twice");
    expect_refusal({"--mirror", "scan", "a.jpg"}, 2, "must come first");
}

TEST_F(TheProgram, GivesStatusOneAndOneMessageForInputThatCannotBeUsed) {
    const std::string game = game_with("");
    const std::string jpeg = encoded(test_card(), ".jpg");
    cameras_.plug_in(1, {.state = "busy"});
    expect_refusal({"scan", "missing.jpg"}, 1, "missing.jpg: there is no such file");
    expect_refusal({"scan", home_.write("cut.jpg", jpeg.substr(0, jpeg.size() - 100)), "--json"}, 1, "truncated");
    expect_refusal({"judge", home_.write("wrong.json", R"({"playres": []})")}, 1, "playres");
    expect_refusal({"watch", home_.write("a.mp4", "no film"), "--game", game}, 1, "not a video");
    expect_refusal({"watch", "0", "--game", game, "--json"}, 1, "no such camera");
    expect_refusal({"watch", "1", "--game", game}, 1, "another program");
    expect_refusal({"missing.mp4"}, 1, "missing.mp4: there is no such file");
}

TEST_F(TheProgram, NamesACauseInPolishOnlyIfTheCallAsksForIt) {
    expect_refusal({"scan", "missing.jpg", "--language", "pl"}, 1, "missing.jpg: nie ma takiego pliku");
    Words on_polish_system = command({"scan", "missing.jpg"});
    *std::ranges::find(on_polish_system, "LANGUAGE=en") = "LANGUAGE=pl";
    EXPECT_EQ(Process(on_polish_system).wait().errors, "molus: can't read missing.jpg: there is no such file\n");
}

TEST_F(TheProgram, RefusesAFileThatIsNotUtf8) {
    std::string text = bytes_of(game_with(R"("add red 1,0")"));
    EXPECT_EQ(run({"judge", home_.write("a.json", text)}).errors, "");
    const Process::Result latin = run({"judge", home_.write("b.json", text.replace(text.find("Ala"), 3, "S\xF8ren"))});
    EXPECT_EQ(latin.status, 1);
    EXPECT_EQ(latin.output, "");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "b.json: this text is not UTF-8; open it in an editor", latin.errors);
}

TEST_F(TheProgram, WritesOverNoneOfItsInputs) {
    const std::string picture = home_.write("table.png", encoded(test_card(), ".png"));
    const std::string game = game_with("");
    expect_refusal({"scan", picture, "--overlay", "table.png"}, 1, "can't write table.png");
    expect_refusal({"watch", "0", "--game", game, "--record", game}, 1, "can't write");
}

TEST_F(TheProgram, ReplacesPicturesInAFolderOnlyWhenToldTo) {
    const std::string picture = home_.write("table.png", encoded(test_card(), ".png"));
    const std::string stage = home_.write("7-figure.png", "an earlier stage");
    expect_refusal({"scan", picture, "--stages", "."}, 1, "7-figure.png: that file exists; --overwrite");
    EXPECT_FALSE(std::filesystem::exists(home_ / "1-picture.png"));
    EXPECT_EQ(run({"scan", picture, "--stages", ".", "--overwrite"}).status, 0);
    EXPECT_TRUE(bytes_of(stage).starts_with("\x89PNG"));

    home_.write("0012.40.jpg", "an earlier verdict");
    Words watch{"watch", "0", "--game", game_with(""), "--pictures", "."};
    expect_refusal(watch, 1, "0012.40.jpg: that file exists; --overwrite");
    watch.emplace_back("--overwrite");
    expect_refusal(watch, 1, "there is no such camera");
}

TEST_F(TheProgram, WithASourceButNoDisplayPointsToWatch) {
    cameras_.plug_in(0);
    expect_refusal({"0"}, 1, "molus watch SOURCE");
}

TEST_F(TheProgram, JudgesAFoulSkipsItAndGoesOnToTheWin) {
    const std::string game = game_with(R"("add red 1,0", "add red 5,5", "add green 0,1", "add blue 2,0")");
    const Process::Result result = run({"judge", game, "--json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.errors, "");
    EXPECT_EQ(nlohmann::json(events_in(result.output)), nlohmann::json::parse(R"([
        {"event": "move", "player": 0, "move": "add red 1,0"}, {"event": "illegal", "player": 1, "reason": "not_touching"},
        {"event": "move", "player": 1, "move": "add green 0,1"}, {"event": "move", "player": 0, "move": "add blue 2,0"},
        {"event": "win", "player": 0}])"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Ala wins!", run({"judge", game}).output);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Wygrywa Ala!", run({"judge", game, "--language", "pl"}).output);
}

TEST_F(TheProgram, SaysWhoseStoneFinishedTheWinnersSymbol) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Ala wins!\nOla's stone finished Ala's symbol",
                        run({"judge", game_with(R"("add red 1,0", "add blue 2,0")")}).output);
}

TEST_F(TheProgram, SaysTheSameWhateverTheHiddenCardsAre) {
    const std::string game = game_with(R"("add red 1,0", "add green 0,1")");
    std::string other = bytes_of(game);
    other.replace(other.find("X.X"), 3, ".X.").replace(other.find("yellow"), 6, "blue");
    const std::string said = run({"judge", game}).output;
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Ola adds a green stone", said);
    EXPECT_EQ(run({"judge", home_.write("other.json", other)}).output, said);
}

TEST_F(TheProgram, ListsPastGamesAndExportsOnlyThoseThatAreOver) {
    expect_refusal({"export", "last"}, 1, "no past game");
    const std::string game = game_with(R"("add red 1,0", "add green 0,1", "add blue 2,0")");
    const GameFile file = read_game_file(game);
    Journal journal = Store({home_ / "config/molus", home_ / "data/molus"}).start_game(file.setup);
    journal.append(file.moves.at(0));
    expect_refusal({"export", journal.id()}, 1, "still secret");

    journal.append(file.moves.at(1));
    journal.append(file.moves.at(2));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Ala, Ola; 3 moves. Ala wins!", run({"games"}).output);
    EXPECT_EQ(run({"export", "last", "exported.json"}).status, 0);
    EXPECT_EQ(read_game_file(home_ / "exported.json"), file);
    EXPECT_EQ(parse_game_file(run({"export", journal.id()}).output), file);
}

}  // namespace
}  // namespace molus
