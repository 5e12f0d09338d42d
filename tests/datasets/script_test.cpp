#include <gtest/gtest.h>

#include <fstream>
#include <opencv2/core.hpp>

#include "datasets/simulator/demo.h"
#include "engine/game_file.h"

namespace molus::simulator {
namespace {

const std::string demo_stem = MOLUS_SOURCE_DIR "/datasets/demo/demo";

Script short_script(const Location& location = {}) {
    return {read_game_file(demo_stem + ".game.json").setup, location};
}

TEST(Script, TheCommittedDemoHasTheScriptsGameAndEvents) {
    const Script script = demo_script(demo_location());
    EXPECT_EQ(read_game_file(demo_stem + ".game.json"), file_of(script.game()));
    std::ifstream lines(demo_stem + ".events.jsonl");
    for (const Event& event : script.events()) {
        std::string line;
        std::getline(lines, line);
        EXPECT_EQ(line, to_json(event));
    }
    EXPECT_EQ(script.events().back().kind, Event::Kind::win);
}

TEST(Script, EveryMannerOfSwappingLeavesEachStoneAtTheOthersPlace) {
    for (const Swapping manner : {Swapping::lifting, Swapping::sliding, Swapping::two_hands, Swapping::parking}) {
        Script script = short_script();
        const Vec beside = script.add(Colour::red, {1, 0}).place_of({1, 0});
        const Moment end = script.swap({0, 0}, {1, 0}, manner).moments().back();
        EXPECT_EQ(end.stones[0].colour, Colour::diamond);
        EXPECT_LT(length(end.stones[0].at - beside), 0.01F);
        EXPECT_LT(length(script.place_of({0, 0})), 0.01F);
        EXPECT_FALSE(end.hands[2]);
    }
}

TEST(Script, AFoulIsToldWithItsReasonAndPuttingItRightRestoresTheTable) {
    Script script = short_script();
    const Moment before = script.add(Colour::red, {1, 0}).moments().back();
    const Moment after = script.shift({1, 0}, {0, 1}).put_right().moments().back();
    ASSERT_EQ(script.events().size(), 3U);
    EXPECT_EQ(script.events()[1], (Event{.kind = Event::Kind::illegal, .player = 1, .reason = Reason::shifted}));
    EXPECT_EQ(script.events()[2].kind, Event::Kind::restored);
    for (std::size_t i = 0; i < before.stones.size(); ++i) {
        EXPECT_LT(length(before.stones[i].at - after.stones[i].at), 0.4F);
    }
}

TEST(Film, TracingOnlyWhatChangedGivesThePictureOfTracingAll) {
    const Location location{.aim = {.size = {320, 180}, .radius = 5.5F}, .rate = 4};
    Script script = short_script(location);
    script.add(Colour::red, {1, 0});
    std::vector<cv::Mat> frames;
    const auto keep = [&](const cv::Mat& picture, double) { frames.push_back(picture); };
    film(location, script.moments(), keep);
    const cv::Mat patched = frames.back();
    film(location, {script.moments().back()}, keep);
    EXPECT_LT(cv::norm(patched, frames.back(), cv::NORM_INF), 8);
    EXPECT_GT(cv::norm(patched, frames.front(), cv::NORM_INF), 60);
}

}  // namespace
}  // namespace molus::simulator
