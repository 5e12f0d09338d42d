#include "vision/sources/video_file.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "engine/base/input_error.h"
#include "vision/sources/linux/container.h"

namespace molus {
namespace {

using FileClock = std::chrono::steady_clock;

/// How long a server may keep us waiting for the next piece of a file.
constexpr std::chrono::seconds server_timeout{10};

/// A gap is filled no more densely than this.
constexpr Seconds shortest_step{1.0 / 30};
/// A shorter gap is a camera's hiccup. A longer one shows that the film leaves out frames in which nothing moves.
constexpr Seconds shortest_still{0.3};
/// The rest of a longer gap is skipped, so that a wild timestamp can't make a film endless.
constexpr Seconds longest_still{120};
/// Such a film omits its still ending too, so its last picture is held this long, which outlasts any verdict's wait.
constexpr Seconds last_still{5};

class VideoFile final : public Source {
public:
    VideoFile(const std::string& name, const SourceOptions& options)
        : container_(name, [this, remote = is_url(name)] { return remote && FileClock::now() > deadline_; }),
          decoder_(container_.decoder(options.mirrored)),
          interval_(options.every_frame || container_.is_recording() ? Seconds(0) : frame_interval),
          first_(read_frame()) {
        if (!first_) {
            throw InputError(container_.broke_off() ? translated("the video breaks off before its first picture")
                                                    : translated("none of its pictures can be decoded"));
        }
    }

    std::optional<Frame> next() override {
        std::optional<Frame> frame = first_ ? std::exchange(first_, {}) : read_frame();
        ended_ = !frame;
        return frame;
    }

    void allow_interval(Seconds longest) override {
        allowed_interval_ = container_.is_recording() ? Seconds(0) : longest;
    }

    [[nodiscard]] State state() const override { return ended_ ? State::ended : State::delivering; }
    [[nodiscard]] bool is_live() const override { return false; }
    [[nodiscard]] std::optional<Seconds> length() const override { return container_.length(); }
    [[nodiscard]] std::optional<Loss> loss() const override {
        return ended_ && container_.broke_off() ? std::optional(Loss::broke_off) : std::nullopt;
    }

private:
    /// A picture of the file. It is decoded and converted only if it is delivered.
    struct StoredPicture {
        Seconds time{};
        Owned<AVPacket> packet;  ///< If the codec is intra-only.
        Owned<AVFrame> frame;    ///< Otherwise.
        std::optional<cv::Mat> picture;
    };

    std::optional<Frame> read_frame() {
        while (advance()) {
            if (now_ < delivered_ + std::max(interval_, allowed_interval_ - usual_step_)) {
                continue;
            }
            if (!current_->picture) {
                current_->picture =
                    current_->packet ? decoder_.decode(*current_->packet) : decoder_.picture(*current_->frame);
            }
            if (!current_->picture->empty()) {
                delivered_ = now_;
                return Frame{*current_->picture, now_};
            }
        }
        return {};
    }

    /// Moves on by one frame of the camera that took the film. Where the film left frames out, the last one repeats.
    bool advance() {
        if (!following_) {
            following_ = read_stored_picture();
        }
        if (current_ && !container_.is_recording() && now_ + usual_step_ * 1.5 < current_until()) {
            now_ += usual_step_;
            drops_stills_ = drops_stills_ || now_ - current_->time > shortest_still;
            return true;
        }
        if (!following_) {
            return false;
        }
        current_ = std::exchange(following_, {});
        now_ = current_->time;
        return true;
    }

    [[nodiscard]] Seconds current_until() const {
        if (following_) {
            return std::min(following_->time, current_->time + longest_still);
        }
        return current_->time + (drops_stills_ && !container_.broke_off() ? last_still : Seconds(0));
    }

    std::optional<StoredPicture> read_stored_picture() {
        while (true) {
            if (Owned<AVFrame> frame = decoder_.receive()) {
                const Seconds time = time_of(frame->best_effort_timestamp);
                return StoredPicture{.time = time, .frame = std::move(frame)};
            }
            if (drained_) {
                return {};
            }
            deadline_ = FileClock::now() + server_timeout;
            const AVPacket* packet = container_.read();
            drained_ = packet == nullptr;
            if (!decoder_.is_intra_only()) {
                decoder_.send(packet);
            } else if (!drained_) {
                return StoredPicture{.time = time_of(packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts),
                                     .packet = Owned<AVPacket>(av_packet_clone(packet))};
            }
        }
    }

    /// The time of the picture after `current_`. Where a timestamp is missing or goes back, as in files that were
    /// joined, the clock runs on at the nominal rate.
    Seconds time_of(std::int64_t timestamp) {
        const Seconds expected = current_ ? now_ + container_.nominal_interval() : Seconds(0);
        const std::optional<Seconds> stated = container_.time_of(timestamp);
        if (stated && *stated + time_offset_ < now_) {
            time_offset_ = expected - *stated;
        }
        const Seconds time = stated ? std::max(now_, *stated + time_offset_) : expected;
        if (current_ && time > now_) {
            // The nominal rate of a film with gaps may be its mean rate.
            usual_step_ = std::clamp(time - now_, shortest_step, usual_step_);
        }
        return time;
    }

    FileClock::time_point deadline_ = FileClock::now() + server_timeout;
    Container container_;
    Decoder decoder_;
    Seconds interval_;
    Seconds usual_step_ = std::max(container_.nominal_interval(), shortest_step);
    std::optional<StoredPicture> current_;
    std::optional<StoredPicture> following_;
    Seconds now_{};
    Seconds delivered_ = -longest_still;
    Seconds allowed_interval_{};
    Seconds time_offset_{};
    bool drops_stills_ = false;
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
