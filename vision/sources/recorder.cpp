#include "vision/sources/recorder.h"

#include "engine/input_error.h"
#include "vision/sources/container.h"
#include "vision/sources/video_writer.h"

namespace molus {
namespace {

class Recorder final : public Source {
public:
    Recorder(std::unique_ptr<Source> source, const SourceOptions& options) : source_(std::move(source)) {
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
            if (const cv::Mat kept = writer_ ? decoder_.decode(writer_->write(*frame)) : cv::Mat(); !kept.empty()) {
                frame->picture = kept;
            }
        } catch (const InputError& error) {
            fault_ = error.cause();
            writer_.reset();
        }
        return frame;
    }

    [[nodiscard]] State state() const override { return source_->state(); }
    [[nodiscard]] bool is_live() const override { return source_->is_live(); }
    [[nodiscard]] std::optional<Loss> loss() const override { return source_->loss(); }
    [[nodiscard]] std::optional<Bilingual> refusal() const override { return source_->refusal(); }
    [[nodiscard]] std::optional<Seconds> length() const override { return source_->length(); }
    [[nodiscard]] std::optional<Bilingual> recording_fault() const override { return fault_; }

private:
    std::unique_ptr<Source> source_;
    std::unique_ptr<VideoWriter> writer_;
    std::optional<Bilingual> fault_;
    Decoder decoder_{AV_CODEC_ID_MJPEG};
};

}  // namespace

std::unique_ptr<Source> recorded(std::unique_ptr<Source> source, const SourceOptions& options) {
    return std::make_unique<Recorder>(std::move(source), options);
}

}  // namespace molus
