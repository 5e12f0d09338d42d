#include <future>
#include <opencv2/core.hpp>
#include <thread>

#include "rig.h"
#include "ui/platform/demo_files.h"
#include "ui/session/change.h"
#include "ui/session/source_thread.h"
#include "ui/session/viewfinder.h"

namespace molus {
namespace {

/// What a pretended camera shows, and how it is doing.
struct Lens {
    std::atomic<bool> shows_card = false;
    std::atomic<bool> shows_diamond = false;
    std::atomic<bool> plugged_in = true;
    std::atomic<int> frames = 0;
    std::atomic<Seconds> allowed{};
};

const cv::Rect card_place(220, 100, 200, 160);

class PretendedCamera final : public Source {
public:
    explicit PretendedCamera(Lens& lens) : lens_(lens) {}

    std::optional<Frame> next() override {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        if (!lens_.plugged_in) {
            return std::nullopt;
        }
        if (lens_.shows_diamond) {
            static const cv::Mat laid_table = open_source(find_demo().video)->next().value().picture;
            return Frame{laid_table, frame_interval * ++lens_.frames};
        }
        cv::Mat picture(360, 640, CV_8UC3);
        cv::randn(picture, cv::Scalar(90, 120, 150), cv::Scalar::all(3));
        if (lens_.shows_card) {
            picture(card_place) = cv::Scalar::all(240);
            for (int x = card_place.x + 20; x < card_place.br().x - 20; x += 16) {
                picture(cv::Rect(x, card_place.y + 20, 6, 120)) = cv::Scalar::all(10);
            }
        }
        return Frame{picture, frame_interval * ++lens_.frames};
    }
    [[nodiscard]] State state() const override { return lens_.plugged_in ? State::delivering : State::lost; }
    [[nodiscard]] bool is_live() const override { return true; }
    void allow_interval(Seconds longest) override { lens_.allowed = longest; }
    [[nodiscard]] std::optional<Loss> loss() const override {
        return lens_.plugged_in ? std::nullopt : std::optional(Loss::unplugged);
    }

private:
    Lens& lens_;
};

double contrast_of_card(const cv::Mat& picture) {
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(picture(card_place), mean, deviation);
    return deviation[0];
}

class WithACamera : public testing::Test, protected Lens, public Rig {
protected:
    WithACamera() {
        // While a source is recorded, no frame is dropped, however slow the machine.
        options.record_to = scratch / "never written.mkv";
        options.open = [this](const std::string&, const SourceOptions&) {
            return std::make_unique<PretendedCamera>(static_cast<Lens&>(*this));
        };
    }

    void look_through_it() {
        launch();
        run(command::ChooseSource{"pretended"});
        await([](const Snapshot& snapshot) { return !snapshot.picture.pixels.empty(); });
    }

    /// Until so many more have been dealt with. Another may be in the session's hands, and one may wait for it.
    void let_frames_pass(int count) {
        const int until = frames + count + 2;
        EXPECT_TRUE(comes_true([&] { return frames >= until; }));
    }
};

TEST_F(WithACamera, AStillTableWakesNobody) {
    std::atomic<int> wakes = 0;
    options.on_change = [&] { ++wakes; };
    look_through_it();
    EXPECT_FALSE(now().advice.empty());
    let_frames_pass(20);
    const int wakes_before = wakes;
    const std::uint64_t serial = now().picture.serial;
    let_frames_pass(50);
    EXPECT_EQ(wakes, wakes_before);

    shows_card = true;
    await([&](const Snapshot& snapshot) { return snapshot.picture.serial != serial; });
    session.reset();
}

TEST_F(WithACamera, ThePictureGoesOnWhileTheSessionIsBusyAndStillHidesACard) {
    std::atomic<bool> holding = false;
    std::atomic<bool> held = false;
    std::atomic<int> pictures = 0;
    options.on_change = [&] {
        if (holding) {
            held = true;
            holding.wait(true);
        }
    };
    options.on_picture = [&] { ++pictures; };
    options.record_to.clear();
    look_through_it();
    holding = true;
    session->post(command::RefreshDevices{});
    EXPECT_TRUE(comes_true([&] { return held.load(); }));
    const std::uint64_t serial = now().picture.serial;
    const int pictures_before = pictures;

    shows_card = true;
    EXPECT_TRUE(comes_true([&] { return pictures > pictures_before; }));
    EXPECT_GT(now().picture.serial, serial);
    EXPECT_LT(contrast_of_card(now().picture.pixels), 15);
    holding = false;
    holding.notify_all();
    session.reset();
}

TEST(Viewfinder, NeverStepsBackToAnOlderFrameAndPreviewsNothingWhileCardsAreEntered) {
    const auto grey = [](int level) { return Frame{cv::Mat3b(360, 640, cv::Vec3b::all(level)), Seconds(level)}; };
    Viewfinder viewfinder;
    const auto update = [&](Stage stage, const Frame& frame) { return viewfinder.update(stage, frame, {}); };
    update(Stage::aiming, grey(50));
    EXPECT_TRUE(viewfinder.preview(grey(150)));
    EXPECT_FALSE(update(Stage::aiming, grey(100)));
    EXPECT_NEAR(cv::mean(viewfinder.picture().pixels)[0], 150, 1);

    update(Stage::cards, grey(150));
    EXPECT_FALSE(viewfinder.preview(grey(200)));
    EXPECT_TRUE(viewfinder.picture().pixels.empty());
}

TEST(Viewfinder, ShowsTheRefereesTableDuringAGameAndNeverAFrame) {
    const Frame frame{cv::Mat3b(360, 640, cv::Vec3b::all(200))};
    Viewfinder viewfinder;
    viewfinder.update(Stage::aiming, frame, {});
    EXPECT_TRUE(viewfinder.update(Stage::playing, frame, {}));
    EXPECT_TRUE(viewfinder.picture().pixels.empty());

    const RefereeStatus status{.table = cv::Mat3b(360, 640, cv::Vec3b::all(50)), .frame = frame.picture};
    EXPECT_TRUE(viewfinder.update(Stage::playing, frame, status));
    EXPECT_FALSE(viewfinder.update(Stage::playing, frame, status));
    EXPECT_FALSE(viewfinder.preview(frame));
    EXPECT_EQ(cv::mean(viewfinder.picture().pixels)[0], 50);
}

TEST(SourceThread, DropsACamerasFramesOnlyOutsideAGame) {
    Lens lens;
    SourceThread reader({}, {.wake = [] {}, .preview = [](const Frame&) {}});
    reader.run_game(true);
    reader.open("pretended", {}, std::make_unique<PretendedCamera>(lens));
    for (int count = 1; count <= 5; ++count) {
        std::optional<Frame> frame;
        ASSERT_TRUE(comes_true([&] { return (frame = reader.take()).has_value(); }));
        EXPECT_EQ(frame->time, frame_interval * count);
    }
    reader.run_game(false);
    ASSERT_TRUE(comes_true([&] { return lens.frames > 20; }));
    EXPECT_GE(reader.take().value().time, frame_interval * 20);
}

TEST_F(WithACamera, TheRefereeSlowsItOnAStillTable) {
    shows_diamond = true;
    look_through_it();
    EXPECT_EQ(allowed.load(), Seconds(0));
    start_with({distant_card(), distant_card()});
    EXPECT_TRUE(comes_true([&] { return allowed.load() > 3 * frame_interval; }));
}

TEST_F(WithACamera, OnlyAimingShowsACardThatLiesUnderIt) {
    shows_card = true;
    look_through_it();
    EXPECT_GT(contrast_of_card(PretendedCamera(*this).next().value().picture), 80);
    EXPECT_LT(contrast_of_card(now().picture.pixels), 15);
    EXPECT_TRUE(set_up(plan_for(2)).picture.pixels.empty());
    EXPECT_GT(contrast_of_card(run(command::SetUp{plan_for(2)}).picture.pixels), 80);
    start_with({distant_card(), distant_card()});
    const Snapshot shown = await([](const Snapshot& snapshot) { return !snapshot.picture.pixels.empty(); });
    EXPECT_LT(contrast_of_card(shown.picture.pixels), 15);
    EXPECT_TRUE(shown.status.frame.empty());
}

TEST_F(WithACamera, NoCardIsAskedForUntilItIsAimed) {
    look_through_it();
    turn_phones_on();
    EXPECT_EQ(run(command::SetUp{plan_for(2)}).stage, Stage::aiming);
    const std::string token = take_seat(port, "Ola");
    EXPECT_TRUE(holds(phone({"/api/table", token}).body, R"("entry":null)"));
    run(command::EnterCards{0, {distant_card()}});
    run(command::Deal{});
    EXPECT_TRUE(session->hand(0) == Hand{} && session->hand(1) == Hand{});
    EXPECT_EQ(run(command::FinishAiming{}).stage, Stage::cards);
    EXPECT_EQ(enter_on_phone(token, distant_card()).status, 202);
}

TEST_F(WithACamera, ItsLossIsToldAndTheGameIsKept) {
    look_through_it();
    start_with({distant_card(), distant_card()});
    plugged_in = false;
    const Snapshot lost = await([](const Snapshot& snapshot) { return snapshot.source.loss.has_value(); });
    EXPECT_EQ(lost.status.attention, Attention::blind);
    EXPECT_TRUE(holds(speaker->waiting(), "unplugged"));
    enter({"add red 1,0"});

    plugged_in = true;
    EXPECT_EQ(await([](const Snapshot& snapshot) { return !snapshot.source.loss; }).view->history.size(), 1);
    EXPECT_FALSE(holds(speaker->waiting(), "unplugged"));
}

TEST_F(WithACamera, ItsLossIsToldWhileAiming) {
    look_through_it();
    ASSERT_EQ(run(command::SetUp{{.names = {"Ala", "Ola"}}}).stage, Stage::aiming);
    plugged_in = false;
    EXPECT_TRUE(comes_true([&] { return holds(speaker->waiting(), "unplugged"); }));
}

TEST_F(WithACamera, AdviceOnAimingIsSpokenOnce) {
    look_through_it();
    run(command::SetUp{{.names = {"Ala", "Ola"}, .options = {.open_cards = true}}});
    EXPECT_TRUE(comes_true([&] { return !speaker->all().empty(); }));
    let_frames_pass(30);
    EXPECT_EQ(speaker->all().size(), 1);
}

TEST_F(WithACamera, OneThatIsSlowToOpenHoldsUpNothing) {
    std::promise<void> let_go;
    options.open = [&](const std::string&, const SourceOptions&) -> std::unique_ptr<Source> {
        let_go.get_future().wait();
        throw std::runtime_error("no answer");
    };
    launch();
    run(command::ChooseSource{"slow"});
    EXPECT_EQ(start_with({distant_card(), distant_card()}).source.state, SourceView::State::opening);
    let_go.set_value();
    EXPECT_EQ(await([](const Snapshot& snapshot) { return !snapshot.messages.empty(); }).messages[0].text, "no answer");
}

TEST_F(WithACamera, TheChoiceIsRememberedAndSoIsHavingNone) {
    look_through_it();
    options.no_camera = false;
    launch();
    EXPECT_EQ(now().source.name, "pretended");
    run(command::ChooseSource{});
    launch();
    EXPECT_EQ(now().source.state, SourceView::State::none);
    EXPECT_FALSE(now().demo);
}

TEST_F(WithACamera, TheLoneDiamondOffersTheNextGameAloudAndARematchWaitsForIt) {
    look_through_it();
    set_up({.names = {"Ala", "Ola"}, .options = {.open_cards = true}});
    run(command::Deal{});
    run(command::Start{});
    enter({"add red 1,0", "abandon"});
    shows_diamond = true;
    await([](const Snapshot& snapshot) { return snapshot.status.lone_diamond; });
    EXPECT_TRUE(holds(speaker->waiting(), "Another game?"));

    shows_diamond = false;
    let_frames_pass(10);
    run(command::Rematch{});
    let_frames_pass(20);
    EXPECT_EQ(now().stage, Stage::aiming);
    EXPECT_FALSE(holds(speaker->waiting(), "Another game?"));
    shows_diamond = true;
    EXPECT_TRUE(await([](const Snapshot& snapshot) { return snapshot.view.has_value(); }).view->history.empty());
}

TEST_F(WithACamera, AProblemIsSavedAsASampleOnlyWhileEverybodySeesTheLivePicture) {
    look_through_it();
    EXPECT_EQ(run(command::SaveProblem{}).messages.at(0).text, "That can't be done now.");
    run(command::SetUp{plan_for(2)});
    const std::string told = run(command::SaveProblem{}).messages.back().text;
    ASSERT_TRUE(told.starts_with("Saved as /")) << told;
    EXPECT_TRUE(std::filesystem::is_regular_file(told.substr(told.find('/'))));
}

TEST_F(WithACamera, WhetherItSendsAMirrorImageIsAskedOnceAndRememberedForItAlone) {
    launch();
    const auto look_through = [&](const std::string& name) {
        run(command::ChooseSource{name});
        return await([](const Snapshot& shown) { return !shown.picture.pixels.empty(); });
    };
    EXPECT_TRUE(look_through("front").mirror_is_open);
    EXPECT_FALSE(run(command::SettleMirror{true}).mirror_is_open);
    EXPECT_FALSE(look_through("rear").settings.mirror_camera);
    EXPECT_TRUE(now().mirror_is_open);
    run(command::SettleMirror{false});
    launch();
    EXPECT_TRUE(look_through("front").settings.mirror_camera);
    EXPECT_FALSE(look_through("rear").settings.mirror_camera || now().mirror_is_open);
}

TEST_F(WithACamera, OneThatIsNamedAtLaunchIsTheOneUsedLast) {
    options.no_camera = false;
    options.source = "pretended";
    launch();
    options.source.clear();
    launch();
    EXPECT_EQ(now().source.name, "pretended");
}

}  // namespace
}  // namespace molus
