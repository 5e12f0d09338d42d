#include "vision/sources/feed.h"
#include "vision/sources/linux/container.h"

namespace molus {
namespace {

class StreamFeed final : public Feed {
public:
    StreamFeed(std::string url, bool mirrored) : url_(std::move(url)), mirrored_(mirrored) {}

    void connect(std::stop_token stop) override {
        deadline_ = Clock::now() + timeout;
        try {
            container_ = std::make_unique<Container>(
                url_, [this, stop] { return stop.stop_requested() || Clock::now() > deadline_; });
            decoder_ = std::make_unique<Decoder>(container_->decoder(mirrored_));
        } catch (const InputError& error) {
            throw FeedLost(Loss::dropped, error.cause());
        }
        if (container_->is_image_sequence() && (container_->read() == nullptr || container_->read() == nullptr)) {
            throw FeedLost(
                Loss::dropped,
                translated(
                    "it sends one snapshot, not a video; type the address of the stream, which often ends in /video"));
        }
    }

    void disconnect() override {
        decoder_.reset();
        container_.reset();
    }

    void grab() override {
        while (decoder_->is_intra_only() || !(frame_ = decoder_->receive())) {
            deadline_ = Clock::now() + timeout;
            packet_ = container_->read();
            if (packet_ == nullptr) {
                throw FeedLost(Loss::dropped, translated("the stream has stopped"));
            }
            if (decoder_->is_intra_only()) {
                return;
            }
            decoder_->send(packet_);
        }
    }

    cv::Mat picture() override {
        return decoder_->is_intra_only() ? decoder_->decode(*packet_) : decoder_->picture(*frame_);
    }

    [[nodiscard]] bool shows_noise() const override { return decoder_->is_intra_only(); }
    [[nodiscard]] bool is_camera() const override { return false; }
    [[nodiscard]] bool is_finite() const override { return container_->length().has_value(); }

private:
    using Clock = std::chrono::steady_clock;
    /// Long enough for a phone on weak Wi-Fi. The live source reports a silent stream sooner.
    static constexpr std::chrono::seconds timeout{5};

    std::string url_;
    bool mirrored_;
    Clock::time_point deadline_;
    std::unique_ptr<Container> container_;
    std::unique_ptr<Decoder> decoder_;
    const AVPacket* packet_ = nullptr;
    Owned<AVFrame> frame_;
};

}  // namespace

std::unique_ptr<Feed> stream_feed(const std::string& url, bool mirrored) {
    return std::make_unique<StreamFeed>(url, mirrored);
}

}  // namespace molus
