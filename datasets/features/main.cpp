// Prints the detector's candidates in each picture with their context features, a line of JSON for each picture.
// training/calibrate.py fits the detector's calibration to them.

#include <iostream>
#include <nlohmann/json.hpp>
#include <opencv2/imgcodecs.hpp>

#include "vision/detection/context.h"
#include "vision/detection/detector.h"

int main() {
    cv::setNumThreads(0);
    molus::Detector detector;
    // Each line is the nats to take off every score, and then a picture's path.
    double discount = 0;
    for (std::string path; std::cin >> discount >> std::ws && std::getline(std::cin, path);) {
        const molus::Comparison picture(cv::imread(path));
        if (picture.frame.empty()) {
            std::cerr << "molus-features: " << path << " is not a picture\n";
            return 1;
        }
        const cv::Rect whole({}, picture.frame.size());
        const float radius = detector.estimate_radius(picture, whole).radius;
        auto stones = radius > 0 ? detector.candidates(picture, whole, radius).stones : std::vector<molus::Stone>{};
        for (molus::Stone& stone : stones) {
            stone.confidence = molus::probability_of(molus::logit_of(stone.confidence) - discount);
        }
        auto line = nlohmann::json::array();
        const std::vector<molus::ContextFeatures> contexts = molus::contexts_of(stones);
        for (const molus::Stone& stone : stones) {
            line.push_back(
                {{"place", {stone.centre.x, stone.centre.y, stone.radius}}, {"features", contexts[line.size()]}});
        }
        std::cout << line << '\n';
    }
    return 0;
}
