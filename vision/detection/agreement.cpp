#include "vision/detection/agreement.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

namespace molus {
namespace {

// In nats, at their fullest. Their sizes start from a logistic regression on rendered tables.
constexpr float for_kin = 2.6F;
constexpr float for_a_neighbour = 1.6F;
constexpr float against_an_outsider = 1.8F;

constexpr float shading_radii = 3.3F;  // Between centres. Stones this near shade and hide each other.

/// Only a clear opinion votes in full: clutter gives many lukewarm ones.
float vote_of(const Opinion& opinion) {
    return odds_of(0.7F * (opinion.is_stone - 3.5F)) * odds_of(2 * opinion.is_stone);
}

float likeness(float radius, float other, float tolerance) {
    const float misfit = std::log(radius / other) / tolerance;
    return std::exp(-misfit * misfit / 2);
}

/// On a plane, a stone's size in the picture is a linear function of its place in the picture.
class SizeField {
public:
    SizeField(const std::vector<Opinion>& opinions, float radius) : radius_(radius), terms_(radius, 0, 0) {
        float votes = 1e-3F;
        for (const Opinion& opinion : opinions) {
            const float vote = vote_of(opinion) * likeness(opinion.stone.radius, radius, 0.2F);
            middle_ += opinion.stone.centre * vote;
            votes += vote;
        }
        middle_ /= votes;
        for (const float tolerance : {0.25F, 0.15F, 0.12F}) {
            refit(opinions, tolerance);
        }
    }

    [[nodiscard]] float at(Pixel pixel) const { return std::clamp(terms_.dot(basis(pixel)), radius_ / 2, radius_ * 2); }

private:
    [[nodiscard]] cv::Vec3f basis(Pixel pixel) const {
        const Pixel off = (pixel - middle_) / (10 * radius_);
        return {1, off.x, off.y};
    }

    void refit(const std::vector<Opinion>& opinions, float tolerance) {
        // With few stones, the field stays level and at the given radius.
        cv::Matx33f moments = cv::Matx33f::diag({0.3F, 1, 1});
        cv::Vec3f sums(0.3F * radius_, 0, 0);
        for (const Opinion& opinion : opinions) {
            const Stone& stone = opinion.stone;
            const float vote = vote_of(opinion) * likeness(stone.radius, at(stone.centre), tolerance);
            moments += basis(stone.centre) * basis(stone.centre).t() * vote;
            sums += basis(stone.centre) * (vote * stone.radius);
        }
        terms_ = moments.solve(sums, cv::DECOMP_LU);
    }

    float radius_;
    Pixel middle_;
    cv::Vec3f terms_;
};

/// The distance that an offset in the picture spans on the table, in pixels of the unshortened axis.
float unsquashed(Pixel off, Squash squash) {
    const float angle = std::atan2(squash.along_diagonal, squash.along_x) / 2;
    const Pixel axis(std::cos(angle), std::sin(angle));
    const float stretch = std::exp(std::hypot(squash.along_x, squash.along_diagonal));
    return std::hypot(off.dot(axis), static_cast<float>(axis.cross(off)) * stretch);
}

}  // namespace

float resemblance_of(const Stone& a, const Stone& b) {
    const cv::Vec3f off(a.tint.red - b.tint.red, a.tint.green - b.tint.green, a.tint.blue - b.tint.blue);
    return likeness(a.radius, b.radius, 0.12F) * std::exp(-off.dot(off) / 0.025F);
}

float spacing_of(const Stone& stone, const Stone& surer) {
    return unsquashed(stone.centre - surer.centre, surer.squash) / (stone.radius + surer.radius);
}

float plainness_of(const Stone& stone) {
    return odds_of(2 * (static_cast<float>(logit_of(std::min(stone.confidence, 0.9999F))) - 4));
}

SharedRadius shared_radius(const std::vector<Opinion>& opinions) {
    SharedRadius best;
    for (const Opinion& candidate : opinions) {
        float support = 0;
        float sum = 0;
        for (const Opinion& other : opinions) {
            // In a few pixels, any dot can look like a stone.
            const float detail = std::pow(std::min(other.stone.radius / 14, 1.F), 1.5F);
            const float vote = detail * vote_of(other) * likeness(candidate.stone.radius, other.stone.radius, 0.15F);
            support += vote;
            sum += vote * other.stone.radius;
        }
        if (candidate.is_stone > -2 && support > best.support) {
            best = {sum / support, support};
        }
    }
    return best;
}

void doubt_misfits(std::vector<Opinion>& opinions, float radius) {
    const SizeField sizes(opinions, radius);
    for (Opinion& opinion : opinions) {
        // The diamond may come from another mould than the rest.
        const float allowed = 0.12F + 0.14F * odds_of(opinion.is_colourless);
        const float misfit = std::abs(std::log(opinion.stone.radius / sizes.at(opinion.stone.centre)));
        const float excess = std::max(misfit - allowed, 0.F) / 0.1F;
        opinion.is_stone -= excess * (1 + excess / 2);
    }
}

void weigh_kinship(std::vector<Opinion>& opinions) {
    const std::vector<Stone> sure = without_overlaps(opinions, 0.6F);
    for (Opinion& opinion : opinions) {
        const Stone& stone = opinion.stone;
        float kin = 0;
        float plain = 0;
        float neighbour = 0;
        for (const Stone& other : sure) {
            const double apart = cv::norm(other.centre - stone.centre) / other.radius;
            if (apart > 1) {
                const float weight = std::pow(other.confidence, 4.F);
                kin += weight * (1 - other.colourless) * resemblance_of(stone, other);
                plain += plainness_of(other);
                neighbour = std::max(neighbour, apart < shading_radii ? weight : 0);
            }
        }
        const float evidence =
            for_kin * kin / (kin + 1) + for_a_neighbour * neighbour - against_an_outsider * plain / (plain + 3);
        opinion.is_stone += evidence * odds_of(-opinion.is_colourless);
    }
}

void weigh_rival_diamonds(std::vector<Opinion>& opinions) {
    constexpr float strongest_rivals = 30;
    const std::vector<Stone> stones = without_overlaps(opinions, 0.2F);
    for (Opinion& opinion : opinions) {
        float rivals = 0;
        for (const Stone& other : stones) {
            if (cv::norm(other.centre - opinion.stone.centre) > other.radius) {
                const float diamond = other.confidence * other.colourless;
                rivals += diamond / (1.001F - diamond);
            }
        }
        const float colourless = odds_of(opinion.is_colourless);
        opinion.is_stone += std::log(1 - colourless + colourless / (1 + std::min(rivals, strongest_rivals)));
    }
}

void drop_overlapped(std::vector<Opinion>& opinions, float faintest) {
    std::ranges::stable_sort(opinions, std::greater{}, &Opinion::is_stone);
    std::vector<Opinion> kept;
    for (const Opinion& opinion : opinions) {
        const auto overlaps = [&](const Opinion& other) { return spacing_of(opinion.stone, other.stone) < 0.66F; };
        if (odds_of(opinion.is_stone) >= faintest && std::ranges::none_of(kept, overlaps)) {
            kept.push_back(opinion);
        }
    }
    opinions = std::move(kept);
}

std::vector<Stone> without_overlaps(std::vector<Opinion> opinions, float faintest) {
    drop_overlapped(opinions, faintest);
    std::vector<Stone> stones(opinions.size());
    std::ranges::transform(opinions, stones.begin(), stone_from);
    return stones;
}

}  // namespace molus
