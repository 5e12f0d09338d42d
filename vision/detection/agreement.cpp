#include "vision/detection/agreement.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

namespace molus {
namespace {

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
    const std::vector<Stone> sure = without_overlaps(opinions, 0.7F);
    for (Opinion& opinion : opinions) {
        const Stone& stone = opinion.stone;
        float kin = 0;
        float company = 0;
        for (const Stone& other : sure) {
            if (cv::norm(other.centre - stone.centre) < other.radius) {
                continue;
            }
            const float weight = std::pow(other.confidence, 4.F) * (1 - other.colourless);
            const cv::Vec3f off(stone.tint.red - other.tint.red, stone.tint.green - other.tint.green,
                                stone.tint.blue - other.tint.blue);
            kin += weight * likeness(stone.radius, other.radius, 0.12F) * std::exp(-off.dot(off) / 0.025F);
            company += weight;
        }
        const float evidence = 2.7F * kin / (kin + 1) - company / (company + 6);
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

std::vector<Stone> without_overlaps(std::vector<Opinion> opinions, float faintest) {
    std::ranges::stable_sort(opinions, std::greater{}, &Opinion::is_stone);
    std::vector<Stone> stones;
    for (const Opinion& opinion : opinions) {
        const Stone stone = stone_from(opinion);
        const auto overlaps = [&](const Stone& other) {
            return unsquashed(stone.centre - other.centre, other.squash) < 0.66F * (stone.radius + other.radius);
        };
        if (stone.confidence >= faintest && std::ranges::none_of(stones, overlaps)) {
            stones.push_back(stone);
        }
    }
    return stones;
}

}  // namespace molus
