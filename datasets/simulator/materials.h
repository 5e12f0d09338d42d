#pragma once

#include <filesystem>
#include <vector>

#include "datasets/simulator/image.h"

namespace molus::simulator {

/// Real pictures that widen the scenes. Any list may be empty: the simulator then makes its own.
struct Materials {
    std::vector<cv::Mat> surfaces;  ///< Woods, stones and cloths, in BGR.
    std::vector<cv::Mat> photos;    ///< Of anything but stones, in BGR.
    std::vector<cv::Mat> cutouts;   ///< Everyday things, in BGRA.
    std::vector<Image> rooms;       ///< Panoramas of light.
    std::vector<cv::Mat> cloths;    ///< Close photographs of cloth, in BGR.
};

/// Reads the subfolders named like the lists.
Materials load_materials(const std::filesystem::path& folder);

}  // namespace molus::simulator
