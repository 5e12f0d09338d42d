#include <fmt/core.h>
#include <gtest/gtest.h>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/deck_file.h"
#include "engine/files/parts.h"
#include "engine/game_file.h"
#include "engine/limits.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

constexpr std::string_view clean_game = R"({"mode": "basic",
 "players": [{"name": "Łucja", "cards": [{"shape": ["XX.", ".XX", ".X."], "colours": ["red", "blue"]}]},
             {"name": "Jaś", "cards": [{"shape": ["XXX", "X.X"], "colours": ["green", "yellow"]}]}],
 "moves": ["add red -1,0", "swap 0,0 -1,0"]})";

std::string game_with(std::initializer_list<std::pair<std::string_view, std::string_view>> changes) {
    std::string text(clean_game);
    for (const auto& [from, to] : changes) {
        text.replace(text.find(from), from.size(), to);
    }
    return text;
}

std::string refusal_of(std::string_view bytes) {
    try {
        std::ignore = judge(parse_game_file(bytes));
        return "accepted";
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string game_in_utf16(bool big_endian, bool marked) {
    std::string bytes;
    const auto put = [&](int high, int low) {
        bytes += static_cast<char>(big_endian ? high : low);
        bytes += static_cast<char>(big_endian ? low : high);
    };
    if (marked) {
        put(0xFE, 0xFF);
    }
    for (const char letter : game_with({{"Ł", "\x01"}, {"ś", "\x02"}})) {
        letter == 1 ? put(0x01, 0x41) : letter == 2 ? put(0x01, 0x5B) : put(0, letter);
    }
    return bytes;
}

TEST(GameFile, NeedsOnlyPlayers) {
    const GameFile file = parse_game_file(clean_game);
    EXPECT_EQ(file.setup.options, Options{});
    EXPECT_EQ(file.setup.players[0], (Player{"Łucja", {drawn_card("XX./.XX/.X.")}}));
    EXPECT_EQ(file.moves, (std::vector<Entry>{Add{Colour::red, {-1, 0}}, Swap{{0, 0}, {-1, 0}}}));
}

TEST(GameFile, ReadsTheSameInTheEncodingThatItsMarkNames) {
    for (const std::string& bytes :
         {"\xEF\xBB\xBF" + std::string(clean_game), game_in_utf16(false, true), game_in_utf16(true, true)}) {
        EXPECT_EQ(parse_game_file(bytes), parse_game_file(clean_game));
    }
}

TEST(GameFile, IsRefusedWhereItsEncodingWouldBeAGuess) {
    for (const std::string& bytes :
         {game_in_utf16(false, false), game_in_utf16(true, false), game_in_utf16(true, true) + "x",
          game_with({{"Ł", "\xA3"}, {"ś", "\x9C"}}), game_with({{"Jaś", "S\xF8ren"}}), std::string("\xC5")}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "save it as UTF-8", refusal_of(bytes));
    }
}

TEST(AName, IsComposedAndLosesOnlyWhatCannotBeSeen) {
    EXPECT_EQ(trimmed("\u2003Zoe\u0308\u200E\u00A0"), "Zo\u00EB");
    EXPECT_EQ(trimmed("Søren\tОлена"), "Søren Олена");
    EXPECT_EQ(trimmed("\U0001F469\u200D\U0001F680"), "\U0001F469\u200D\U0001F680") << "a joined emoji";
    EXPECT_EQ(folded(" ŻÓŁĆ \u2014\uFF11"), "żółć -1");
}

TEST(GameFile, ReadsTheSameHoweverItWasTyped) {
    for (const std::string& bytes :
         {game_with({{",\n", ",\r\n"}}), game_with({{"players", " Players "}, {"basic", "BASIC"}, {"red", " Red"}}),
          game_with({{"add red -1,0", " ADD\\tred\u00A0 \u22121 , +0 "}}), game_with({{"Jaś", " Jaś "}}),
          game_with({{R"("XX.", ".XX", ".X.")", R"("xx", ".XX ", " .x", "")"}}),
          game_with({{R"("XXX", "X.X")", R"(" X X X", "X . X")"}})}) {
        EXPECT_EQ(parse_game_file(bytes), parse_game_file(clean_game)) << bytes;
    }
}

TEST(GameFile, NamesThePlaceAndTheCauseOfAMistake) {
    const auto refusal = [](std::string_view from, std::string_view to) { return refusal_of(game_with({{from, to}})); };
    EXPECT_EQ(refusal("colours", "colors"), R"(players[0].cards[0]: unknown key "colors"; did you mean "colours"?)");
    EXPECT_EQ(refusal(R"("Jaś")", R"("Jaś", "Name": "Jan")"), R"(line 3, column 35: the key "Name" is given twice)");
    EXPECT_EQ(refusal("add red", "add rde"), R"(moves[0]: unknown colour "rde"; did you mean "red"?)");
    EXPECT_EQ(refusal("swap 0,0 -1,0", "swap 0,0"), R"(moves[1]: write this as "swap X,Y X,Y")");
    EXPECT_EQ(refusal("swap 0,0 -1,0", "turn 4"), "moves[1]: there is no player 4: the players are 0 to 1");
    EXPECT_EQ(refusal(R"("mode": "basic")", R"("first": 2)"), "first: must be a whole number from 0 to 1, not 2");
    EXPECT_EQ(refusal(R"("mode": "basic")", R"("mirror": "no")"),
              "mirror: expected true or false, without quotes, but found a JSON string");
    EXPECT_EQ(refusal(R"(-1,0"])", R"(-1,0",])"),
              "line 4, column 44: not valid JSON: unexpected ']'; expected '[', '{', or a literal; look for a "
              "comma, a bracket or a quote that is missing or one too many");
    EXPECT_EQ(refusal("X.X", "X X"),
              "players[1].cards[0].shape: row 2 has a space that may or may not be a gap; write a gap as a dot");
    EXPECT_EQ(refusal(R"("basic")", "null"), "mode: expected text in quotes, but found a JSON null");
    EXPECT_EQ(refusal(R"("basic")", "\u201Cbasic\u201D"),
              "line 1, column 10: not valid JSON: text must be in plain double quotes, and comments are not allowed");
    EXPECT_EQ(refusal_of("[1e999]"), "line 1, column 7: a number is too large");
    EXPECT_EQ(refusal_of(""), "the file is empty");
    EXPECT_EQ(refusal_of(" \n"), "the file is empty");
}

TEST(GameFile, QuotesNoHiddenCardInAMessage) {
    for (const std::string& bytes :
         {game_with({{"blue", "pink"}}), game_with({{".XX", ".XX?"}}), game_with({{".XX", ".XX\n"}})}) {
        const std::string message = refusal_of(bytes);
        EXPECT_NE(message, "accepted");
        EXPECT_EQ(message.find("XX"), std::string::npos) << message;
        EXPECT_EQ(message.find("pink"), std::string::npos) << message;
    }
}

TEST(GameFile, FromANewerVersionIsRefusedAsSuchWhateverItHolds) {
    EXPECT_THROW(std::ignore = parse_game_file(R"({"teams": [], "version": 2})"), NewerFormatError);
}

TEST(GameFile, IsRefusedPastEachLimit) {
    std::string many_moves;
    for (std::size_t count = 0; count < limits::log_entries; ++count) {
        many_moves += R"("undo",)";
    }
    for (const std::string& bytes :
         {std::string(limits::file_bytes, ' ') + std::string(clean_game), std::string(100'000, '['),
          game_with({{R"("add)", many_moves + R"("add)"}}), game_with({{"XXX", std::string(17, 'X')}}),
          game_with({{"-1,0", "1001,0"}}), game_with({{"-1,0", "99999999999999999999,0"}})}) {
        EXPECT_NE(refusal_of(bytes).find("the limit is"), std::string::npos) << refusal_of(bytes);
    }
}

TEST(GameFile, ThatIsMissingOrAFolderIsNamed) {
    for (const std::string path : {MOLUS_SOURCE_DIR "/no such gra żółć.json", MOLUS_SOURCE_DIR "/tests"}) {
        try {
            std::ignore = read_game_file(path);
            ADD_FAILURE() << path;
        } catch (const InputError& error) {
            EXPECT_TRUE(std::string_view(error.what()).starts_with(path + ": "));
        }
    }
}

TEST(DeckFile, ReadsBackWhatWasWrittenFlawsAndAll) {
    Deck deck = stand_in_deck({Colour::white, Colour::black, Colour::pink, Colour::brown});
    deck.name = "Talia \"Żuk\"";
    deck.cards.push_back({{}, {Colour::red, Colour::red}});
    EXPECT_EQ(parse_deck_file(to_json(deck)), deck);
}

TEST(StoredGames, GiveTheirStoredEvents) {
    for (const auto* name : {"symbol-waits", "elimination", "corrections"}) {
        const std::string stem = fmt::format("{}/tests/engine/games/{}", MOLUS_SOURCE_DIR, name);
        std::string events;
        for (const Event& event : judge(read_game_file(stem + ".game.json"))) {
            events += to_json(event) + "\n";
        }
        EXPECT_EQ(events, read_bytes(stem + ".events.jsonl", limits::file_bytes)) << name;
    }
}

}  // namespace
}  // namespace molus
