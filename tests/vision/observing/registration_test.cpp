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
                                   cv::Mat1b(make_thumbnail(table.settled).size(), all_seems_changed ? 255 : 0));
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
        return pose ? cv::norm(transform_point(stone, *pose) - transform_point(stone, truth)) : HUGE_VAL;
    }

    TableModel table{.palette = Palette(std::array{Colour::red})};
    Registration registration;
    Seconds now{};
    bool all_seems_changed = false;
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

TEST_P(MovedCamera, ACameraThatIsBackWhereItStoodHasItsFirstPoseExactly) {
    table.pose = cv::Matx33d(1, 0, 1.5, 0, 1, 0, 0, 0, 1);
    EXPECT_EQ(locate(table.settled), cv::Matx33d::eye());
}

TEST_P(MovedCamera, APoseThatIsSoWrongThatAllSeemsChangedIsMended) {
    all_seems_changed = true;
    EXPECT_LT(error_after(0, 1.1, {4, -6}), 1);
}

TEST_P(MovedCamera, ALampsBandsAreNoMotion) {
    const auto banded = [&](double phase) {
        cv::Mat picture = table.settled.clone();
        for (int y = 0; y < picture.rows; ++y) {
            picture.row(y) *= 0.8 + 0.2 * std::sin(y / 12.0 + phase);
        }
        return picture;
    };
    registration.set_reference(make_thumbnail(banded(0)));
    const Pixel middle(320, 180);
    for (const double phase : {0.3, 1.0, 2.5}) {
        EXPECT_LT(cv::norm(transform_point(middle, locate(banded(phase)).value()) - middle), 0.5) << phase;
    }
}

TEST_P(MovedCamera, AReferenceThatStillMatchesIsKeptSoThatErrorsDoNotAddUp) {
    ASSERT_EQ(locate(table.settled), cv::Matx33d::eye());
    cv::Mat misregistered;
    cv::warpAffine(table.settled, misregistered, cv::Matx23d(1, 0, 2, 0, 1, 0), table.settled.size());
    registration.offer_reference(make_thumbnail(misregistered));
    EXPECT_EQ(locate(table.settled), cv::Matx33d::eye());
}

TEST_P(MovedCamera, AReferenceThatNoLongerMatchesIsReplaced) {
    registration.set_reference(cv::Mat3b(make_thumbnail(table.settled).size(), cv::Vec3b::all(128)));
    (void)locate(table.settled);
    registration.offer_reference(make_thumbnail(table.settled));
    EXPECT_LT(error_after(0, 1, {5, 5}), 1);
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

TEST(Registration, FaintGrainCountsBesideABlackCardThatAHandHides) {
    cv::Mat1f grain(45, 80);
    cv::RNG(1).fill(grain, cv::RNG::NORMAL, 150, 4);
    cv::resize(grain, grain, {640, 360}, 0, 0, cv::INTER_CUBIC);
    TableModel table{.palette = Palette(std::array{Colour::red})};
    cv::cvtColor(cv::Mat1b(grain), table.settled, cv::COLOR_GRAY2BGR);
    cv::rectangle(table.settled, {40, 40, 60, 90}, cv::Scalar::all(10), cv::FILLED);
    Registration registration;
    registration.set_reference(make_thumbnail(table.settled));

    cv::Mat picture;
    cv::warpAffine(table.settled, picture, cv::Matx23d(1, 0, 5, 0, 1, -3), table.settled.size());
    cv::line(picture, {0, 80}, {110, 85}, {90, 120, 180}, 130);
    const cv::Mat3b thumbnail = make_thumbnail(picture);
    const auto pose = registration.locate({picture, {}}, thumbnail, table, cv::Mat1b::zeros(thumbnail.size()));
    EXPECT_LT(cv::norm(transform_point({320, 180}, pose.value()) - Pixel(325, 177)), 1);
}

}  // namespace
}  // namespace molus
