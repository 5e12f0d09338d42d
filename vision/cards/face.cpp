#include "vision/cards/face.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "calibration/quantile.h"
#include "vision/cards/outlines.h"

namespace molus {
namespace {

constexpr double same_paper = 22;  // Levels between two pixels of one colour.

struct PaperSample {
    cv::Vec6f terms;
    cv::Vec3f colour;
};

cv::Vec6f quadratic_terms(cv::Point pixel, cv::Size size) {
    const float x = 2.F * pixel.x / size.width - 1;
    const float y = 2.F * pixel.y / size.height - 1;
    return {1, x, y, x * x, x * y, y * y};
}

/// A quadratic surface through the samples of the commonest colour, which follows shading and glare. Takes those
/// samples away.
cv::Mat3f fit_paper(std::vector<PaperSample>& samples, cv::Size size) {
    cv::Matx<float, 3, 6> surface;
    const auto fits = [&](const PaperSample& sample) {
        return cv::norm(surface * sample.terms - sample.colour, cv::NORM_L2SQR) < same_paper * same_paper;
    };
    cv::Matx<float, 3, 6> best;
    std::ptrdiff_t most = 0;
    for (std::size_t i = 0; i < samples.size(); i += 7) {
        for (int channel = 0; channel < 3; ++channel) {
            surface(channel, 0) = samples[i].colour[channel];
        }
        if (const std::ptrdiff_t count = std::ranges::count_if(samples, fits); count > most) {
            most = count;
            best = surface;
        }
    }
    surface = best;
    for (int round = 0; round < 5; ++round) {
        cv::Matx66f normal = cv::Matx66f::diag({0.01F, 0.3F, 0.3F, 0.3F, 0.3F, 0.3F});
        cv::Matx<float, 6, 3> moments;
        for (const PaperSample& sample : samples) {
            if (fits(sample)) {
                normal += sample.terms * sample.terms.t();
                moments += sample.terms * sample.colour.t();
            }
        }
        surface = normal.solve(moments, cv::DECOMP_CHOLESKY).t();
    }
    std::erase_if(samples, fits);
    cv::Mat3f paper(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            paper(y, x) = surface * quadratic_terms({x, y}, size);
        }
    }
    return paper;
}

cv::Mat1f colour_distance(const cv::Mat3f& a, const cv::Mat3f& b) {
    const cv::Mat difference = a - b;
    cv::Mat1f distance;
    cv::transform(difference.mul(difference), distance, cv::Matx13f(1, 1, 1));
    cv::sqrt(distance, distance);
    return distance;
}

/// Without its mean, and of length one.
cv::Mat normalised(const cv::Mat& values) {
    const cv::Mat centred = values - cv::mean(values);
    return centred / (cv::norm(centred) + 1e-6);
}

}  // namespace

CardFace face_of(const cv::Mat& card) {
    CardFace face;
    face.picture = card;
    face.colours = opponent_colours(card);
    cv::GaussianBlur(face.colours, face.colours, {3, 3}, 0.6);
    face.edges = edge_strength(face.colours);
    std::vector<PaperSample> samples;
    for (int y = card.rows / 6; y < card.rows * 5 / 6; y += 4) {
        for (int x = card.cols / 10; x < card.cols * 9 / 10; x += 4) {
            samples.push_back({quadratic_terms({x, y}, card.size()), face.colours(y, x)});
        }
    }
    face.paper = fit_paper(samples, card.size());
    face.ink = colour_distance(face.colours, face.paper);
    face.panel_ink = colour_distance(face.colours, fit_paper(samples, card.size()));
    return face;
}

std::vector<bool> upside_down(const std::vector<cv::Mat>& cards) {
    // What a half turn changes in each card's edges. Its sign tells which way up the card is.
    std::vector<cv::Mat> asymmetries;
    for (const cv::Mat& card : cards) {
        cv::Mat edges;
        cv::resize(edge_strength(opponent_colours(card)), edges, {8, 12}, 0, 0, cv::INTER_AREA);
        cv::sqrt(edges, edges);
        edges.rowRange(3, 9).colRange(1, 7) = 0;  // The symbol, which differs.
        cv::Mat turned_edges;
        cv::flip(edges, turned_edges, -1);
        asymmetries.push_back(edges - turned_edges);
    }
    cv::Mat shared = asymmetries.front().clone();
    for (const cv::Mat& asymmetry : asymmetries) {
        shared += asymmetry * (shared.dot(asymmetry) < 0 ? -1 : 1);
    }
    std::vector<bool> turned_round;
    turned_round.reserve(cards.size());
    for (const cv::Mat& asymmetry : asymmetries) {
        turned_round.push_back(normalised(shared).dot(normalised(asymmetry)) < -0.5);
    }
    if (2 * std::count(turned_round.begin(), turned_round.end(), true) > std::ssize(cards)) {
        turned_round.flip();
    }
    return turned_round;
}

bool look_the_same(const std::vector<CardFace>& faces) {
    const auto coarse = [](const CardFace& face) {
        const cv::Size size = face.colours.size();
        const cv::Rect inside(size.width / 10, size.height / 10, size.width * 8 / 10, size.height * 8 / 10);
        cv::Mat print;
        cv::resize(cv::Mat(face.colours - face.paper)(inside), print, {9, 12}, 0, 0, cv::INTER_AREA);
        return print;
    };
    std::vector<double> differences;
    for (std::size_t i = 1; i < faces.size(); ++i) {
        const cv::Mat a = coarse(faces[i - 1]);
        const cv::Mat b = coarse(faces[i]);
        cv::Mat turned_b;
        cv::flip(b, turned_b, -1);
        constexpr double noise = 60;  // So that blank cards are alike too.
        differences.push_back(std::min(cv::norm(a, b), cv::norm(a, turned_b)) / (cv::norm(a) + cv::norm(b) + noise));
    }
    return !differences.empty() && *quantile(differences, 0.7) < 0.17;
}

}  // namespace molus
