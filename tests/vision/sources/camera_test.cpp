#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "tests/rigs/fake_cameras.h"
#include "tests/rigs/source_probes.h"
#include "tests/rigs/test_card.h"
#include "vision/sources/cameras.h"

namespace molus {
namespace {

class ACamera : public testing::Test {
protected:
    static cv::Mat other_view() { return ~test_card(); }
    FakeCameras cameras_;
};

TEST_F(ACamera, IsListedByNameWithoutItsMetadataNodeAcrossGapsInTheIndices) {
    cameras_.plug_in(0, {.card = "Integrated Camera: Integrated C"});
    cameras_.plug_in(1, {.card = "Integrated Camera: Integrated C", .state = "metadata"});
    cameras_.plug_in(4, {.bus = "usb-2", .state = "busy"});
    cameras_.plug_in(9, {.bus = "usb-3"});
    std::string listed;
    for (const Camera& camera : list_cameras()) {
        listed += camera.name + " at " + camera.device + "; ";
    }
    EXPECT_EQ(listed, "Integrated Camera at /dev/video0; Table Cam at /dev/video4; Table Cam (2) at /dev/video9; ");
}

TEST_F(ACamera, IsListedWithoutTheNodesOfARawSensorOrOfAPictureProcessor) {
    cameras_.plug_in(0, {.card = "ipu6", .bus = "PCI:0000:00:05.0", .state = "sensor"});
    cameras_.plug_in(13, {.card = "bcm2835-isp", .bus = "platform:bcm2835-isp", .state = "output"});
    cameras_.plug_in(14, {.card = "bcm2835-isp", .bus = "platform:bcm2835-isp", .state = "stalled"});
    cameras_.plug_in(32);
    ASSERT_EQ(list_cameras().size(), 1);
    EXPECT_EQ(list_cameras()[0].device, "/dev/video32");
}

TEST_F(ACamera, HasItsMainsFrequencyPutBack) {
    cameras_.plug_in(0);
    auto source = open_source("0");
    EXPECT_EQ(list_cameras().at(0).mains_hertz, 60);
    source = nullptr;
    source = open_source("0", {.mains_hertz = 50});
    EXPECT_EQ(list_cameras().at(0).mains_hertz, 50);
    source = nullptr;
    EXPECT_EQ(list_cameras().at(0).mains_hertz, 60);
}

TEST_F(ACamera, OpensByIndexByDeviceOrByAnIdThatOutlastsReplugging) {
    cameras_.plug_in(2);
    const std::string id = list_cameras().at(0).id;
    EXPECT_EQ(corners_of(next_frame(*open_source("2")).picture), "rgbw");
    EXPECT_EQ(corners_of(next_frame(*open_source("/dev/video2")).picture), "rgbw");
    cameras_.unplug(2);
    cameras_.plug_in(5, {.bus = "another socket"});
    EXPECT_EQ(corners_of(next_frame(*open_source(id)).picture), "rgbw");
}

TEST_F(ACamera, ThatHasNoJpegIsReadUncompressed) {
    cameras_.plug_in(0, {.raw = true});
    EXPECT_EQ(corners_of(next_frame(*open_source("0")).picture), "rgbw");
}

TEST_F(ACamera, ThatMirrorsIsFlippedBack) {
    cameras_.plug_in(0);
    EXPECT_EQ(corners_of(next_frame(*open_source("0", {.mirrored = true})).picture), "grwb");
}

TEST_F(ACamera, ThatWillNotOpenNamesTheCause) {
    cameras_.plug_in(1, {.state = "busy"});
    cameras_.plug_in(2, {.state = "forbidden"});
    cameras_.plug_in(3, {.state = "metadata"});
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "can't open camera 0: there is no such camera", refusal_to_open("0"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "another program is using it", refusal_to_open("1"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "permission is denied", refusal_to_open("2"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "gives no pictures", refusal_to_open("3"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "gives no pictures", refusal_to_open("/dev/null"));
}

TEST_F(ACamera, ThatIsUnpluggedIsFoundAgainUnderANewIndexAndNotMistakenForItsTwin) {
    cameras_.plug_in(0);
    cameras_.plug_in(1, {.bus = "usb-2", .picture = other_view()});
    const auto source = open_source("0");
    const Frame before = next_frame(*source);

    cameras_.unplug(0);
    ASSERT_TRUE(comes_to(*source, Loss::unplugged));
    EXPECT_EQ(source->state(), Source::State::lost);
    cameras_.plug_in(0, {.card = "Another Cam", .picture = other_view()});
    cameras_.plug_in(6, {.bus = "usb-3"});

    const Frame after = next_frame(*source);
    EXPECT_EQ(corners_of(after.picture), "rgbw");
    EXPECT_GT(after.time, before.time);
    EXPECT_TRUE(comes_to(*source, std::nullopt));
}

TEST_F(ACamera, ThatIsBusyIsWaitedForByAPatientReader) {
    cameras_.plug_in(0, {.state = "busy"});
    const auto source = open_source("0", {.patient = true});
    ASSERT_TRUE(comes_to(*source, Loss::busy));
    cameras_.plug_in(0);
    EXPECT_EQ(corners_of(next_frame(*source).picture), "rgbw");
}

TEST_F(ACamera, ThatStallsRepeatsItselfOrTearsItsFramesIsFrozenUntilItRecovers) {
    const std::array<std::string, 3> faults{"stalled", "frozen", "torn"};
    std::vector<std::unique_ptr<Source>> sources;
    for (int i = 0; i < 3; ++i) {
        cameras_.plug_in(i, {.bus = faults.at(i)});
        sources.push_back(open_source(std::to_string(i)));
        ASSERT_FALSE(next_frame(*sources.back()).picture.empty());
        cameras_.plug_in(i, {.bus = faults.at(i), .state = faults.at(i)});
    }
    for (int i = 0; i < 3; ++i) {
        SCOPED_TRACE(faults.at(i));
        ASSERT_TRUE(comes_to(*sources.at(i), Loss::frozen));
        cameras_.plug_in(i, {.bus = faults.at(i)});
        EXPECT_TRUE(comes_to(*sources.at(i), std::nullopt));
    }
}

}  // namespace
}  // namespace molus
