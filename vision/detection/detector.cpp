#include "vision/detection/detector.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "embedded/examiner_model.h"
#include "embedded/finder_model.h"
#include "embedded/hands_model.h"
#include "vision/detection/agreement.h"
#include "vision/detection/cast.h"
#include "vision/detection/finder.h"
#include "vision/detection/print.h"
#include "vision/detection/whole_picture.h"

namespace molus {
namespace {

/// Between them, the finder sees stones from 14 to 400 pixels across.
constexpr std::array survey_zooms{0.066F, 0.15F, 0.33F, 0.72F};
constexpr std::size_t samples_for_each_zoom = 10;  // Places that vote on the stones' size. More are surer and slower.
constexpr std::size_t most_examined = 420;  // Places: a full Go board, and some more. It bounds the time of a look.

constexpr float hands_radius = 3;  // Pixels: the stone radius at which the hands net reads a picture.
constexpr int hands_margin = 64;   // Pixels of overlap between its tiles. Less is cheaper, and shows seams.
constexpr float hot_place = 0.6F;  // The heat above which the examiner must look twice to overrule the finder.
constexpr float plain_logit = 3;   // Above it, a place is so plainly a stone that it is not examined again.

/// Adds the time since the last lap to a stage's total.
class Stopwatch {
public:
    void lap(std::chrono::nanoseconds& total) {
        const auto now = std::chrono::steady_clock::now();
        total += now - last_;
        last_ = now;
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

bool is_about_as_large(float radius, float wanted) {
    return radius > wanted / 1.7F && radius < wanted * 1.7F;
}

/// At a steep angle stones crowd together in the picture, and need this much more zoom to be told apart.
float foreshortening(const std::vector<Opinion>& opinions) {
    cv::Point2f sum;
    float count = 1;
    for (const Opinion& opinion : opinions) {
        if (opinion.is_stone > plain_logit) {
            sum += cv::Point2f(opinion.stone.squash.along_x, opinion.stone.squash.along_diagonal);
            ++count;
        }
    }
    return std::clamp(std::exp(std::hypot(sum.x, sum.y) / count - 0.1F), 1.F, 1.4F);
}

/// Radii far outside what the nets were made for are brought within it, which bounds the cost.
float sane_radius(float radius) {
    return radius > 4 ? std::min(radius, 400.F) : 4;
}

std::vector<Stone> stones_from(const cv::Mat& picture, std::vector<Opinion> opinions) {
    std::vector<Stone> stones = without_overlaps(std::move(opinions), faint_stone);
    measure_casts(picture, stones);
    return stones;
}

cv::Mat1f odds_map(const cv::Mat1f& logits) {
    cv::Mat1f odds;
    cv::exp(-logits, odds);
    return cv::Mat1f(1 / (odds + 1));
}

}  // namespace

struct Detector::Nets {
    Net finder{embedded::finder_model()};
    Net examiner{embedded::examiner_model()};
    Net hands{embedded::hands_model()};

    CoverMap cover(const cv::Mat& picture, float radius) {
        const cv::Mat small = rescaled(picture, hands_radius / radius);
        const std::vector<cv::Mat1f> quarters = hands.run_tiled(small, hands_margin);
        cv::Mat1f logits((small.rows + 1) / 2, (small.cols + 1) / 2);
        for (int y = 0; y < logits.rows; ++y) {
            for (int x = 0; x < logits.cols; ++x) {
                logits(y, x) = quarters[y % 2 * 2 + x % 2](y / 2, x / 2);
            }
        }
        return {odds_map(logits), {{}, cv::Size2f(picture.size())}};
    }

    void examine_all(const cv::Mat& picture, const std::vector<Proposal>& places, std::size_t most,
                     std::vector<Opinion>& opinions) {
        for (std::size_t i = 0; i < std::min(places.size(), most); ++i) {
            const auto seen = [&](const Opinion& opinion) {
                const Stone& stone = opinion.stone;
                return opinion.is_stone > plain_logit && is_about_as_large(stone.radius, places[i].radius) &&
                       cv::norm(stone.centre - places[i].centre) < 0.6F * stone.radius;
            };
            if (std::ranges::none_of(opinions, seen)) {
                const bool vouched_for = places[i].heat > hot_place;
                opinions.push_back(examine_place(examiner, picture, places[i].centre, places[i].radius, vouched_for));
            }
        }
    }
};

float CoverMap::at(Pixel pixel) const {
    if (odds.empty() || !area.contains(pixel)) {
        return 0;
    }
    const auto column = static_cast<int>((pixel.x - area.x) / area.width * static_cast<float>(odds.cols));
    const auto row = static_cast<int>((pixel.y - area.y) / area.height * static_cast<float>(odds.rows));
    return odds(std::min(row, odds.rows - 1), std::min(column, odds.cols - 1));
}

Detector::Detector() : nets_(std::make_unique<Nets>()) {}
Detector::~Detector() = default;

Detection Detector::survey(const cv::Mat& picture) {
    Detection detection;
    Stopwatch watch;
    const cv::Rect whole({}, picture.size());
    std::vector<std::pair<float, Proposals>> levels;
    std::vector<Opinion> opinions;
    std::vector<std::size_t> opinions_after_level;
    for (float zoom : survey_zooms) {
        // Once several stones agree on a size, finer zooms would cost much and add nothing.
        if (const SharedRadius so_far = shared_radius(opinions); so_far.support > 3) {
            zoom = std::min(zoom, 1.1F * finder_radius / so_far.radius) * foreshortening(opinions);
        }
        const bool repeats = !levels.empty() && zoom < 1.1F * levels.back().first;
        if (static_cast<float>(std::min(picture.cols, picture.rows)) * zoom < 16 || repeats) {
            continue;
        }
        levels.emplace_back(zoom, propose(nets_->finder, picture, whole, zoom));
        watch.lap(detection.times.finding);
        nets_->examine_all(picture, levels.back().second.places, samples_for_each_zoom, opinions);
        opinions_after_level.push_back(opinions.size());
        watch.lap(detection.times.examining);
    }
    const float radius = shared_radius(opinions).radius;
    if (radius == 0) {
        return detection;
    }
    std::vector<Proposal> places;
    std::size_t too_coarse = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const auto& [zoom, level] = levels[i];
        // At too coarse a zoom, neighbours run together.
        if (radius * zoom < 6 && zoom < levels.back().first) {
            too_coarse = opinions_after_level[i];
            continue;
        }
        std::ranges::copy_if(level.places, std::back_inserter(places),
                             [&](const Proposal& place) { return is_about_as_large(place.radius, radius); });
        if (detection.heat.empty() || radius * zoom < 13) {
            detection.heat = level.heat;
        }
    }
    opinions.erase(opinions.begin(), opinions.begin() + static_cast<std::ptrdiff_t>(too_coarse));
    thin_out(places);
    nets_->examine_all(picture, places, most_examined, opinions);
    doubt_regular_print(picture, opinions, [&](Pixel centre, float size) {
        return examine_place(nets_->examiner, picture, centre, size).is_stone;
    });
    doubt_misfits(opinions, radius);
    weigh_in_whole_picture(picture, opinions);
    detection.stones = stones_from(picture, std::move(opinions));
    detection.radius = detection.stones.empty() ? 0 : radius;
    detection.heat = odds_map(detection.heat);
    watch.lap(detection.times.examining);
    detection.cover = find_hands(picture, radius);
    watch.lap(detection.times.hands);
    return detection;
}

Detection Detector::look(const cv::Mat& picture, cv::Rect area, float radius) {
    area &= cv::Rect({}, picture.size());
    if (area.empty()) {
        return {};
    }
    radius = sane_radius(radius);
    Detection detection{.radius = radius};
    Stopwatch watch;
    Proposals found = propose(nets_->finder, picture, area, finder_radius / radius);
    std::erase_if(found.places, [&](const Proposal& place) { return !is_about_as_large(place.radius, radius); });
    detection.heat = odds_map(found.heat);
    watch.lap(detection.times.finding);
    std::vector<Opinion> opinions;
    nets_->examine_all(picture, found.places, most_examined, opinions);
    doubt_misfits(opinions, radius);
    weigh_kinship(opinions);
    weigh_rival_diamonds(opinions);
    detection.stones = stones_from(picture, std::move(opinions));
    watch.lap(detection.times.examining);
    return detection;
}

Stone Detector::examine(const cv::Mat& picture, Pixel centre, float radius) {
    Stone stone = stone_from(examine_place(nets_->examiner, picture, centre, sane_radius(radius)));
    measure_casts(picture, {&stone, 1});
    return stone;
}

CoverMap Detector::find_hands(const cv::Mat& picture, float radius) {
    return picture.empty() ? CoverMap{} : nets_->cover(picture, sane_radius(radius));
}

}  // namespace molus
