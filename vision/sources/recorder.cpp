#include "vision/sources/recorder.h"

#include <fmt/core.h>

#include "engine/input_error.h"
#include "vision/sources/container.h"
#include "vision/sources/video_writer.h"

namespace molus {
namespace {

class Recorder final : public Source {
public:
    Recorder(std::unique_ptr<Source> source, const std::string& file)
        : source_(std::move(source)), writer_(std::make_unique<VideoWriter>(file, recording_title)) {}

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
            fmt::print(stderr, "molus: {}; the game goes on without a recording\n", error.what());
            writer_.reset();
        }
        return frame;
    }

    [[nodiscard]] State state() const override { return source_->state(); }
    [[nodiscard]] bool is_live() const override { return source_->is_live(); }
    [[nodiscard]] std::optional<Loss> loss() const override { return source_->loss(); }
    [[nodiscard]] std::optional<Seconds> length() const override { return source_->length(); }

private:
    std::unique_ptr<Source> source_;
    std::unique_ptr<VideoWriter> writer_;
    Decoder decoder_{AV_CODEC_ID_MJPEG};
};

}  // namespace

std::unique_ptr<Source> recorded(std::unique_ptr<Source> source, const std::string& file) {
    return std::make_unique<Recorder>(std::move(source), file);
}

}  // namespace molus
