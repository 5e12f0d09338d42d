// Prints the detector's candidates in each picture with their context features, a line of JSON for each picture.
// training/calibrate.py fits the detector's calibration to them.

#include <iostream>
#include <nlohmann/json.hpp>
#include <opencv2/imgcodecs.hpp>

#include "vision/detection/context.h"
#include "vision/detection/detector.h"

int main(int argc, char** argv) {
    cv::setNumThreads(0);
    molus::Detector detector;
    for (const char* path : std::span(argv, argc).subspan(1)) {
        const molus::Comparison picture(cv::imread(path));
        if (picture.frame.empty()) {
            std::cerr << "molus-features: " << path << " is not a picture\n";
            return 1;
        }
        const cv::Rect whole({}, picture.frame.size());
        const float radius = detector.estimate_radius(picture, whole).radius;
        const auto stones =
            radius > 0 ? detector.candidates(picture, whole, radius).stones : std::vector<molus::Stone>{};
        auto line = nlohmann::json::array();
        for (const molus::Stone& stone : stones) {
            line.push_back({{"place", {stone.centre.x, stone.centre.y, stone.radius}},
                            {"features", molus::context_of(stone, stones)}});
        }
        std::cout << line << '\n';
    }
    return 0;
}
