#include "vision/scan.h"

#include <fmt/core.h>

#include "engine/base/input_error.h"
#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/commands/output_check.h"
#include "ui/storage/samples.h"
#include "ui/text/troubles.h"
#include "ui/text/wording.h"
#include "vision/pictures/overlay.h"
#include "vision/sources/orientation.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

/// The detector examines a few more places than this, and leaves the rest.
constexpr std::size_t most_stones_read = 380;

void print_stones(const Reading& reading) {
    constexpr const char* row = "{:<13}{:>7}{:>7}{:>9}{:>9}  {}";
    print_result(fmt::format(row, tr("colour"), "x", "y", tr("radius"), tr("sure"), tr("cell")));
    for (const auto& [stone, colour, confidence, cell] : reading.stones) {
        print_result(fmt::format(row, colour_word(colour), cvRound(stone.centre.x), cvRound(stone.centre.y),
                                 cvRound(stone.radius), fmt::format("{:.0f}%", 100 * confidence),
                                 cell ? to_text(*cell) : "-"));
    }
}

void print_reading(const cv::Mat& picture, const Reading& reading) {
    Figure figure;
    for (const ReadStone& stone : reading.stones) {
        if (stone.cell) {
            figure[*stone.cell] = stone.colour;
        }
    }
    print_result(
        tr_n("{} stone, {} in the figure.", "{} stones, {} in the figure.", std::ssize(reading.stones), figure.size()) +
        "\n");
    if (!figure.empty()) {
        print_result(drawing_of(figure) + "\n");
    }
    if (!reading.stones.empty()) {
        print_stones(reading);
        print_result("");
    }
    for (const Advice advice : advise(picture, reading)) {
        print_result(describe(advice, reading));
    }
}

void write_stages(const ScanCall& call, const std::vector<StagePicture>& stages) {
    make_folder(call.stages_folder);
    std::vector<std::string> files;
    files.reserve(stages.size());
    for (const StagePicture& stage : stages) {
        files.push_back(fmt::format("{}/{}-{}.png", call.stages_folder, files.size() + 1, stage.name));
    }
    check_outputs({.inputs = {call.picture, call.bare_picture, call.overlay_file},
                   .outputs = files,
                   .overwrite = call.overwrite});
    for (std::size_t i = 0; i < stages.size(); ++i) {
        write_picture(files[i], stages[i].picture);
    }
}

}  // namespace

void run_scan(const ScanCall& call) {
    check_outputs({.inputs = {call.picture, call.bare_picture},
                   .outputs = {call.overlay_file},
                   .folders = {call.stages_folder, call.sample_folder},
                   .overwrite = call.overwrite});
    const cv::Mat picture = upright(read_picture(call.picture), {.flip_x = call.mirrored});
    const cv::Mat bare =
        call.bare_picture.empty() ? cv::Mat() : upright(read_picture(call.bare_picture), {.flip_x = call.mirrored});
    if (!bare.empty() && bare.size() != picture.size()) {
        throw InputError(translated("{} and {} are not of one size", call.bare_picture, call.picture));
    }
    const Detection detection = Detector().survey(picture, bare);
    const Reading reading = interpret(detection, picture.size(), call.colours);
    if (reading.stones.size() > most_stones_read) {
        print_remark(
            tr("This picture has more than {} stones, which is the limit. Some may be left out.", most_stones_read));
    }

    if (!call.stages_folder.empty()) {
        write_stages(call, stage_pictures(picture, detection, reading));
    }
    if (!call.overlay_file.empty()) {
        write_picture(call.overlay_file, with_overlay(picture, reading));
    }
    if (!call.sample_folder.empty()) {
        make_folder(call.sample_folder);
        print_remark(saved_as(save_sample(call.sample_folder, picture, reading).string()));
    }
    if (call.json) {
        print_result(to_json(reading));
    } else {
        print_reading(picture, reading);
    }
}

}  // namespace molus
