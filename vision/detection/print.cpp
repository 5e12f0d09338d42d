#include "vision/detection/print.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

namespace molus {
namespace {

constexpr float matching_radius = 3.2F;  // Pixels: the radius at which look-alikes are sought.
constexpr int pattern_reach = 4;         // Pixels each way: the mark and a little of its ground.
constexpr float least_likeness = 0.8F;   // Correlation. Lower takes a chequer's empty squares for the pieces on it.
constexpr float least_spacing = 2.4F;    // Radii. Stones in a block lie closer.
constexpr float step_tolerance = 0.2F;   // Of a step, for perspective and creases.
constexpr int fewest_repeats = 7;        // Along the two rows through a mark.
constexpr float most_hidden = 0.25F;     // Of the places in those rows, by things that lie on the cloth.
constexpr int most_patterns = 4;         // Bounds the time: each costs a pass over the picture.

// In nats. A stone that is plain to see, by its glint and its shadow, is one wherever it lies.
constexpr float beyond_doubt = 6;
// Clear glass looks much like the check that it lies on, but not to the examiner.
constexpr float most_above_repeats = 4;
constexpr float against_print = 9;

/// Every place in the picture that looks like one mark.
class LookAlikes {
public:
    LookAlikes(const cv::Mat& picture, const Stone& mark) : radius_(mark.radius), frame_(picture.size()) {
        const cv::Mat small = rescaled(picture, matching_radius / radius_);
        const int side = 2 * pattern_reach + 1;
        if (std::min(small.cols, small.rows) < 3 * side) {
            return;
        }
        const float zoom = static_cast<float>(small.cols) / frame_.width;
        const Pixel half(0.5F, 0.5F);
        cv::Mat pattern;
        cv::Mat1f likeness;
        cv::Mat1f best_nearby;
        cv::getRectSubPix(small, {side, side}, (mark.centre + half) * zoom - half, pattern);
        cv::matchTemplate(small, pattern, likeness, cv::TM_CCOEFF_NORMED);
        cv::dilate(likeness, best_nearby, cv::Mat::ones(5, 5, CV_8U));
        const cv::Scalar colour = cv::mean(pattern(core({})));
        for (int y = 0; y < likeness.rows; ++y) {
            for (int x = 0; x < likeness.cols; ++x) {
                if (likeness(y, x) > least_likeness && likeness(y, x) == best_nearby(y, x) &&
                    is_same_dye(colour, cv::mean(small(core({x, y}))))) {
                    places_.push_back((Pixel(cv::Point(x + pattern_reach, y + pattern_reach)) + half) / zoom - half);
                }
            }
        }
    }

    [[nodiscard]] bool include(Pixel at) const { return near(at, 0.6F * radius_).has_value(); }

    /// A row or two may run on by chance, as on a Go board. In a print most do.
    [[nodiscard]] bool are_regular() const {
        int votes = 0;
        for (std::size_t i = 0; i < places_.size(); i += 1 + places_.size() / 16) {
            votes += run_to_the_edges_through(places_[i]) ? 1 : -1;
        }
        return votes > 0;
    }

    /// The upper quartile, for a sample of the places.
    [[nodiscard]] float usual_logit(const StoneLogit& examine) const {
        std::vector<float> logits;
        for (std::size_t i = 0; i < places_.size(); i += 1 + places_.size() / 8) {
            logits.push_back(examine(places_[i], radius_));
        }
        std::ranges::sort(logits, std::greater{});
        return logits[logits.size() / 4];
    }

    [[nodiscard]] bool run_to_the_edges_through(Pixel at) const {
        const auto first = shortest_step(at, {});
        const auto second = first ? shortest_step(at, *first) : std::nullopt;
        if (!second || cv::norm(*first) < least_spacing * radius_) {
            return false;
        }
        Row rows;
        for (const Pixel step : {*first, -*first, *second, -*second}) {
            if (!follow(at, step, rows)) {
                return false;
            }
        }
        return rows.found >= fewest_repeats &&
               static_cast<float>(rows.hidden) <= most_hidden * static_cast<float>(rows.found + rows.hidden);
    }

private:
    struct Row {
        int found = 0;
        int hidden = 0;
    };

    static cv::Rect core(cv::Point corner) {
        return {corner.x + pattern_reach - 1, corner.y + pattern_reach - 1, 3, 3};
    }

    /// Correlation is blind to contrast, so a faint ripple would do for a vivid stone.
    static bool is_same_dye(const cv::Scalar& a, const cv::Scalar& b) {
        return cv::norm(a - b) < 25 + 0.25 * std::max(cv::norm(a), cv::norm(b));
    }

    [[nodiscard]] std::optional<Pixel> near(Pixel at, double reach) const {
        const auto nearest = std::ranges::min_element(places_, {}, [&](Pixel place) { return cv::norm(place - at); });
        return nearest != places_.end() && cv::norm(*nearest - at) < reach ? std::optional(*nearest) : std::nullopt;
    }

    [[nodiscard]] bool repeats(Pixel from, Pixel step) const {
        const auto found = [&](int steps) { return near(from + step * steps, step_tolerance * cv::norm(step)); };
        return found(-1) || (found(2) && found(3));
    }

    /// The shortest step to another place that repeats, and does not lie along `taken`.
    [[nodiscard]] std::optional<Pixel> shortest_step(Pixel from, Pixel taken) const {
        std::optional<Pixel> shortest;
        for (const Pixel place : places_) {
            const Pixel step = place - from;
            const double length = cv::norm(step);
            if (length > radius_ && std::abs(step.cross(taken)) >= 0.5 * length * cv::norm(taken) &&
                (!shortest || length < cv::norm(*shortest)) && repeats(from, step)) {
                shortest = step;
            }
        }
        return shortest;
    }

    /// Counts the places along a row. False if it breaks off before the edge.
    bool follow(Pixel at, Pixel step, Row& row) const {
        const float margin = 1.6F * radius_;
        const cv::Rect2f inside(margin, margin, frame_.width - 2 * margin, frame_.height - 2 * margin);
        int gap = 0;
        for (std::size_t left = 3 * places_.size(); left > 0 && gap < 3 && inside.contains(at + step); --left) {
            const auto next = near(at + step, step_tolerance * cv::norm(step));
            if (next && gap == 0) {
                step = (step + (*next - at)) / 2;
            }
            at = next.value_or(at + step);
            gap = next ? 0 : gap + 1;
            ++(next ? row.found : row.hidden);
        }
        return gap < 2;
    }

    float radius_;
    cv::Size2f frame_;
    std::vector<Pixel> places_;
};

}  // namespace

void doubt_regular_print(const cv::Mat& picture, std::vector<Opinion>& opinions, const StoneLogit& examine) {
    std::vector<Opinion*> suspects;
    for (Opinion& opinion : opinions) {
        if (opinion.is_stone < beyond_doubt && odds_of(opinion.is_stone) > faint_stone) {
            suspects.push_back(&opinion);
        }
    }
    std::ranges::stable_sort(suspects, std::greater{}, &Opinion::is_stone);
    for (int pattern = 0; pattern < most_patterns && !suspects.empty(); ++pattern) {
        const Opinion* model = suspects.front();
        const LookAlikes alikes(picture, model->stone);
        const float ceiling = alikes.are_regular() ? alikes.usual_logit(examine) + most_above_repeats : -beyond_doubt;
        std::erase_if(suspects, [&](Opinion* suspect) {
            const bool alike = alikes.include(suspect->stone.centre);
            if (alike && suspect->is_stone < ceiling && alikes.run_to_the_edges_through(suspect->stone.centre)) {
                suspect->is_stone -= against_print;
            }
            return alike || suspect == model;
        });
    }
}

}  // namespace molus
