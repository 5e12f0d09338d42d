#include "vision/observing/registration.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "datasets/simulator/script.h"
#include "tests/support/sample_games.h"
#include "vision/detection/detector.h"
#include "vision/observation.h"

namespace molus {
namespace {

class MovedCamera : public testing::TestWithParam<simulator::Pattern> {
protected:
    MovedCamera() {
        const simulator::Location location{.seed = 3, .pattern = GetParam()};
        const simulator::Script script(setup_with({distant_card(), distant_card()}), location);
        simulator::film(location, {script.moments()[0]},
                        [&](const cv::Mat& picture, double) { table.settled = picture; });
        registration.set_reference(make_thumbnail(table.settled));
    }

    std::optional<cv::Matx33d> locate(const cv::Mat& picture) {
        now += Seconds(1);
        return registration.locate({picture, now}, make_thumbnail(picture), table,
                                   cv::Mat1b::zeros(make_thumbnail(table.settled).size()));
    }

    /// In pixels, at the figure. The frame is dimmer too, and an arm lies across it.
    double error_after(double degrees, double zoom, Pixel shift) {
        const Pixel middle(320, 180);
        const cv::Matx23d turn = cv::getRotationMatrix2D_(middle, degrees, zoom);
        const cv::Matx33d truth(turn(0, 0), turn(0, 1), turn(0, 2) + shift.x, turn(1, 0), turn(1, 1),
                                turn(1, 2) + shift.y, 0, 0, 1);
        cv::Mat picture;
        cv::warpPerspective(table.settled, picture, truth, table.settled.size(), cv::INTER_LINEAR, cv::BORDER_REFLECT);
        picture *= 0.7;
        cv::line(picture, {300, 360}, {350, 150}, {90, 120, 180}, 70);
        const auto pose = locate(picture);
        const Pixel stone = middle + Pixel(50, 30);
        return pose ? cv::norm(carried(stone, *pose) - carried(stone, truth)) : HUGE_VAL;
    }

    TableModel table{.palette = Palette(std::array{Colour::red})};
    Registration registration;
    Seconds now{};
};

TEST_P(MovedCamera, SwaySagZoomAKnockAndATurnAreAllFoundToAPixel) {
    EXPECT_LT(error_after(0, 1, {1.5F, -3}), 1);
    EXPECT_LT(error_after(1.5, 1, {0, 12}), 1);
    EXPECT_LT(error_after(0, 1.2, {}), 1);
    EXPECT_LT(error_after(8, 1, {-35, 20}), 1);
    EXPECT_LT(error_after(180, 1, {}), 1);
}

TEST_P(MovedCamera, ACameraThatStandsStillKeepsItsPoseExactly) {
    EXPECT_EQ(locate(table.settled * 0.7), cv::Matx33d::eye());
}

TEST_P(MovedCamera, AMirroredPictureIsNotTakenForAMovedOne) {
    cv::Mat other;
    cv::flip(table.settled(cv::Rect(0, 0, 320, 180)), other, 1);
    cv::resize(other, other, table.settled.size());
    EXPECT_EQ(locate(other), std::nullopt);
}

INSTANTIATE_TEST_SUITE_P(Tables, MovedCamera,
                         testing::Values(simulator::Pattern::plain, simulator::Pattern::wood,
                                         simulator::Pattern::gingham));

}  // namespace
}  // namespace molus
