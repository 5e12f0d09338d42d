#include "vision/detection/finder.h"

#include <algorithm>
#include <cmath>

#include "vision/detection/shrinking.h"

namespace molus {
namespace {

constexpr float least_proposal_logit = -2.2F;  // Lower misses fewer diamonds, and examines more clutter.
constexpr int finder_margin = 16;              // Pixels of overlap between tiles.
constexpr std::size_t most_proposals = 1500;   // Bounds the time spent on a speckled table.

bool is_peak(const cv::Mat1f& heat, int x, int y) {
    // Stones seen at a steep angle can lie in neighbouring cells, so a positive logit always counts.
    const auto beats = [&](int column, int row) {
        return heat(y, x) >= heat(std::clamp(row, 0, heat.rows - 1), std::clamp(column, 0, heat.cols - 1));
    };
    return heat(y, x) > 0 || (beats(x - 1, y) && beats(x + 1, y) && beats(x, y - 1) && beats(x, y + 1));
}

/// Non-maximum suppression. The highest scores come first.
void suppress_non_maxima(std::vector<Proposal>& places) {
    std::ranges::stable_sort(places, std::greater{}, &Proposal::heat);
    std::vector<Proposal> kept;
    for (const Proposal& place : places) {
        const auto same = [&](const Proposal& other) {
            const Pixel off = other.centre - place.centre;
            return off.dot(off) < 0.45F * other.radius * place.radius;
        };
        if (kept.size() < most_proposals && std::ranges::none_of(kept, same)) {
            kept.push_back(place);
        }
    }
    places = std::move(kept);
}

}  // namespace

Proposals propose(Net& finder, const Comparison& pictures, cv::Rect area, float zoom) {
    const cv::Mat small = rescaled(pictures.frame(area), zoom);
    const cv::Mat bare = pictures.has_no_reference() ? small : rescaled(pictures.bare(area), zoom);
    const std::vector<cv::Mat1f> output = finder.run_tiled({small, bare}, finder_margin);
    const float cell_width = Net::cell * static_cast<float>(area.width) / static_cast<float>(small.cols);
    const float cell_height = Net::cell * static_cast<float>(area.height) / static_cast<float>(small.rows);
    Proposals found{.heat = output[0]};
    for (int y = 0; y < found.heat.rows; ++y) {
        for (int x = 0; x < found.heat.cols; ++x) {
            if (found.heat(y, x) < least_proposal_logit || !is_peak(found.heat, x, y)) {
                continue;
            }
            const Pixel within((static_cast<float>(x) + 0.5F + output[1](y, x)) * cell_width - 0.5F,
                               (static_cast<float>(y) + 0.5F + output[2](y, x)) * cell_height - 0.5F);
            const float radius = 8 * std::exp(std::clamp(output[3](y, x), -0.7F, 0.8F)) / zoom;
            found.places.push_back({Pixel(area.tl()) + within, radius, probability_of(found.heat(y, x))});
        }
    }
    suppress_non_maxima(found.places);
    return found;
}

}  // namespace molus
