#include "vision/sources/live_source.h"

#include <gtest/gtest.h>

#include <condition_variable>
#include <mutex>
#include <opencv2/core.hpp>

#include "tests/rigs/test_card.h"

namespace molus {
namespace {

/// A camera whose frames and whose clock the test moves on, one step at a time.
class SteppedFeed final : public Feed {
public:
    /// Returns once the source has dealt with the frame.
    void send(double seconds, cv::Mat picture) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return is_waiting_; });
        clock = Seconds(seconds);
        picture_ = std::move(picture);
        is_waiting_ = false;
        changed_.notify_all();
        changed_.wait(lock, [this] { return is_waiting_; });
    }

    void connect(std::stop_token stop) override { stop_ = std::move(stop); }
    void disconnect() override {}
    void grab() override {
        std::unique_lock lock(mutex_);
        is_waiting_ = true;
        changed_.notify_all();
        if (!changed_.wait(lock, stop_, [this] { return !is_waiting_; })) {
            throw FeedLost(Loss::unplugged, {});
        }
    }
    cv::Mat picture() override {
        decoded.push_back(now().count());
        return picture_;
    }
    [[nodiscard]] bool shows_noise() const override { return true; }
    [[nodiscard]] bool is_camera() const override { return true; }
    [[nodiscard]] std::size_t spare_frames() const override { return spare; }
    [[nodiscard]] Seconds now() const override { return clock; }

    std::atomic<Seconds> clock{};
    std::atomic<std::size_t> spare = 0;
    std::vector<double> decoded;

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::stop_token stop_;
    cv::Mat picture_;
    bool is_waiting_ = false;
};

class ALiveSource : public testing::Test {
protected:
    /// Sixteen different frames a second, from the clock's time on.
    void film_until(double seconds) {
        while (feed_->now().count() < seconds) {
            cv::Mat3b noisy(24, 32);
            noise_.fill(noisy, cv::RNG::UNIFORM, 0, 256);
            feed_->send(feed_->now().count() + 1.0 / 16, noisy);
        }
    }

    cv::RNG noise_{1};
    std::unique_ptr<SteppedFeed> made_ = std::make_unique<SteppedFeed>();
    SteppedFeed* feed_ = made_.get();
    std::unique_ptr<Source> source_ = open_live_source(std::move(made_), {});
};

TEST_F(ALiveSource, GivesASlowReaderOnlyTheNewestFrame) {
    film_until(1.0625);
    EXPECT_EQ(source_->next().value().time.count(), 1.0625);
    EXPECT_FALSE(source_->next());
}

TEST_F(ALiveSource, KeepsTheSpareFramesThatItsFeedAsksFor) {
    feed_->spare = 4;
    film_until(1.0625);
    for (const double time : {0.3125, 0.6875, 1.0625}) {
        EXPECT_EQ(source_->next().value().time.count(), time);
    }
}

TEST_F(ALiveSource, DecodesFramesNoCloserThanTheRefereeNeeds) {
    film_until(0.5);
    EXPECT_EQ(feed_->decoded, (std::vector{0.0625, 0.1875, 0.3125, 0.4375}));
}

TEST_F(ALiveSource, DecodesFewerFramesForJustAsLongAsThatIsAllowed) {
    source_->allow_interval(Seconds(0.51));
    film_until(1.125);
    source_->allow_interval(Seconds(0));
    film_until(1.375);
    EXPECT_EQ(feed_->decoded, (std::vector{0.0625, 0.5625, 1.0625, 1.1875, 1.3125}));
}

TEST_F(ALiveSource, IsGivenTimeToStartButIsThenLostWithinThreeSeconds) {
    feed_->clock = Seconds(6.5);
    EXPECT_EQ(source_->loss(), std::nullopt);
    film_until(8);
    feed_->clock = Seconds(10);
    EXPECT_EQ(source_->loss(), std::nullopt);
    feed_->clock = Seconds(10.5);
    EXPECT_EQ(source_->loss(), Loss::frozen);
}

TEST_F(ALiveSource, ThatRepeatsOnePictureIsFrozenUnlessItsLensIsCovered) {
    for (const double time : {1, 2, 3, 4}) {
        feed_->send(time, cv::Mat::zeros(96, 160, CV_8UC3));
    }
    EXPECT_EQ(source_->loss(), std::nullopt);
    EXPECT_EQ(source_->next().value().time.count(), 4);
    for (const double time : {5, 6, 7, 8}) {
        feed_->send(time, test_card());
    }
    EXPECT_EQ(source_->loss(), Loss::frozen);
}

}  // namespace
}  // namespace molus
