#include "ui/commands/commentary.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "ui/text/language.h"

namespace molus {
namespace {

TEST(TheCommentary, TellsOfADoubtOnceWithItsReadings) {
    Commentary commentary({"Ala", "Ola"}, true);
    RefereeStatus status{.attention = Attention::unsure};
    EXPECT_EQ(commentary.on_frame(Seconds(1), {}, status).size(), 1);

    const Entry red = Move(Add{Colour::red, {1, 0}});
    const Entry blue = Move(Add{Colour::blue, {1, 0}});
    status.question = Question{Question::Kind::which_move, {{1, 0}}, {{red}, {blue}}};
    const std::vector<std::string> lines = commentary.on_frame(Seconds(2.5), {}, status);
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(nlohmann::json::parse(lines[0]), nlohmann::json::parse(R"({"event": "doubt", "kind": "which_move",
        "cells": [[1, 0]], "readings": [["add red 1,0"], ["add blue 1,0"]], "t": 2.5})"));
    EXPECT_TRUE(commentary.on_frame(Seconds(3), {}, status).empty());
}

TEST(TheCommentary, SparesPeopleTheComingAndGoingOfHands) {
    Commentary commentary({"Ala", "Ola"}, false);
    EXPECT_TRUE(commentary.on_frame(Seconds(1), {}, {.attention = Attention::hand_in_view}).empty());
    EXPECT_TRUE(commentary.on_frame(Seconds(2), {}, {.attention = Attention::watching}).empty());
    EXPECT_TRUE(commentary.on_frame(Seconds(65), {}, {.attention = Attention::blind}).at(0).starts_with(" 1:05  "));
}

TEST(TheCommentary, TellsAnAmendmentInOneSentenceButKeepsItsEventsInJson) {
    const InLanguage english(Language::english);
    const Event undo{.kind = Event::Kind::corrected, .player = 0, .correction = Correction::undo};
    const Event turn{.kind = Event::Kind::corrected, .player = 1, .correction = Correction::set_turn};
    const Event move{.kind = Event::Kind::move, .player = 1, .move = Add{Colour::red, {1, 0}}};
    const RefereeStatus status{.amendment = Amendment{Amendment::Kind::turn_skipped, 0, 1, 4}};

    Commentary words({"Ala", "Ola"}, false);
    EXPECT_EQ(
        words.on_frame(Seconds(1), {undo, turn, move}, status),
        (std::vector<std::string>{" 0:01  Ala missed a turn, and we play on.", " 0:01  Ola adds a red stone. (1,0)"}));
    EXPECT_TRUE(words.on_frame(Seconds(2), {}, status).empty());

    EXPECT_EQ(Commentary({"Ala", "Ola"}, true).on_frame(Seconds(1), {undo, turn, move}, status),
              (std::vector<std::string>{R"({"event":"amendment","kind":"turn_skipped","player":0,"t":1.0})",
                                        to_json(undo, 1), to_json(turn, 1), to_json(move, 1),
                                        R"({"event":"state","state":"seeking","t":1.0})"}));
}

TEST(TheCommentary, SaysThatItIsWaitingForTheDiamondAfterThreeSecondsAndThenEveryTwenty) {
    Commentary commentary({"Ala", "Ola"}, true);
    std::vector<int> said_at;
    for (int second = 0; second < 30; ++second) {
        for (const std::string& line : commentary.on_frame(Seconds(second), {}, {.attention = Attention::seeking})) {
            if (line.starts_with(R"({"event":"waiting","for":"diamond")")) {
                said_at.push_back(second);
            }
        }
    }
    EXPECT_EQ(said_at, (std::vector{4, 25}));
}

TEST(TheCommentary, NamesEachHindranceOnce) {
    Commentary commentary({"Ala", "Ola"}, true);
    RefereeStatus status{.attention = Attention::blind, .hindrance = Hindrance::no_colour};
    EXPECT_EQ(commentary.on_frame(Seconds(1), {}, status).at(0),
              R"({"event":"hindrance","cause":"no_colour","t":1.0})");
    EXPECT_TRUE(commentary.on_frame(Seconds(2), {}, status).empty());
    status.hindrance = Hindrance::unsteady;
    EXPECT_EQ(commentary.on_frame(Seconds(3), {}, status).at(0), R"({"event":"hindrance","cause":"unsteady","t":3.0})");
}

TEST(TheCommentary, TellsHowTheStonesLayBeforeAnAccident) {
    const RefereeStatus status{.attention = Attention::accident,
                               .differences = {{{1, 0}, Colour::red, {}}, {{2, 1}, {}, Colour::red}}};
    EXPECT_EQ(Commentary({"Ala", "Ola"}, true).on_frame(Seconds(1), {}, status).at(0),
              R"({"event":"accident","lay":[{"cell":[1,0],"colour":"red"},{"cell":[2,1],"colour":null}],"t":1.0})");
}

}  // namespace
}  // namespace molus
