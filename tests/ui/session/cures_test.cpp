// A game that has gone wrong is put right.

#include "ui/text/cures.h"

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>
#include <opencv2/imgcodecs.hpp>
#include <sstream>
#include <thread>

#include "engine/game_file.h"
#include "engine/relabelling.h"
#include "rig.h"
#include "tests/support/drawn_figure.h"
#include "ui/platform/demo_files.h"
#include "ui/storage/gzip.h"
#include "vision/trace.h"

namespace molus {
namespace {

std::vector<Cure> cures_of_table(std::initializer_list<std::string_view> rows, RefereeStatus status = {}) {
    Game game(setup_with({distant_card(), distant_card()}));
    enter_lines(game, {"add red 1,0", "add green 0,1"});
    status.on_table = drawn_figure(rows);
    return cures_for(game, status);
}

TEST(TheLikeliestCure, IsTheSmallestChangeThatExplainsTheTable) {
    EXPECT_EQ(cures_of_table({"*rb", "g.."})[0].entries, std::vector{parse_entry("add blue 2,0")});
    EXPECT_EQ(cures_of_table({"*r", "y."})[0].entries, (std::vector<Entry>{Undo{}, parse_entry("add yellow 0,1")}));
    EXPECT_EQ(cures_of_table({"*r"})[0].entries, std::vector<Entry>{Undo{}});
    EXPECT_EQ(cures_of_table({"*b", "g."})[0].kind, Cure::Kind::stone_colour);
    EXPECT_EQ(cures_of_table({"*b", "g."})[1].difference, (Difference{{1, 0}, Colour::red, Colour::blue}));
    EXPECT_EQ(cures_of_table({"*bb", "yy."})[0].kind, Cure::Kind::take_table);
}

TEST(TheLikeliestCure, ForATableThatMatchesIsWhatTheRefereeSuspects) {
    using enum Cure::Kind;
    std::vector<Cure::Kind> kinds;
    std::ranges::transform(cures_of_table({"*r", "g."}), std::back_inserter(kinds), &Cure::kind);
    EXPECT_EQ(kinds, (std::vector{undo, colours, turn, mirror, card}));
    EXPECT_EQ(cures_of_table({"*r", "g."}, {.may_be_mirrored = true})[0].kind, mirror);
    EXPECT_EQ(cures_of_table({"*r", "g."}, {.misnamed = {{Colour::purple, Colour::yellow}}})[0].kind, colours);
}

/// The demo's table, which waits at the time that a test allows.
struct DemoTable {
    std::unique_ptr<Source> film = open_source(find_demo().video);
    std::atomic<double> until = 0;
    std::atomic<int> frames_waited = 0;
    Frame frame = film->next().value();
};

class DemoCamera final : public Source {
public:
    DemoCamera(DemoTable& table, bool flipped) : table_(table), flipped_(flipped) {}

    std::optional<Frame> next() override {
        if (table_.frame.time.count() < table_.until) {
            const Frame next = table_.film->next().value();
            time_ += next.time - table_.frame.time;
            table_.frame = next;
            table_.frames_waited = 0;
        } else {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            time_ += frame_interval;
            ++table_.frames_waited;
        }
        Frame frame{flipped_ ? cv::Mat() : table_.frame.picture, time_};
        if (flipped_) {
            cv::flip(table_.frame.picture, frame.picture, 1);
        }
        return frame;
    }
    [[nodiscard]] State state() const override { return State::delivering; }
    /// So that no frame is dropped on a busy machine.
    [[nodiscard]] bool is_live() const override { return false; }

private:
    DemoTable& table_;
    bool flipped_;
    Seconds time_{};
};

class GoneWrong : public testing::Test, protected DemoTable, public Rig {
protected:
    static constexpr double after_three_moves = 11;
    static constexpr double after_the_win = 41;

    GoneWrong() {
        options.open = [this](const std::string&, const SourceOptions& wanted) {
            return std::make_unique<DemoCamera>(static_cast<DemoTable&>(*this), wanted.mirrored != sends_mirror_image);
        };
    }

    void begin(const molus::Setup& setup) {
        options.no_camera = false;
        options.source = "demo";
        options.game_file = scratch.write("game.json", to_json(GameFile{setup}));
        launch();
        options.game_file.clear();
    }

    Snapshot play_to(double seconds, std::size_t stones) {
        until = seconds;
        return await_figure_of(stones);
    }

    Snapshot await_figure_of(std::size_t stones) {
        return await([&](const Snapshot& shown) {
            return shown.view->position.figure.size() == stones &&
                   (shown.view->outcome ||
                    (shown.status.on_table == shown.view->position.figure && frames_waited > 10));
        });
    }

    void flip_the_switch() {
        run(command::ChangeSettings{[](Settings& settings) { settings.mirror_camera = !settings.mirror_camera; }});
    }

    [[nodiscard]] std::vector<nlohmann::json> corrected_crops() {
        std::istringstream lines(gunzipped(run(command::MakeReport{}).report->bytes, 64));
        std::vector<nlohmann::json> crops;
        for (std::string line; std::getline(lines, line);) {
            if (holds(line, R"("corrected":true)")) {
                crops.push_back(nlohmann::json::parse(line));
            }
        }
        return crops;
    }

    bool sends_mirror_image = false;
    molus::Setup demo = read_game_file(find_demo().game).setup;
};

TEST_F(GoneWrong, TheMirrorSwitchInMidGameMirrorsTheGameAndTheTrueWinnerWins) {
    sends_mirror_image = true;
    begin(demo);
    const Figure seen = play_to(after_three_moves, 4).view->position.figure;
    flip_the_switch();
    EXPECT_EQ(now().view->position.figure, mirrored(seen));
    EXPECT_EQ(await_figure_of(4).view->to_move, 1);
    until = after_the_win;
    const Snapshot ended = await([](const Snapshot& shown) { return shown.view->outcome.has_value(); });
    EXPECT_EQ(ended.view->outcome->winner, 0);
    EXPECT_EQ(std::ranges::count(ended.events, Event::Kind::illegal, &Event::kind), 1) << "the demo's own foul";

    std::istringstream report(gunzipped(run(command::MakeReport{}).report->bytes, 64));
    std::vector<Event> again;
    EXPECT_EQ(replay_trace(report, [&](const Observation&, const Tracker&,
                                       const std::vector<Event>& events) { again = events.empty() ? again : events; }),
              std::nullopt);
    EXPECT_EQ(again.back(), ended.events.back());
}

TEST_F(GoneWrong, TheMirrorSwitchOfAnotherCameraLeavesAFinishedGameAlone) {
    begin(demo);
    until = after_the_win;
    const Snapshot ended = await([](const Snapshot& shown) { return shown.view->outcome.has_value(); });
    run(command::ChooseSource{"another"});
    frames_waited = 0;
    until = 0;
    await([&](const Snapshot& shown) { return shown.source.name == "another" && frames_waited > 10; });
    flip_the_switch();
    EXPECT_EQ(now().view, ended.view);
    EXPECT_EQ(now().evening, ended.evening);
}

TEST_F(GoneWrong, AColourIsNamedOnceAsItIsSeenAndIsChangedInMidGameForGood) {
    constexpr std::array with_purple{Colour::red, Colour::green, Colour::blue, Colour::purple};
    begin(with_colours(Game(demo), with_purple).setup());
    EXPECT_EQ(count_of(play_to(after_three_moves, 4).view->position.figure, Colour::purple), 1);
    const auto is_news = [](const Message& message) { return holds(message.text, "call purple look yellow"); };
    EXPECT_EQ(std::ranges::count_if(now().messages, is_news), 1);
    EXPECT_EQ(now().cures.front().kind, Cure::Kind::colours);

    EXPECT_EQ(run(command::RenameColours{demo.options.colours}).settings.options.colours, demo.options.colours);
    EXPECT_EQ(count_of(await_figure_of(4).view->position.figure, Colour::yellow), 1);
    EXPECT_EQ(session->hand(0).cards, demo.players[0].cards);
    play_to(14.2, 5);
    const PublicView before = *now().view;
    launch();
    EXPECT_EQ(run(command::Resume{}).view, before);
}

TEST_F(GoneWrong, WhatPeopleCorrectIsTheTruthOfACropUnlessTheyTakeItBack) {
    begin(demo);
    const Snapshot played = play_to(after_three_moves, 4);
    EXPECT_TRUE(corrected_crops().empty());
    const auto& stones = played.status.reading.stones;
    const Pixel yellow = std::ranges::find(stones, Colour::yellow, &ReadStone::colour)->stone.centre;
    run(command::PointOut{yellow, std::nullopt});
    EXPECT_EQ(enter({"undo"}).view->history.size(), 3);
    EXPECT_TRUE(corrected_crops().empty());

    await_figure_of(4);
    run(command::PointOut{yellow, Colour::green});
    const Snapshot differing = await([](const Snapshot& shown) {
        return shown.status.on_table && count_of(*shown.status.on_table, Colour::green) == 1;
    });
    if (differing.view->position.figure != differing.status.on_table) {
        run(command::Enter{TakeTable{*differing.status.on_table}});
    }
    std::vector<nlohmann::json> crops;
    ASSERT_TRUE(comes_true([&] { return !(crops = corrected_crops()).empty(); }));
    EXPECT_TRUE(holds(crops.back().at("stones").dump(), "green") && !holds(crops.back().at("stones").dump(), "yellow"));

    // Four stones and a margin, of a picture that is 1280 by 720.
    const cv::Size size = cv::imdecode(now().report->jpegs.back(), cv::IMREAD_COLOR).size();
    EXPECT_LT(size.area(), 200 * 200);
}

TEST_F(GoneWrong, AReportOutlastsARestartAndHoldsNoPicturesIfNoneAreKept) {
    begin(demo);
    run(command::ChangeSettings{[](Settings& settings) { settings.keep_pictures = false; }});
    play_to(after_three_moves, 4);
    launch();
    run(command::Resume{});
    await_figure_of(4);
    play_to(14.2, 5);
    const Snapshot reported = run(command::MakeReport{});
    EXPECT_EQ(reported.report->verdicts, 4);
    EXPECT_TRUE(reported.report->jpegs.empty());
    std::istringstream report(gunzipped(reported.report->bytes, 64));
    std::size_t verdicts = 0;
    EXPECT_EQ(replay_trace(report, [&](const Observation&, const Tracker&,
                                       const std::vector<Event>& events) { verdicts += events.size(); }),
              std::nullopt);
    EXPECT_EQ(verdicts, 4);
}

TEST(ACure, ThatNoLongerFitsIsRefusedAndCallsNoFoul) {
    Rig rig;
    rig.launch();
    rig.start_with({distant_card(), distant_card()});
    const Snapshot after = rig.run(command::Correct{{parse_entry("add red 5,5")}});
    EXPECT_TRUE(after.events.empty());
    EXPECT_EQ(after.messages.size(), 1);
}

}  // namespace
}  // namespace molus
