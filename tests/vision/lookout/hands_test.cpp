#include "vision/lookout/hands.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

/// A thumbnail-sized table with a figure in its middle, and arms drawn as bars.
class DrawnHands : public testing::Test {
protected:
    static cv::Rect from_left(int length) { return {0, 38, length, 14}; }

    [[nodiscard]] cv::Mat3b picture_of(const std::vector<cv::Rect>& arms) const {
        cv::Mat3b picture(size, cv::Vec3b(150, 150, 150));
        for (const cv::Rect& arm : arms) {
            picture(arm).setTo(cv::Scalar(70, 110, 200));
        }
        return picture;
    }

    void show(const std::vector<cv::Rect>& arms, double seconds) {
        CoverMap cover{cv::Mat1f::zeros(size), {{}, size}};
        for (const cv::Rect& arm : arms) {
            cover.odds(arm).setTo(net_odds);
        }
        const cv::Mat3b picture = picture_of(arms);
        for (const Seconds end = time + Seconds(seconds); time < end; time += Seconds(0.1)) {
            hands.update(picture, plainly_different(previous, picture), &cover, time);
            hands.note_work(std::array{Pixel(80, 45)});
            previous = picture;
        }
    }

    const cv::Size size{160, 90};
    double net_odds = 1;
    Seconds time{};
    cv::Mat3b previous = picture_of({});
    Hands hands{ThumbnailScale(size, 2.25F), previous, {}, time};
};

TEST_F(DrawnHands, TheHandThatCameToTheFigureIsFollowedUntilItLeaves) {
    show({from_left(20)}, 0.3);
    EXPECT_FALSE(hands.worker_in_view());
    show({from_left(82)}, 0.5);
    show({from_left(10)}, 30);
    EXPECT_TRUE(hands.worker_in_view());
    show({}, 0.2);
    EXPECT_FALSE(hands.worker_in_view());
}

TEST_F(DrawnHands, AHandThatGoesBackToWhereItRestedIsStillTheWorker) {
    show({from_left(20)}, 10);
    show({from_left(82)}, 0.5);
    show({from_left(20)}, 10);
    EXPECT_TRUE(hands.worker_in_view());
}

TEST_F(DrawnHands, AHandThatRestsCloseByIsNotTakenForTheWorker) {
    const cv::Rect resting(0, 58, 20, 14);
    show({resting}, 5);
    show({resting, from_left(82)}, 0.5);
    show({resting, from_left(10)}, 0.2);
    ASSERT_TRUE(hands.worker_in_view());
    show({resting}, 0.2);
    EXPECT_FALSE(hands.worker_in_view());
}

TEST_F(DrawnHands, ASleeveThatTheNetMissesIsAHandAllTheSame) {
    net_odds = 0;
    show({from_left(82)}, 3);
    EXPECT_EQ(hands.distance_to_hand({80, 45}), 0);
    EXPECT_TRUE(hands.worker_in_view());
}

}  // namespace
}  // namespace molus
