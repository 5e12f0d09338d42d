#include "ui/storage/samples.h"

#include <fmt/format.h>

#include <fstream>

#include "engine/input_error.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

std::vector<std::string> stones_as_json(const Reading& reading) {
    std::vector<std::string> stones;
    stones.reserve(reading.stones.size());
    for (const auto& [stone, colour, confidence, cell] : reading.stones) {
        stones.push_back(fmt::format(
            R"({{"colour": "{}", "px": [{:.1f}, {:.1f}], "radius": {:.1f}, "cell": {}, "confidence": {:.2f}}})",
            to_text(colour), stone.centre.x, stone.centre.y, stone.radius,
            cell ? fmt::format("[{}, {}]", cell->x, cell->y) : "null", confidence));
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
    return fmt::format(R"({{"stones": [{}]}})", fmt::join(stones_as_json(reading), ", "));
}

std::filesystem::path save_sample(const std::filesystem::path& folder, const cv::Mat& picture, const Reading& reading) {
    std::filesystem::path picture_file = unused_sample_name(folder);
    write_picture(picture_file, picture);

    // One stone a line, for the person who mends the labels.
    const auto labels_file = std::filesystem::path(picture_file).replace_extension(".json");
    std::ofstream labels(labels_file);
    labels << fmt::format("{{\"corrected\": false,\n \"stones\": [\n  {}\n ]}}\n",
                          fmt::join(stones_as_json(reading), ",\n  "));
    if (!labels.flush()) {
        throw InputError("can't write {}", "nie można zapisać {}", labels_file.string());
    }
    return picture_file;
}

}  // namespace molus
