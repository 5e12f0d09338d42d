#include "inspection.h"

#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <opencv2/imgcodecs.hpp>

namespace molus {
namespace {

constexpr std::array news_on_screens{"turn",   "foul",     "accident", "correction",    "detail",  "question",
                                     "ending", "paused",   "state",    "advice",        "called",  "confirmation",
                                     "notice", "guidance", "step",     "camera_advice", "message", "locked"};

void inspect_texts(Driver& window, const std::string& stop) {
    EXPECT_FALSE(window.shows("cramped")) << stop << ": " << window.last_read("cramped");
    if (const char* folder = std::getenv("MOLUS_TOUR_PICTURES")) {
        cv::imwrite(std::string(folder) + "/" + stop + ".png", window.picture());
    }
}

/// A spot is as large as the camera shows it, and a message lies over the screen until it is pressed.
bool is_laid_out(const std::string& control) {
    return !control.starts_with("spot:") && control != "dismiss";
}

void inspect_controls(Driver& window, cv::Size size, const std::string& stop) {
    const std::map<std::string, cv::Rect> controls = window.controls();
    const auto is_listed = [&](const std::string& name) { return window.shows("listed:" + name); };
    const std::string main_button = window.last_read("main");
    EXPECT_FALSE(is_listed(main_button)) << stop << ": " << main_button << " can be scrolled away";
    for (const char* news : news_on_screens) {
        EXPECT_FALSE(is_listed(news)) << stop << ": " << news << " can be scrolled away";
    }
    std::map<std::string, cv::Rect> fixed;
    for (const auto& [name, place] : controls) {
        if (!is_laid_out(name)) {
            continue;
        }
        EXPECT_GE(std::min(place.width, place.height), 44) << stop << ": " << name << " is too small";
        // The board, like a list, is clipped.
        if (name.starts_with("cell:") || is_listed(name)) {
            continue;
        }
        EXPECT_TRUE((place & cv::Rect({}, size)) == place) << stop << ": " << name << " is out of view";
        for (const auto& [other, other_place] : fixed) {
            const cv::Rect both = place & other_place;
            EXPECT_LE(std::min(both.width, both.height), 1) << stop << ": " << name << " overlaps " << other;
        }
        fixed.emplace(name, place);
    }
}

}  // namespace

void inspect(Driver& window, const std::string& stop) {
    inspect_texts(window, stop);
    for (const auto& [size, name] : {std::pair{upright_phone, "-upright"}, {phone_on_its_side, "-on-its-side"}}) {
        window.show_at(size);
        inspect_controls(window, size, stop + name);
        inspect_texts(window, stop + name);
    }
    window.show_at(window.size());
}

}  // namespace molus
