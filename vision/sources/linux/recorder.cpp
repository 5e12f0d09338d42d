#include "vision/sources/recorder.h"

#include <utility>

#include "engine/base/input_error.h"
#include "vision/sources/linux/container.h"
#include "vision/sources/video_writer.h"

namespace molus {
namespace {

class Recorder final : public Source {
public:
    Recorder(std::unique_ptr<Source> source, const SourceOptions& options)
        : source_(std::move(source)), most_megabytes_(options.recording_megabytes) {
        try {
            writer_ = std::make_unique<VideoWriter>(options.record_to, recording_title);
        } catch (const InputError& error) {
            if (!options.patient) {
                throw;
            }
            fault_ = error.cause();
        }
    }

    std::optional<Frame> next() override {
        std::optional<Frame> frame = source_->next();
        if (!frame) {
            return {};
        }
        frame->time = std::chrono::round<std::chrono::milliseconds>(frame->time);
        try {
            if (const cv::Mat kept = writer_ ? keep(*frame) : cv::Mat(); !kept.empty()) {
                frame->picture = kept;
            }
        } catch (const InputError& error) {
            fault_ = error.cause();
            writer_.reset();
        }
        return frame;
    }

    void allow_interval(Seconds longest) override { source_->allow_interval(longest); }
    [[nodiscard]] State state() const override { return source_->state(); }
    [[nodiscard]] bool is_live() const override { return source_->is_live(); }
    [[nodiscard]] std::optional<Loss> loss() const override { return source_->loss(); }
    [[nodiscard]] std::optional<LocalizedText> refusal() const override { return source_->refusal(); }
    [[nodiscard]] std::optional<Seconds> length() const override { return source_->length(); }
    [[nodiscard]] std::optional<LocalizedText> recording_fault() const override { return fault_; }

private:
    /// Gives the picture as the file holds it.
    cv::Mat keep(const Frame& frame) {
        if (most_megabytes_ > 0 && std::cmp_greater_equal(bytes_ >> 20U, most_megabytes_)) {
            throw InputError(translated("it has reached its limit of {} MB, and is kept up to here", most_megabytes_));
        }
        const std::vector<std::uint8_t> jpeg = writer_->write(frame);
        bytes_ += jpeg.size();
        return decoder_.decode(jpeg);
    }

    std::unique_ptr<Source> source_;
    int most_megabytes_;
    std::uintmax_t bytes_ = 0;
    std::unique_ptr<VideoWriter> writer_;
    std::optional<LocalizedText> fault_;
    Decoder decoder_{AV_CODEC_ID_MJPEG};
};

}  // namespace

std::unique_ptr<Source> recorded(std::unique_ptr<Source> source, const SourceOptions& options) {
    return std::make_unique<Recorder>(std::move(source), options);
}

}  // namespace molus
