// "Something is wrong", and the report that can be sent afterwards.

#include <gtest/gtest.h>

#include <sstream>

#include "films.h"
#include "playing.h"
#include "ui/storage/gzip.h"
#include "vision/sources/video_writer.h"

namespace molus {
namespace {

/// The lines of `--json` that tell a final event, without their times.
std::vector<std::string> verdicts_in(const std::string& output) {
    std::vector<std::string> verdicts;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        for (const char* kind : {"move", "illegal", "restored", "symbol", "win", "corrected"}) {
            if (line.starts_with(std::string(R"({"event":")") + kind + '"')) {
                verdicts.push_back(line.substr(0, std::min(line.find(R"(,"t":)"), line.size() - 1)));
            }
        }
    }
    return verdicts;
}

TEST(AReport, IsMadeInTheWindowReplaysToTheSameVerdictsAndHoldsNoNameAndNoCard) {
    const std::string demo = MOLUS_SOURCE_DIR "/datasets/demo/demo";
    Driver window;
    window.launch({demo + ".mp4", "--game", demo + ".game.json"});
    window.wait_until("a foul", [&] { return window.shows("ending") || window.shows("foul"); });
    EXPECT_EQ(window.read("ending"), "Maja wins!");
    window.click_all({"wrong", "cure.take_back"});
    inspect(window, "cured");
    window.click("cure.report");
    EXPECT_NE(window.read("report").find("12 of my verdicts and 1 of yours"), std::string::npos);
    EXPECT_GE(std::stoi(window.read("report_pictures")), 9);
    inspect(window, "report");
    window.click_all({"save_report", "file_done"});
    EXPECT_TRUE(window.read("message").ends_with("molus-report.jsonl.gz"));

    const std::string report = window.home() / "molus-report.jsonl.gz";
    std::vector<std::string> told = verdicts_in(window.run({"judge", demo + ".game.json", "--json"}));
    told.insert(told.begin() + 5,
                {R"({"event":"illegal","player":1,"reason":"not_touching")", R"({"event":"restored")"});
    told.emplace_back(R"({"event":"corrected","correction":"undo","player":0,"move":"swap 0,1 0,2")");
    EXPECT_EQ(verdicts_in(window.run({"replay", report, "--json"})), told);

    const std::string text = gunzipped(bytes_of(report), 64);
    for (const char* secret : {"Maja", "Adam", "XX", "X.", "shape", R"("cards")", R"(["red","yellow"])", "demo"}) {
        EXPECT_EQ(text.find(secret), std::string::npos) << secret;
    }
}

TEST(SomethingIsWrong, ShowsWhereTheTableDiffersAndOffersTheMissedMoveFirst) {
    Driver window;
    simulator::Script script(setup_with({distant_card(), distant_card()}), film_location);
    const std::string film = filmed(script.add(Colour::red, {1, 0}).wait(1).moments(), window.home() / "film.mkv");
    window.launch({film, "--game", window.home().write("game.json", game_file_for({"Ala", "Bob"}))});
    window.wait_until("the film's end", [&] { return window.read("state") == "The film has ended"; });
    window.click_all({"undo", "wrong"});
    EXPECT_EQ(window.read("finding"), "The table differs at 1 spot.");
    EXPECT_TRUE(window.read("cures").starts_with("cure.missed_move cure.misread"));
    inspect(window, "wrong");
    window.click("cure.missed_move");
    EXPECT_EQ(window.read("finding"), "The stones lie as in the game.");
    window.click_all({"still_wrong", "cure.turn"});
    inspect(window, "wrong-turn");
    window.click_all({"turn_of:0", "still_wrong", "cure.colours", "slot:0", "colour:5"});
    inspect(window, "wrong-colours");
    window.click_all({"rename_colours", "still_wrong", "cure.mirror"});
    inspect(window, "wrong-mirror");
    window.click_all({"not_mirrored", "close"});
    EXPECT_EQ(window.read("turn"), "Ala's turn");
    EXPECT_TRUE(window.shows("pool:purple"));
}

TEST(TakingTheTable, WhileNoStonesAreSeenSaysSoAndEntersNothing) {
    Driver window;
    const std::string bare = window.home() / "bare.mkv";
    {
        VideoWriter video(bare, "");
        for (int frame = 0; frame < 20; ++frame) {
            video.write({cv::Mat(360, 640, CV_8UC3, cv::Scalar(90, 120, 150)), frame_interval * frame});
        }
    }
    window.launch({bare, "--game", window.home().write("game.json", game_file_for({"Ala", "Bob"}))});
    window.read("state");
    window.press("t");
    EXPECT_EQ(window.read("message"), "I can't see the stones, so I can't take them as they lie.");
    EXPECT_FALSE(window.shows("undo"));
}

}  // namespace
}  // namespace molus
