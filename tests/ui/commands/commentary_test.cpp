#include "ui/commands/commentary.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace molus {
namespace {

TEST(TheCommentary, TellsOfADoubtOnceWithItsReadings) {
    Commentary commentary({"Ala", "Ola"}, true);
    Outlook outlook{.attention = Attention::unsure};
    EXPECT_EQ(commentary.on_frame(Seconds(1), {}, outlook).size(), 1);

    const Entry red = Move(Add{Colour::red, {1, 0}});
    const Entry blue = Move(Add{Colour::blue, {1, 0}});
    outlook.question = Question{Question::Kind::which_move, {{1, 0}}, {{red}, {blue}}};
    const std::vector<std::string> lines = commentary.on_frame(Seconds(2.5), {}, outlook);
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(nlohmann::json::parse(lines[0]), nlohmann::json::parse(R"({"event": "doubt", "kind": "which_move",
        "cells": [[1, 0]], "readings": [["add red 1,0"], ["add blue 1,0"]], "t": 2.5})"));
    EXPECT_TRUE(commentary.on_frame(Seconds(3), {}, outlook).empty());
}

TEST(TheCommentary, SparesPeopleTheComingAndGoingOfHands) {
    Commentary commentary({"Ala", "Ola"}, false);
    EXPECT_TRUE(commentary.on_frame(Seconds(1), {}, {.attention = Attention::hand_in_view}).empty());
    EXPECT_TRUE(commentary.on_frame(Seconds(2), {}, {.attention = Attention::watching}).empty());
    EXPECT_TRUE(commentary.on_frame(Seconds(65), {}, {.attention = Attention::blind}).at(0).starts_with(" 1:05  "));
}

}  // namespace
}  // namespace molus
