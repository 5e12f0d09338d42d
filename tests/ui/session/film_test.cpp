#include <algorithm>
#include <opencv2/imgcodecs.hpp>

#include "engine/game_file.h"
#include "rig.h"
#include "ui/platform/demo_files.h"

namespace molus {
namespace {

class WithAFilm : public testing::Test, public Rig {
protected:
    WithAFilm() { options.paced = false; }

    Snapshot await_the_end() {
        return await([](const Snapshot& shown) { return shown.source.state == SourceView::State::ended; });
    }

    DemoFiles demo = find_demo();
};

TEST_F(WithAFilm, TheDemoIsRefereedWithPicturesAndLeavesTheFamilysGameAlone) {
    launch();
    start_with({distant_card(), distant_card()});
    const Snapshot family = enter({"add red 1,0"});
    EXPECT_TRUE(run(command::PlayDemo{}).demo);

    const Snapshot ended = await_the_end();
    ASSERT_TRUE(ended.view->outcome);
    EXPECT_EQ(ended.view->outcome, replayed(read_game_file(demo.game)).state().outcome);
    EXPECT_EQ(std::ranges::count(speaker->chimes(), Chime::foul), 1);
    EXPECT_EQ(std::ranges::count(speaker->chimes(), Chime::cheer), 1);
    EXPECT_EQ(ended.mendings, 1);
    EXPECT_EQ(ended.moments.size(), ended.view->history.size() + 1);
    for (const Recorded& recorded : ended.moments) {
        ASSERT_TRUE(recorded.pictures);
        const cv::Size size = cv::imdecode(recorded.pictures->before, cv::IMREAD_COLOR).size();
        EXPECT_TRUE(size.width > 100 && size.width <= 480) << size.width;
        EXPECT_EQ(cv::imdecode(recorded.pictures->after, cv::IMREAD_COLOR).size(), size);
        EXPECT_NE(recorded.pictures->before, recorded.pictures->after);
    }

    const Snapshot back = run(command::NewGame{});
    EXPECT_EQ(back.source.state, SourceView::State::none);
    EXPECT_EQ(back.evening, family.evening);
    EXPECT_EQ(session->store().past_games().size(), 1);
    EXPECT_EQ(run(command::Resume{}).view, family.view);
}

TEST_F(WithAFilm, ReadingTheTableAfreshAtAFoulIsNoMending) {
    std::atomic<bool> asked = false;
    on_each_snapshot([&](const Snapshot& shown) {
        if (shown.status.foul && !asked.exchange(true)) {
            session->post(command::ReadAfresh{});
        }
    });
    launch();
    run(command::PlayDemo{});
    EXPECT_EQ(await_the_end().mendings, 1);
    session.reset();
}

TEST_F(WithAFilm, TheDemoEndsAFinishedGameLikeAnyOtherWayOut) {
    launch();
    start_with({drawn_card("XXX"), distant_card(), distant_card()});
    enter({"add red 1,0", "leave 2", "add blue 2,0"});
    run(command::PlayDemo{});
    EXPECT_EQ(run(command::NewGame{}).plan.names, plan_for(2).names);
}

TEST_F(WithAFilm, ItWaitsForTheGameAndPhonesHearOfItsFoulWhileTheRefereeIsHeldUp) {
    std::atomic<bool> told_of_foul = false;
    std::string token;
    options.no_camera = false;
    options.source = demo.video;
    on_each_snapshot([&](const Snapshot& shown) {
        if (shown.status.foul && !told_of_foul) {
            EXPECT_TRUE(holds(phone({"/api/table", token}).body, "Oops, Ola!"));
            told_of_foul = true;
        }
    });
    launch();
    const Snapshot planning = await([](const Snapshot& shown) { return !shown.advice.empty(); });
    EXPECT_TRUE(planning.status.lone_diamond);
    run(command::ChangeSettings{[](Settings& settings) { settings.keep_pictures = false; }});
    run(command::SetUp{plan_for(2)});
    turn_phones_on();
    token = take_seat(port, "Ala");
    start_with({distant_card(), distant_card()});

    EXPECT_TRUE(comes_true([&] { return told_of_foul.load(); }));
    const Snapshot fouled = now();
    EXPECT_GE(fouled.view->history.size(), 5) << "the moves before the foul were seen";
    EXPECT_FALSE(fouled.moments.at(0).pictures);
    session.reset();
}

TEST_F(WithAFilm, ARecordingLiesInAPrivateFolder) {
    launch();
    run(command::ChooseSource{demo.video});
    const std::filesystem::path file = run(command::Record{}).source.recording_to;
    await([](const Snapshot& shown) { return !shown.picture.pixels.empty(); });
    EXPECT_EQ(run(command::Record{false}).source.recording_to, "");
    EXPECT_TRUE(comes_true([&] { return !bytes_of(file).empty(); }));
    EXPECT_EQ(std::filesystem::status(file.parent_path()).permissions(), std::filesystem::perms::owner_all);
}

TEST_F(WithAFilm, ARecordingThatFailsIsToldAndThePictureGoesOn) {
    for (const std::string& file : {std::string("/dev/full"), scratch / "missing/evening.mkv"}) {
        launch();
        run(command::ChooseSource{demo.video});
        run(command::Record{true, file});
        const Snapshot warned =
            await([](const Snapshot& shown) { return !shown.messages.empty() && !shown.picture.pixels.empty(); });
        EXPECT_TRUE(
            warned.messages.at(0).text.starts_with("The game goes on without a recording: can't write " + file));
        EXPECT_EQ(warned.source.state, SourceView::State::delivering);
        EXPECT_EQ(warned.source.recording_to, "");
    }
}

}  // namespace
}  // namespace molus
