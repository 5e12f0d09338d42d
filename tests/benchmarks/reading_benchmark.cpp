// Times each stage on one core, against the decoding of the same 720p JPEG. Fails if a stage is over its budget.
//
//     cmake --build build --target benchmarks && build/tests/benchmarks [PICTURE]
//
// The picture is by default the demo's last frame, which the simulator rendered.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <opencv2/imgcodecs.hpp>

#include "calibration/contours.h"
#include "ui/platform/demo_files.h"
#include "vision/pictures/advice.h"
#include "vision/pictures/backdrop.h"
#include "vision/scan.h"
#include "vision/sources/picture_file.h"
#include "vision/sources/source.h"

namespace molus {
namespace {

constexpr const char* yardstick = "decode_jpeg";
constexpr int repetitions = 7;

/// Keeps each stage's least CPU time, as the one least disturbed by other work.
class RatioReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                double& least = least_.try_emplace(run.run_name.function_name, run.GetAdjustedCPUTime()).first->second;
                least = std::min(least, run.GetAdjustedCPUTime());
            }
        }
    }

    /// Returns whether every budget is kept.
    [[nodiscard]] bool print_ratios() const {
        const std::map<std::string, double> budgets{{"first_look", 8}, {"second_look", 1}};
        const auto unit = least_.find(yardstick);
        bool kept = true;
        fmt::print("{:<32}{:>9}{:>10}\n", "stage", "CPU ms", "× decode");
        for (const auto& [name, time] : least_) {
            const double ratio = unit == least_.end() ? std::nan("") : time / unit->second;
            std::string verdict;
            if (const auto budget = budgets.find(name); budget != budgets.end()) {
                verdict = fmt::format("  budget {}{}", budget->second, ratio > budget->second ? ": OVER" : "");
                kept = kept && !(ratio > budget->second);
            }
            fmt::print("{:<32}{:>9.2f}{:>10.2f}{}\n", name, time, ratio, verdict);
        }
        return kept;
    }

private:
    std::map<std::string, double> least_;
};

template <class Stage>
void time_stage(const char* name, Stage stage) {
    const auto repeat = [stage](benchmark::State& state) {
        while (state.KeepRunning()) {
            benchmark::DoNotOptimize(stage());
        }
    };
    benchmark::RegisterBenchmark(name, repeat)->Unit(benchmark::kMillisecond)->MinTime(0.1)->Repetitions(repetitions);
}

cv::Mat last_demo_frame() {
    const auto film = open_source(find_demo().video);
    cv::Mat last;
    while (const std::optional<Frame> frame = film->next()) {
        last = frame->picture;
    }
    return last;
}

/// The figure and every cell on which a stone could be added, or put down as a foul.
cv::Rect figure_area(const Reading& reading, float radius, cv::Size picture) {
    std::vector<Pixel> centres;
    for (const ReadStone& read : reading.stones) {
        if (read.cell) {
            centres.push_back(read.stone.centre);
        }
    }
    const int margin = cvRound(6.5 * radius);
    const cv::Rect area = cv::boundingRect(centres) - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin);
    return area & cv::Rect({}, picture);
}

/// Given the true radius, which favours it.
std::vector<cv::Vec3f> hough_circles(const cv::Mat& picture, float radius) {
    cv::Mat grey;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    cv::medianBlur(grey, grey, 3);
    std::vector<cv::Vec3f> circles;
    cv::HoughCircles(grey, circles, cv::HOUGH_GRADIENT, 1, 1.6 * radius, 80, 15, cvRound(0.8 * radius),
                     cvRound(1.2 * radius));
    return circles;
}

bool time_stages(const cv::Mat& original) {
    constexpr std::array colours{Colour::red, Colour::green, Colour::blue, Colour::yellow};
    cv::Mat picture;
    cv::resize(original, picture, {1280, 720}, 0, 0, cv::INTER_AREA);
    std::vector<std::uint8_t> jpeg;
    cv::imencode(".jpg", picture, jpeg, {cv::IMWRITE_JPEG_QUALITY, 90});
    picture = cv::imdecode(jpeg, cv::IMREAD_COLOR);

    Detector detector;
    const Detection found = detector.survey(picture);
    const Reading reading = interpret(found, picture.size(), colours);
    const cv::Rect area = figure_area(reading, found.radius, picture.size());
    fmt::print("{} stones of radius {:.1f}; the second look covers {}×{} pixels; the JPEG has {} kB\n",
               reading.stones.size(), found.radius, area.width, area.height, jpeg.size() / 1000);

    const Comparison alone(picture);
    const cv::Mat3b thumbnail = make_thumbnail(picture);

    time_stage(yardstick, [&] { return cv::imdecode(jpeg, cv::IMREAD_COLOR); });
    time_stage("first_look", [&] { return scan(detector, picture, colours); });
    time_stage("first_look/survey", [&] { return detector.survey(picture); });
    time_stage("first_look/interpret", [&] { return interpret(found, picture.size(), colours); });
    time_stage("second_look",
               [&] { return interpret(detector.look(alone, area, found.radius), picture.size(), colours); });
    time_stage("second_look/net", [&] { return detector.look(alone, area, found.radius); });
    time_stage("whole_picture_at_known_scale", [&] {
        return detector.look(alone, {{}, picture.size()}, found.radius);
    });
    time_stage("segment", [&] { return detector.segment(make_thumbnail(picture), thumbnail); });
    time_stage("advise", [&] { return advise(picture, reading); });
    time_stage("backdrop", [&] { return backdrop_of(picture, reading); });
    time_stage("hough_circles", [&] { return hough_circles(picture, found.radius); });

    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.print_ratios();
}

}  // namespace
}  // namespace molus

int main(int argc, char** argv) {
    cv::setNumThreads(1);
    benchmark::Initialize(&argc, argv);
    return molus::time_stages(argc > 1 ? molus::read_picture(argv[1]) : molus::last_demo_frame()) ? 0 : 1;
}
