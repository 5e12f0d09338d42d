#include "rig.h"
#include "tests/rigs/fake_cameras.h"
#include "tests/rigs/fake_phone.h"

namespace molus {
namespace {

class AtLaunch : public testing::Test, public Rig {
protected:
    AtLaunch() { options.no_camera = false; }
    FakeCameras cameras_;
};

TEST_F(AtLaunch, CamerasAreTriedInTurnAndOnlyLiveOnesStayOnOffer) {
    cameras_.plug_in(0, {.card = "Dead", .state = "dead"});
    cameras_.plug_in(1, {.card = "Busy", .state = "busy"});
    cameras_.plug_in(2, {.card = "Webcam"});
    launch();
    await([](const Snapshot& shown) { return !shown.picture.pixels.empty(); });
    const Snapshot found = run(command::RefreshDevices{});
    ASSERT_EQ(found.cameras.size(), 2);
    EXPECT_EQ(found.source.name, found.cameras[1].id);
    EXPECT_FALSE(found.demo);
    EXPECT_EQ(run(command::RefreshDevices{.with_failed = true}).cameras.size(), 3);
}

TEST_F(AtLaunch, TheSameCameraChosenAgainShowsItsStillPictureAgain) {
    cameras_.plug_in(0);
    launch();
    const Snapshot first = await([](const Snapshot& shown) { return !shown.picture.pixels.empty(); });
    run(command::ChooseSource{first.source.name});
    await([&](const Snapshot& shown) {
        return shown.picture.serial > first.picture.serial && !shown.picture.pixels.empty();
    });
}

TEST_F(AtLaunch, NoCameraThatStreamsMeansTheDemo) {
    cameras_.plug_in(0, {.state = "dead"});
    launch();
    EXPECT_TRUE(await([](const Snapshot& shown) { return shown.demo; }).cameras.empty());
}

TEST_F(AtLaunch, WithNoCameraOnlyTheFirstLaunchIsTheDemo) {
    launch();
    EXPECT_TRUE(run(command::RefreshDevices{}).demo);
    launch();
    const Snapshot again = run(command::RefreshDevices{});
    EXPECT_EQ(again.stage, Stage::planning);
    EXPECT_EQ(again.source.state, SourceView::State::none);
}

TEST_F(AtLaunch, AnOnlyCameraThatIsBusyIsWaitedFor) {
    cameras_.plug_in(0, {.state = "busy"});
    launch();
    EXPECT_FALSE(await([](const Snapshot& shown) { return shown.source.loss == Loss::busy; }).demo);
    cameras_.plug_in(0);
    await([](const Snapshot& shown) { return !shown.picture.pixels.empty(); });
}

TEST_F(AtLaunch, ARememberedStreamThatIsRefusedTellsWhy) {
    const FakePhone locked(FakePhone::State::locked);
    Store(options.folders).save_settings({.camera = locked.url()});
    launch();
    const Snapshot told = await([](const Snapshot& shown) { return !shown.messages.empty(); });
    EXPECT_TRUE(holds(told.messages.at(0).text, "user name and password"));
    session.reset();
}

TEST_F(AtLaunch, BandsAreNamedAndTheCameraIsSetToTheLampOnlyUntilTheEnd) {
    cameras_.plug_in(0, {.banded = true});
    launch();
    await([](const Snapshot& shown) { return std::ranges::count(shown.advice, Advice::banding) > 0; });
    run(command::SetMains{50});
    EXPECT_TRUE(comes_true([] { return list_cameras().at(0).mains_hertz == 50; }));
    session.reset();
    EXPECT_EQ(list_cameras().at(0).mains_hertz, 60);
}

TEST_F(AtLaunch, ARecordingStopsAtItsLimitSaysSoAndStays) {
    cameras_.plug_in(0);
    Store(options.folders).save_settings({.recording_megabytes = 1});
    launch();
    await([](const Snapshot& shown) { return !shown.picture.pixels.empty(); });
    const std::filesystem::path file = run(command::Record{}).source.recording_to;
    EXPECT_TRUE(holds(
        await([](const Snapshot& shown) { return shown.source.recording_fault.has_value(); }).messages.back().text,
        "limit of 1 MB"));
    EXPECT_EQ(std::filesystem::file_size(file) >> 20U, 1);
    EXPECT_EQ(
        run(command::ChangeSettings{[](Settings& settings) { settings.mirror_camera = true; }}).source.recording_to,
        "");
}

}  // namespace
}  // namespace molus
