#include "ui/storage/samples.h"

#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/base/json.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

Json stones_json(const Reading& reading) {
    Json stones = Json::array();
    for (const auto& [stone, colour, confidence, cell] : reading.stones) {
        stones.push_back({{"colour", to_text(colour)},
                          {"px", {to_decimals(stone.centre.x, 1), to_decimals(stone.centre.y, 1)}},
                          {"radius", to_decimals(stone.radius, 1)},
                          {"cell", cell ? Json{cell->x, cell->y} : Json()},
                          {"confidence", to_decimals(confidence, 2)}});
    }
    return stones;
}

std::filesystem::path unused_sample_name(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        const std::string name = folder / fmt::format("problem-{:03}", number);
        if (!std::filesystem::exists(name + ".png", ignored) && !std::filesystem::exists(name + ".json", ignored)) {
            return name + ".png";
        }
    }
}

}  // namespace

std::string to_json(const Reading& reading) {
    return json_line({{"stones", stones_json(reading)}});
}

std::filesystem::path save_sample(const std::filesystem::path& folder, const cv::Mat& picture, const Reading& reading) {
    std::filesystem::path picture_file = unused_sample_name(folder);
    write_picture(picture_file, picture);

    const auto labels_file = std::filesystem::path(picture_file).replace_extension(".json");
    std::ofstream labels(labels_file);
    labels << json_document({{"corrected", false}, {"stones", stones_json(reading)}});
    if (!labels.flush()) {
        throw InputError(translated("can't write {}", labels_file.string()));
    }
    return picture_file;
}

}  // namespace molus
