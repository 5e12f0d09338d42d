#pragma once

#include <atomic>
#include <thread>

#include "vision/sources/source.h"

namespace molus {

enum class Projector : std::uint8_t {
    running,
    held,     ///< No frame comes, and the referee is left as it is.
    covered,  ///< Black frames.
    rewound,  ///< The film's first frame, over and over.
};

/// A film that a test can stop or spoil without the session being told.
class HeldFilm final : public Source {
public:
    HeldFilm(std::unique_ptr<Source> film, const std::atomic<Projector>& projector)
        : film_(std::move(film)), projector_(projector) {}

    std::optional<Frame> next() override {
        const Projector projector = projector_;
        if (projector == Projector::held) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            return std::nullopt;
        }
        if (projector != Projector::running) {
            delay_ += frame_interval;
            const cv::Mat black(first_.size(), first_.type(), cv::Scalar::all(0));
            return Frame{projector == Projector::rewound ? first_ : black, latest_ + delay_};
        }
        std::optional<Frame> frame = film_->next();
        if (frame) {
            first_ = first_.empty() ? frame->picture : first_;
            latest_ = frame->time;
            frame->time += delay_;
        }
        return frame;
    }
    [[nodiscard]] State state() const override { return film_->state(); }
    [[nodiscard]] bool is_live() const override { return false; }

private:
    std::unique_ptr<Source> film_;
    const std::atomic<Projector>& projector_;
    cv::Mat first_;
    Seconds latest_{};
    Seconds delay_{};
};

}  // namespace molus
