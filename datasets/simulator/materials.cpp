#include "datasets/simulator/materials.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <set>

namespace molus::simulator {
namespace {

std::vector<cv::Mat> read_all(const std::filesystem::path& folder, int flags) {
    std::vector<cv::Mat> pictures;
    if (!std::filesystem::is_directory(folder)) {
        return pictures;
    }
    const std::set<std::filesystem::path> in_order(std::filesystem::directory_iterator(folder), {});
    for (const auto& path : in_order) {
        if (const cv::Mat picture = cv::imread(path.string(), flags); !picture.empty()) {
            pictures.push_back(picture);
        }
    }
    return pictures;
}

}  // namespace

Materials load_materials(const std::filesystem::path& folder) {
    Materials materials{read_all(folder / "surfaces", cv::IMREAD_COLOR), read_all(folder / "photos", cv::IMREAD_COLOR),
                        read_all(folder / "cutouts", cv::IMREAD_UNCHANGED)};
    materials.cloths = read_all(folder / "cloths", cv::IMREAD_COLOR);
    std::erase_if(materials.cutouts, [](const cv::Mat& cutout) { return cutout.type() != CV_8UC4; });
    for (cv::Mat& room : read_all(folder / "rooms", cv::IMREAD_COLOR | cv::IMREAD_ANYDEPTH)) {
        cv::cvtColor(room, room, cv::COLOR_BGR2RGB);
        materials.rooms.emplace_back(room);
    }
    return materials;
}

}  // namespace molus::simulator
