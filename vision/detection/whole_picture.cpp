#include "vision/detection/whole_picture.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

#include "vision/detection/agreement.h"
#include "vision/detection/cast.h"
#include "vision/detection/rarity.h"

namespace molus {
namespace {

constexpr float faintest_witness = 0.007F;  // Even a place that is no stone tells what the table is like.
constexpr float likely_stone = 0.75F;       // The confidence from which a place is no part of the table.
constexpr float nearby_radii = 6;
constexpr float far_of_diagonal = 1.F / 3;  // Look-alikes so far apart are more often a pattern than a set.
constexpr float strongest_rivals = 30;      // In odds. More would lose a second diamond that is fairly clear.

/// What the other places of a picture say of one. Each is a count, weighted by how well a place suits it.
struct Company {
    float kin = 0;     ///< Likely stones that look like it.
    float throng = 0;  ///< Doubtful places, far off, that look like it.
    float nearby = 0;  ///< Clear stones near it.
    float plain = 0;   ///< Stones that nobody could doubt.
    float in_way = 0;  ///< Surer stones that leave it too little room, as a stone does its own shadow.
    float places = 1;
};

Company company_of(const Stone& stone, const std::vector<Stone>& places, cv::Size picture) {
    const float far = far_of_diagonal * static_cast<float>(std::hypot(picture.width, picture.height));
    Company company;
    for (const Stone& other : places) {
        const auto apart = static_cast<float>(cv::norm(other.centre - stone.centre));
        if (apart > 0) {
            const float alike = resemblance_of(stone, other) * (1 - other.colourless);
            const float clear = odds_of(1.5F * (static_cast<float>(logit_of(std::min(other.confidence, 0.9999F))) - 2));
            company.kin += alike * other.confidence * other.confidence;
            company.throng += alike * (1 - other.confidence) * std::pow(std::min(apart / far, 1.F), 2.F);
            company.nearby += clear * std::exp(-std::pow(apart / (nearby_radii * other.radius), 2.F));
            company.plain += plainness_of(other);
            if (other.confidence > stone.confidence) {
                company.in_way += clear * std::clamp((0.9F - spacing_of(stone, other)) / 0.1F, 0.F, 1.F);
            }
            ++company.places;
        }
    }
    return company;
}

/// From 0 towards 1, and a half at `half`.
float saturated(float count, float half = 1) {
    return count / (count + half);
}

float log_chance(float logit) {
    return std::min(logit, 0.F) - std::log1p(std::exp(-std::abs(logit)));
}

// The two sums below are in nats. docs/training.md says where their weights are from.

float as_coloured(const Opinion& opinion, const Company& company, const Rarity& rarity) {
    const float looks = opinion.is_stone + log_chance(-opinion.is_colourless);
    return 0.75F * looks + 4.5F * saturated(company.kin) + 2.8F * saturated(company.nearby) + 0.55F * rarity.overall -
           1.8F * std::log1p(company.throng) - 2.5F * saturated(company.plain, 3) - 3 * company.in_way - 3;
}

float as_diamond(const Opinion& opinion, const Company& company, const Rarity& rarity) {
    return 0.9F * opinion.is_stone + 2.2F * log_chance(opinion.is_colourless) + 0.5F * rarity.of_rarest +
           1.8F * saturated(company.plain) - 3.8F * saturated(company.kin) - 0.6F * std::log(company.places) - 1.5F;
}

/// White stones that burn out look colourless. But a set has one diamond, so it has no twins.
void doubt_twin_diamonds(const cv::Mat& picture, std::vector<Opinion>& opinions) {
    constexpr double twin_levels = 25;  // Of 255, between the faces of two stones.
    constexpr float against_twins = 4;  // Nats for each e-fold of them.
    std::vector<Stone> stones;
    std::vector<cv::Scalar> faces;
    for (const Opinion& opinion : opinions) {
        stones.push_back(stone_from(opinion));
        faces.push_back(cv::mean(pixels_in_disc(picture, opinion.stone.centre, 0.65F * opinion.stone.radius)));
    }
    for (std::size_t i = 0; i < stones.size(); ++i) {
        float twins = 0;
        for (std::size_t j = 0; j < stones.size(); ++j) {
            const auto alike = static_cast<float>(std::exp(-std::pow(cv::norm(faces[i] - faces[j]) / twin_levels, 2)));
            twins += i == j ? 0 : alike * plainness_of(stones[j]) * stones[j].colourless;
        }
        opinions[i].is_colourless -= against_twins * std::log1p(twins);
    }
}

}  // namespace

void weigh_in_whole_picture(const cv::Mat& picture, std::vector<Opinion>& opinions) {
    drop_overlapped(opinions, faintest_witness);
    doubt_twin_diamonds(picture, opinions);
    std::vector<Stone> places(opinions.size());
    std::ranges::transform(opinions, places.begin(), stone_from);
    const auto doubtful =
        std::ranges::find_if(places, [](const Stone& place) { return place.confidence < likely_stone; });
    const TableColours table(picture, {places.begin(), doubtful});

    std::vector<double> coloured;
    std::vector<double> diamond;
    double all_diamonds = 0;
    for (const Opinion& opinion : opinions) {
        const Company company = company_of(opinion.stone, places, picture.size());
        const Rarity rarity = table.rarity_of(opinion.stone);
        coloured.push_back(std::exp(double{as_coloured(opinion, company, rarity)}));
        diamond.push_back(std::exp(double{as_diamond(opinion, company, rarity)}));
        all_diamonds += diamond.back();
    }
    for (std::size_t i = 0; i < opinions.size(); ++i) {
        // What is plainly a stone stays one. Which of several is the diamond is for the palette to say.
        const double rivals =
            std::min<double>(all_diamonds - diamond[i], strongest_rivals) * (1 - plainness_of(places[i]));
        opinions[i].is_stone = static_cast<float>(std::log(coloured[i] + diamond[i] / (1 + rivals)));
    }
}

}  // namespace molus
