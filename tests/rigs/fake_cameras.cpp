#include "tests/rigs/fake_cameras.h"

#include <fmt/core.h>

#include <opencv2/imgproc.hpp>

#include "tests/rigs/test_card.h"

namespace molus {
namespace {

std::string as_yuyv(const cv::Mat& picture) {
    cv::Mat3b planes;
    cv::cvtColor(picture, planes, cv::COLOR_BGR2YCrCb);
    std::string bytes;
    for (const cv::Vec3b& pixel : planes) {
        const bool even = bytes.size() % 4 == 0;
        bytes += {static_cast<char>(pixel[0]), static_cast<char>(pixel[even ? 2 : 1])};
    }
    return bytes;
}

}  // namespace

FakeCameras::FakeCameras() {
    setenv("MOLUS_FAKE_CAMERAS", (folder_ / "").c_str(), 1);
}

void FakeCameras::plug_in(int index, const FakeCamera& camera) {
    constexpr int frame_count = 7;
    const cv::Mat picture = camera.picture.empty() ? test_card() : camera.picture;
    const std::string film = fmt::format("film{}-", ++films_);
    for (int frame = 0; frame < frame_count; ++frame) {
        cv::Mat noisy(picture.size(), CV_8UC3);
        cv::RNG(frame + 1).fill(noisy, cv::RNG::UNIFORM, 0, 4);
        noisy += picture;
        for (int row = 0; camera.banded && row < noisy.rows; ++row) {
            noisy.row(row) *= 0.92 + 0.08 * std::sin(2 * CV_PI * (3.0 * row / noisy.rows + 1.0 * frame / frame_count));
        }
        folder_.write(film + std::to_string(frame), camera.raw ? as_yuyv(noisy) : encoded(noisy, ".jpg"));
    }
    folder_.write(fmt::format("video{}", index),
                  fmt::format("{}\n{}\n{}\n{}\n{} {} {}\n", camera.card, camera.bus, camera.state, folder_ / film,
                              frame_count, camera.raw ? picture.cols : 0, picture.rows));
}

void FakeCameras::unplug(int index) {
    std::filesystem::remove(folder_ / fmt::format("video{}", index));
}

}  // namespace molus
