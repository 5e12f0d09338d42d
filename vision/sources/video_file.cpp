#include "vision/sources/video_file.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "engine/input_error.h"
#include "vision/sources/container.h"

namespace molus {
namespace {

using FileClock = std::chrono::steady_clock;

/// How long a server may keep us waiting for the next piece of a file.
constexpr std::chrono::seconds server_patience{10};

class VideoFile final : public Source {
public:
    VideoFile(const std::string& name, const SourceOptions& options)
        : container_(name, [this, remote = is_url(name)] { return remote && FileClock::now() > deadline_; }),
          decoder_(container_.decoder(options.mirrored)),
          interval_(options.every_frame || container_.is_recording() ? Seconds(0) : frame_interval),
          first_(read_frame()) {
        if (!first_) {
            throw InputError(
                container_.broke_off()
                    ? worded("the video breaks off before its first picture", "film urywa się przed pierwszą klatką")
                    : worded("none of its pictures can be decoded", "nie da się odczytać żadnej klatki"));
        }
    }

    std::optional<Frame> next() override {
        std::optional<Frame> frame = first_ ? std::exchange(first_, {}) : read_frame();
        ended_ = !frame;
        return frame;
    }

    [[nodiscard]] State state() const override { return ended_ ? State::ended : State::delivering; }
    [[nodiscard]] bool is_live() const override { return false; }
    [[nodiscard]] std::optional<Seconds> length() const override { return container_.length(); }
    [[nodiscard]] std::optional<Loss> loss() const override {
        return ended_ && container_.broke_off() ? std::optional(Loss::broke_off) : std::nullopt;
    }

private:
    std::optional<Frame> read_frame() {
        do {
            while (decoder_.receive()) {
                if (!decoder_.packets_stand_alone() && !advance_to(decoder_.timestamp())) {
                    continue;
                }
                if (cv::Mat picture = decoder_.picture(); !picture.empty()) {
                    due_ = now_ + interval_;
                    return Frame{std::move(picture), now_};
                }
            }
        } while (feed_decoder());
        return {};
    }

    bool feed_decoder() {
        while (!drained_) {
            deadline_ = FileClock::now() + server_patience;
            const AVPacket* packet = container_.read();
            drained_ = packet == nullptr;
            if (drained_ || !decoder_.packets_stand_alone() ||
                advance_to(packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts)) {
                decoder_.send(packet);
                return true;
            }
        }
        return false;
    }

    /// Moves the clock to a frame, and tells whether that frame is due. Where a timestamp is missing or goes back, as
    /// in files that were joined, the clock runs on at the nominal rate.
    bool advance_to(std::int64_t timestamp) {
        const Seconds expected = started_ ? now_ + container_.nominal_interval() : Seconds(0);
        const std::optional<Seconds> stated = container_.time_of(timestamp);
        if (stated && *stated + shift_ < now_) {
            shift_ = expected - *stated;
        }
        now_ = stated ? std::max(now_, *stated + shift_) : expected;
        started_ = true;
        return now_ >= due_;
    }

    FileClock::time_point deadline_ = FileClock::now() + server_patience;
    Container container_;
    Decoder decoder_;
    Seconds interval_;
    Seconds now_{};
    Seconds due_{};
    Seconds shift_{};
    bool started_ = false;
    bool drained_ = false;
    bool ended_ = false;
    std::optional<Frame> first_;  ///< Read at once, so that a file with no picture is refused when it is opened.
};

class PacedFile final : public Source {
public:
    explicit PacedFile(std::unique_ptr<Source> file) : file_(std::move(file)) {}

    std::optional<Frame> next() override {
        constexpr std::chrono::milliseconds longest_wait{200};
        if (!waiting_ && (waiting_ = file_->next())) {
            const auto gap = std::chrono::duration_cast<FileClock::duration>(waiting_->time - last_time_);
            due_ = std::max(due_ + gap, FileClock::now() - longest_wait);
            last_time_ = waiting_->time;
        }
        if (!waiting_) {
            return {};
        }
        std::this_thread::sleep_until(std::min(due_, FileClock::now() + longest_wait));
        return FileClock::now() >= due_ ? std::exchange(waiting_, {}) : std::nullopt;
    }

    [[nodiscard]] State state() const override { return file_->state(); }
    [[nodiscard]] bool is_live() const override { return false; }
    [[nodiscard]] std::optional<Seconds> length() const override { return file_->length(); }
    [[nodiscard]] std::optional<Loss> loss() const override { return file_->loss(); }

private:
    std::unique_ptr<Source> file_;
    std::optional<Frame> waiting_;
    FileClock::time_point due_ = FileClock::now();
    Seconds last_time_{};
};

}  // namespace

std::unique_ptr<Source> open_video_file(const std::string& name, const SourceOptions& options) {
    return std::make_unique<VideoFile>(name, options);
}

std::unique_ptr<Source> paced(std::unique_ptr<Source> file) {
    return std::make_unique<PacedFile>(std::move(file));
}

}  // namespace molus
