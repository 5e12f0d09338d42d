#include "vision/sources/live_source.h"

#include <atomic>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <opencv2/core.hpp>
#include <thread>
#include <utility>

#include "vision/sources/backlog.h"

namespace molus {
namespace {

bool is_same_picture(const cv::Mat& a, const cv::Mat& b) {
    return a.size() == b.size() && std::memcmp(a.data, b.data, a.total() * a.elemSize()) == 0;
}

/// A covered lens can give the very same picture again and again, though the camera works.
bool is_blank(const cv::Mat& picture) {
    constexpr double least_detail = 2;  // Grey levels.
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(picture, mean, deviation);
    return deviation[0] + deviation[1] + deviation[2] < 3 * least_detail;
}

class LiveSource final : public Source {
public:
    LiveSource(std::unique_ptr<Feed> feed, const SourceOptions& options)
        : feed_(std::move(feed)), least_interval_(options.every_frame ? Seconds(0) : frame_interval) {}

    ~LiveSource() override {
        stop_.request_stop();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

    /// False if the feed is finite.
    bool start(bool patient) {
        if (!patient) {
            feed_->connect(stop_.get_token());
            if (feed_->is_finite()) {
                return false;
            }
        }
        opened_ = feed_->now();
        thread_ = std::thread([this, patient] { keep_reading(!patient); });
        return true;
    }

    std::optional<Frame> next() override {
        constexpr std::chrono::milliseconds longest_wait{200};
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, longest_wait, [&] { return !backlog_.is_empty(); });
        return backlog_.take();
    }

    void allow_interval(Seconds longest) override { allowed_interval_ = longest; }

    [[nodiscard]] State state() const override { return loss() ? State::lost : State::delivering; }
    [[nodiscard]] bool is_live() const override { return true; }

    [[nodiscard]] std::optional<Loss> loss() const override {
        const std::scoped_lock lock(mutex_);
        if (fault_ || now() - last_change_ < (has_started_ ? longest_silence : longest_start)) {
            return fault_;
        }
        return feed_->is_camera() || now() - last_picture_ < longest_silence ? Loss::frozen : Loss::dropped;
    }

    [[nodiscard]] std::optional<LocalizedText> refusal() const override {
        const std::scoped_lock lock(mutex_);
        return has_started_ ? std::nullopt : refusal_;
    }

private:
    [[nodiscard]] Seconds now() const { return feed_->now() - opened_; }

    void keep_reading(bool connected) {
        constexpr std::chrono::milliseconds retry_after{500};
        const std::stop_token stop = stop_.get_token();
        for (; !stop.stop_requested(); connected = false) {
            Loss why = Loss::frozen;
            std::optional<LocalizedText> cause;
            try {
                if (!connected) {
                    feed_->connect(stop);
                }
                read_while_it_works(stop);
            } catch (const FeedLost& lost) {
                why = lost.loss;
                cause = lost.cause();
            } catch (const std::exception&) {
                // Pictures that can't be decoded or held are no reason to end a game: try again.
                why = feed_->is_camera() ? Loss::frozen : Loss::dropped;
            }
            feed_->disconnect();
            std::unique_lock lock(mutex_);
            fault_ = why;
            refusal_ = cause;
            backlog_.clear();
            changed_.wait_for(lock, stop, retry_after, [] { return false; });
        }
    }

    void read_while_it_works(const std::stop_token& stop) {
        // Returning reconnects, which often revives a frozen camera. A frozen stream is left to recover by itself.
        const Seconds connected = now();
        std::optional<Seconds> offered;
        Seconds time = connected;
        while (!stop.stop_requested()) {
            feed_->grab();
            const Seconds before = std::exchange(time, now());
            // Decoding is most of the cost, so a frame is skipped if it is too soon, or the next will be soon enough.
            const Seconds next = time + (time - before);
            if (!offered || (time >= *offered + least_interval_ && next >= *offered + allowed_interval_.load())) {
                if (const cv::Mat picture = feed_->picture(); !picture.empty()) {
                    offered = time;
                    offer({picture, time});
                }
            }
            if (feed_->is_camera() && now() - std::max(connected, last_change_) > longest_start) {
                return;
            }
        }
    }

    void offer(const Frame& frame) {
        const bool repeats =
            feed_->shows_noise() && is_same_picture(frame.picture, previous_) && !is_blank(frame.picture);
        previous_ = frame.picture;
        const std::scoped_lock lock(mutex_);
        last_picture_ = frame.time;
        has_started_ = true;
        if (!repeats) {
            last_change_ = frame.time;
            fault_.reset();
        } else if (fault_) {
            fault_ = Loss::frozen;
        }
        if (!fault_ && frame.time - last_change_ < longest_silence) {
            backlog_.add(frame, feed_->spare_frames());
            changed_.notify_all();
        }
    }

    std::stop_source stop_;
    std::unique_ptr<Feed> feed_;
    Seconds least_interval_;
    std::atomic<Seconds> allowed_interval_{};
    Seconds opened_{};
    cv::Mat previous_;

    mutable std::mutex mutex_;  ///< Guards the members below, of which the reading thread alone writes the times.
    std::condition_variable_any changed_;
    Backlog backlog_;
    std::optional<Loss> fault_;
    std::optional<LocalizedText> refusal_;
    bool has_started_ = false;
    Seconds last_picture_{};
    Seconds last_change_{};

    std::thread thread_;
};

}  // namespace

std::unique_ptr<Source> open_live_source(std::unique_ptr<Feed> feed, const SourceOptions& options) {
    auto source = std::make_unique<LiveSource>(std::move(feed), options);
    return source->start(options.patient) ? std::move(source) : nullptr;
}

}  // namespace molus
