#include "vision/scan.h"

#include <algorithm>

#include "calibration/figure_finder.h"
#include "calibration/naming.h"
#include "calibration/palette.h"

namespace molus {

Reading interpret(const Detection& detection, cv::Size picture_size, std::span<const Colour> colours) {
    const std::vector<Stone>& stones = detection.stones;
    const Plane plane = fit_plane(stones, picture_size);
    Palette palette(colours, Naming::possible);
    palette.learn_from_crowd(sure_stones(stones));

    std::vector<ColourLogProbs> log_probs;
    std::vector<Candidate> candidates;
    for (const Stone& stone : stones) {
        log_probs.push_back(palette.log_probs(stone));
        candidates.push_back(
            candidate_at(plane.to_table(stone.centre), stone.confidence, log_probs.back().at(Colour::diamond)));
    }
    const auto diamond = figure_about_diamond(candidates);
    const FoundFigure figure = diamond ? *diamond : largest_figure(candidates);

    Reading reading{.cover = detection.cover, .tilt_degrees = plane.tilt_degrees(), .confusable = palette.confusable()};
    if (!figure.members.empty()) {
        reading.grid = figure.lattice.grid(plane);
    }
    std::vector<std::optional<Cell>> cells(stones.size());
    for (const auto& [cell, index] : figure.members) {
        cells[index] = cell;
    }
    for (std::size_t index = 0; index < stones.size(); ++index) {
        const bool is_diamond = diamond && cells[index] == Cell{};
        const double as_diamond = log_probs[index].extract(Colour::diamond).mapped();
        const Colour colour = is_diamond ? Colour::diamond : likeliest(log_probs[index]);
        const double chance = std::exp(is_diamond ? as_diamond : log_probs[index].at(colour));
        // No stone lies on another in a figure, so a doubtful one there is a shadow or a glint.
        const auto overlaps = [&](const auto& member) {
            return plane.distance(stones[member.second].centre, stones[index].centre) < 1;
        };
        const bool is_ghost =
            diamond && stones[index].score < sure_stone && std::ranges::any_of(figure.members, overlaps);
        if (cells[index] || (stones[index].is_sure() && !is_ghost)) {
            reading.stones.push_back(
                {stones[index], colour, static_cast<float>(stones[index].confidence * chance), cells[index]});
        } else {
            ++reading.near_misses;
        }
    }
    return reading;
}

Reading scan(Detector& detector, const cv::Mat& picture, std::span<const Colour> colours) {
    return interpret(detector.survey(picture), picture.size(), colours);
}

std::optional<std::array<Colour, 4>> propose_colours(const Reading& reading) {
    std::vector<Oklab> shades;
    for (const ReadStone& read : reading.stones) {
        if (read.colour != Colour::diamond) {
            shades.push_back(oklab_of(read.stone.tint));
        }
    }
    return guess_names(shades);
}

}  // namespace molus
