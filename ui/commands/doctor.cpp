#include <fmt/core.h>

#include <functional>
#include <opencv2/core/utility.hpp>
#include <utility>

#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/commands/output_check.h"
#include "ui/platform/demo_files.h"
#include "ui/sound/speaker.h"
#include "ui/storage/store.h"
#include "vision/detection/detector.h"
#include "vision/sources/cameras.h"
#include "vision/sources/live_source.h"

namespace molus {
namespace {

using DoctorClock = std::chrono::steady_clock;

/// A check that throws has found something, and must not keep the others from running.
void report_on(const char* subject, const std::function<std::string()>& check) {
    std::string finding;
    try {
        finding = check();
    } catch (const std::exception& error) {
        finding = fmt::format("PROBLEM: {}", error.what());
    }
    print_result(fmt::format("{:<9}{}", subject, finding));
}

std::string check_camera(const Camera& camera) {
    constexpr Seconds usual_start{1.5};
    const auto source = open_source(camera.device, {.every_frame = true});
    const auto opened = DoctorClock::now();
    std::optional<Frame> first;
    bool slow = false;
    for (int frames = 0; source->state() == Source::State::delivering;) {
        const std::optional<Frame> frame = source->next();
        if (!first && !frame && DoctorClock::now() - opened > usual_start && !std::exchange(slow, true)) {
            print_remark(fmt::format("Waiting for the first picture of {}...", camera.name));
        }
        if (!first) {
            first = frame;
        } else if (frame) {
            ++frames;
            if (const Seconds span = frame->time - first->time; span > longest_silence) {
                return fmt::format("{} ({}): {}×{}, {:.0f} frames a second{}", camera.name, camera.device,
                                   frame->picture.cols, frame->picture.rows, frames / span.count(),
                                   slow ? fmt::format("; its first picture took {:.1f} s", first->time.count()) : "");
            }
        }
    }
    return fmt::format("PROBLEM: {} ({}) opens, but {}", camera.name, camera.device,
                       first ? "its picture stops or never changes" : "sends no pictures");
}

std::string check_folder(const std::filesystem::path& folder) {
    check_outputs({.folders = {folder.string()}});
    return folder.string();
}

std::string check_display() {
    const std::optional<std::string> fault = why_no_display();
    return fault ? fmt::format("none ({}); scan, watch and judge need none", *fault) : "a window can be opened";
}

/// Reads the demo's first frame, which tries the video decoder as well.
std::string check_model() {
    const std::optional<Frame> frame = open_source(find_demo().video)->next();
    Detector detector;
    const auto start = DoctorClock::now();
    const Detection detection = frame ? detector.survey(frame->picture) : Detection{};
    const auto spent = std::chrono::round<std::chrono::milliseconds>(DoctorClock::now() - start);
    const std::size_t stones = sure_stones(detection.stones).size();
    return fmt::format("{}found {} stones in the demo's first picture, in {} ms", stones == 0 ? "PROBLEM: " : "",
                       stones, spent.count());
}

}  // namespace

void run_doctor() {
    report_on("version", [] { return "molus " MOLUS_VERSION ", OpenCV " + cv::getVersionString(); });
    const std::vector<Camera> cameras = list_cameras();
    for (const Camera& camera : cameras) {
        report_on("camera", [&] { return check_camera(camera); });
    }
    if (cameras.empty()) {
        report_on("camera", [] { return "none; plug one in, or give the URL of a phone's stream"; });
    }
    report_on("display", check_display);
    report_on("sound", [] { return sound_device_name().value_or("none; the game goes on in silence"); });
    report_on("speech", [] { return can_speak() ? "espeak-ng" : "none; install espeak-ng"; });
    report_on("model", check_model);
    report_on("settings", [] { return check_folder(user_folders().config); });
    report_on("games", [] { return check_folder(user_folders().data); });
}

}  // namespace molus
