#include <csignal>
#include <opencv2/core.hpp>

#include "program.h"
#include "tests/rigs/source_probes.h"
#include "tests/rigs/test_card.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

class TheProgramOnTheDemo : public TheProgram {
protected:
    /// The final events, without their times.
    static nlohmann::json verdicts_in(const std::string& output) {
        nlohmann::json verdicts = nlohmann::json::array();
        for (nlohmann::json event : events_in(output)) {
            if (event.at("event") != "state" && event.at("event") != "doubt") {
                event.erase("t");
                verdicts.push_back(event);
            }
        }
        return verdicts;
    }

    static bool comes_to_say(const Process& process, const std::string& words) {
        return comes_true([&] { return process.output_so_far().find(words) != std::string::npos; });
    }

    /// The lone diamond and the whole pool.
    [[nodiscard]] cv::Mat opening() const { return next_frame(*open_source(demo_.video)).picture; }

    DemoFiles demo_ = find_demo();
    nlohmann::json script_ = verdicts_in(bytes_of(MOLUS_SOURCE_DIR "/datasets/demo/demo.events.jsonl"));
};

TEST_F(TheProgramOnTheDemo, TellsEveryEventOfItsScriptInOrderOfTime) {
    const Process::Result result = run({"watch", demo_.video, "--game", demo_.game, "--json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.errors, "");
    EXPECT_EQ(verdicts_in(result.output), script_);
    EXPECT_TRUE(std::ranges::is_sorted(events_in(result.output), {},
                                       [](const nlohmann::json& event) { return event.at("t").get<double>(); }));
}

TEST_F(TheProgramOnTheDemo, WithNoCameraAndNoDisplayRefereesItInTheTerminalAndSaysSo) {
    const Process::Result result = run({});
    EXPECT_EQ(result.status, 0);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "This is the demo", result.errors);
    EXPECT_TRUE(result.output.ends_with(" wins!\n")) << result.output;
}

TEST_F(TheProgramOnTheDemo, KeepsTheEventsBeforeABreakAndReplaysThemFromItsRecording) {
    const std::string film = bytes_of(run_ffmpeg(demo_.video, "-c copy", home_ / "film.mkv"));
    const Process::Result cut = run({"watch", home_.write("cut.mkv", film.substr(0, film.size() / 3)), "--game",
                                     demo_.game, "--json", "--record", "recording.mkv"});
    EXPECT_EQ(cut.status, 1);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "breaks off", cut.errors);
    const nlohmann::json verdicts = verdicts_in(cut.output);
    ASSERT_FALSE(verdicts.empty());
    EXPECT_EQ(verdicts.front(), script_.front());

    const Process::Result replay =
        run({"watch", "recording.mkv", "--game", demo_.game, "--json", "--pictures", "seen"});
    EXPECT_EQ(replay.status, 0);
    EXPECT_EQ(replay.output, cut.output);
    EXPECT_FALSE(std::filesystem::is_empty(home_ / "seen"));
}

TEST_F(TheProgramOnTheDemo, KeepsAPrivateTraceThatReplaysWithNoVideo) {
    const Process::Result watched =
        run({"watch", demo_.video, "--game", demo_.game, "--json", "--trace", "demo.trace"});
    ASSERT_EQ(verdicts_in(watched.output), script_);
    using enum std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(home_ / "demo.trace").permissions(), owner_read | owner_write);
    EXPECT_EQ(run({"replay", "demo.trace", "--json"}).output, watched.output);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, R"("why":"the move is clear")",
                        run({"replay", "demo.trace", "--reasons"}).output);

    const std::string game = home_.write("game.json", bytes_of(demo_.game));
    EXPECT_EQ(run({"watch", demo_.video, "--game", game, "--trace", game}).status, 1);
    EXPECT_EQ(bytes_of(game), bytes_of(demo_.game));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "line 1 is not a line of a trace", run({"replay", game}).errors);
}

TEST_F(TheProgramOnTheDemo, ScansItsOpeningAndShowsItsWork) {
    write_picture(home_ / "table.png", opening());
    const Process::Result result = run({"scan", "table.png", "--json", "--mirror", "--colours",
                                        "Red, green,blue,yellow", "--overlay", "overlay.jpg", "--stages", "stages"});
    ASSERT_EQ(result.status, 0);
    const auto stones = nlohmann::json::parse(result.output).at("stones");
    EXPECT_EQ(stones.size(), 25);
    for (const nlohmann::json& stone : stones) {
        EXPECT_EQ(stone.at("cell"), stone.at("colour") == "diamond" ? nlohmann::json({0, 0}) : nlohmann::json());
        EXPECT_GT(stone.at("confidence"), 0);
    }
    EXPECT_EQ(read_picture(home_ / "overlay.jpg").size(), opening().size());
    cv::Mat flipped_back;
    cv::flip(read_picture(home_ / "stages/1-picture.png"), flipped_back, 1);
    EXPECT_EQ(cv::norm(flipped_back, opening(), cv::NORM_INF), 0);
    EXPECT_TRUE(std::filesystem::exists(home_ / "stages/7-figure.png"));
}

TEST_F(TheProgramOnTheDemo, WatchesACameraThroughAReplugUntilCtrlC) {
    cameras_.plug_in(0, {.picture = opening()});
    Process watch(command({"watch", "0", "--game", demo_.game, "--json", "--overlay", "overlay.mkv"}));
    ASSERT_TRUE(comes_to_say(watch, "watching"));
    cameras_.unplug(0);
    ASSERT_TRUE(comes_to_say(watch, "unplugged"));
    cameras_.plug_in(2, {.picture = opening()});
    ASSERT_TRUE(comes_to_say(watch, "source_back"));

    watch.signal(SIGINT);
    const Process::Result result = watch.wait();
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.errors, "");
    EXPECT_TRUE(open_source(home_ / "overlay.mkv")->length());
}

TEST_F(TheProgramOnTheDemo, HasADoctorWhoWaitsForASlowCamera) {
    cameras_.plug_in(0, {.state = "slow"});
    const Process::Result result = run({"doctor"});
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Waiting for the first picture of Table Cam", result.errors);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "frames a second; its first picture took", result.output);
}

TEST_F(TheProgramOnTheDemo, HasADoctorWhoNoticesAFrozenCamera) {
    cameras_.plug_in(0, {.state = "frozen"});
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "its picture stops or never changes", run({"doctor"}).output);
}

TEST_F(TheProgramOnTheDemo, HasADoctorWhoTriesEachCameraAndTheModel) {
    cameras_.plug_in(0);
    cameras_.plug_in(2, {.bus = "usb-2", .state = "busy"});
    const Process::Result result = run({"doctor"});
    EXPECT_EQ(result.status, 0);
    for (const char* finding :
         {"Table Cam (/dev/video0)", "/dev/video2: another program", "display  none", "\nsound ", "model    found "}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, finding, result.output);
    }
}

}  // namespace
}  // namespace molus
