#include "films.h"

#include <stdexcept>

#include "tests/support/sample_games.h"
#include "ui/session/lesson.h"
#include "vision/sources/video_writer.h"

namespace molus {
namespace {

simulator::Script after_the_first_move() {
    simulator::Script script(setup_with({distant_card(), distant_card()}), film_location);
    script.add(Colour::red, {1, 0}).wait(1);
    return script;
}

}  // namespace

std::string filmed(const std::vector<simulator::Moment>& moments, const std::string& path) {
    VideoWriter video(path, "");
    simulator::film(film_location, moments, [&](const cv::Mat& picture, double time) {
        video.write({picture, Seconds(time)});
    });
    return path;
}

std::string film_of_a_foul(const Scratch& folder) {
    return filmed(after_the_first_move().add(Colour::green, {-1, 1}).wait(2).moments(), folder / "foul.mkv");
}

std::string film_of_a_changed_mind(const Scratch& folder) {
    return filmed(after_the_first_move().by_hand_of(0).shift({1, 0}, {0, 1}).wait(2).moments(),
                  folder / "changed-mind.mkv");
}

std::string film_of_two_moves_unseen(const Scratch& folder) {
    simulator::Script script = after_the_first_move();
    std::vector<simulator::Moment> moments = script.moments();
    script.add(Colour::green, {-1, 0}).add(Colour::blue, {0, 1}).wait(0.5F);
    moments.insert(moments.end(), static_cast<std::size_t>(5 * film_location.rate), script.moments().back());
    return filmed(moments, folder / "two-moves.mkv");
}

std::string film_of_the_lesson(const Scratch& folder) {
    simulator::Script script(lesson_setup(Options{}.colours), film_location);
    script.add(Colour::red, {-1, 0}).by_hand_of(0).add(Colour::green, {0, -1});
    script.add(Colour::blue, {-1, -1}).by_hand_of(0).add(Colour::red, {1, -1}).wait(1);
    return filmed(script.swap({0, -1}, {1, -1}).wait(2).moments(), folder / "lesson.mkv");
}

std::string film_of_a_sweep(const Scratch& folder, int figure_seconds, int diamond_seconds) {
    const auto held_for = [](int seconds) {
        return "fps=3,tpad=stop_mode=clone:stop_duration=" + std::to_string(seconds);
    };
    const std::string demo = MOLUS_SOURCE_DIR "/datasets/demo/demo.mp4";
    const std::string filters =
        "[0]" + held_for(figure_seconds) + "[a];[1]" + held_for(diamond_seconds) + "[b];[a][b]concat";
    std::string path = folder / ("sweep-" + std::to_string(figure_seconds) + ".mkv");
    const Process::Result made = Process({"ffmpeg", "-sseof", "-0.7", "-i", demo, "-t", "0.7", "-i", demo,
                                          "-filter_complex", filters, "-c:v", "mpeg4", "-q:v", "2", "-g", "600", path})
                                     .wait();
    if (made.status != 0) {
        throw std::runtime_error("ffmpeg failed: " + made.errors);
    }
    return path;
}

}  // namespace molus
