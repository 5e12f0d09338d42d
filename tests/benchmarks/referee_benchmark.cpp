// Referees raw frames and prints the events: referee_benchmark GAME FRAMES WIDTH HEIGHT TIMES. The frames are BGR,
// ten a second, and it skips those that the page would. in_browser.py compares its desktop and WebAssembly builds.

#include <fmt/core.h>

#include <cstdio>
#include <opencv2/core/utility.hpp>

#include "engine/game_file.h"
#include "vision/referee.h"

int main(int argc, char** argv) {
    using namespace molus;
    std::FILE* frames = argc == 6 ? std::fopen(argv[2], "rb") : nullptr;
    if (frames == nullptr) {
        return 2;
    }
    constexpr Seconds step{0.1};
    cv::setNumThreads(1);
    for (int game = 0; game < std::stoi(argv[5]); ++game) {
        std::rewind(frames);
        Referee referee(Game(read_game_file(argv[1]).setup), Questions::unanswered);
        for (Seconds time{}, due{};; time += step) {
            const cv::Mat3b picture(std::stoi(argv[4]), std::stoi(argv[3]));
            if (std::fread(picture.data, picture.elemSize() * picture.total(), 1, frames) != 1) {
                break;
            }
            if (time >= due) {
                for (const Event& event : referee.watch({picture, time})) {
                    fmt::print("{}\n", to_json(event, time.count()));
                }
                due = time + referee.longest_interval() - step;
            }
        }
    }
    return std::fclose(frames);
}
