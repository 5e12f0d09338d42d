#include "vision/cards/card_reader.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "calibration/quantile.h"
#include "vision/cards/colour_pairs.h"
#include "vision/cards/outlines.h"
#include "vision/cards/symbols.h"

namespace molus {
namespace {

constexpr double outline_pixels = 1e6;    // Cards are sought in the picture scaled to this.
constexpr double portrait_pixels = 60e3;  // Of the picture of a card that people see.
constexpr std::size_t most_cards_read = 80;

/// One set of quadrilaterals, read as cards.
struct SpreadAttempt {
    CardSpread spread;
    std::vector<Quad> quads;
    std::vector<CardFace> faces;
    bool alike = false;

    [[nodiscard]] std::size_t read() const {
        return std::ranges::count_if(spread.cards, [](const CardReading& card) { return card.card().has_value(); });
    }
};

/// The picture, and by how much it is larger than the one in which the outlines were found.
struct ScaledPicture {
    cv::Mat picture;
    double scale = 1;
};

std::vector<CardFace> faces_in(const ScaledPicture& source, std::span<const Quad> quads,
                               const std::vector<bool>& turned_round, float margin) {
    std::vector<CardFace> faces;
    for (cv::Mat& card : straightened(source.picture, quads, source.scale, face_pixels, margin)) {
        if (turned_round[faces.size()]) {
            cv::flip(card, card, -1);
        }
        faces.push_back(face_of(card));
    }
    return faces;
}

SpreadAttempt read_as_cards(const ScaledPicture& source, const std::vector<Quad>& quads,
                            const std::array<Colour, 4>& colours, ColourSet set) {
    const std::vector<bool> turned_round =
        upside_down(straightened(source.picture, quads, source.scale, face_pixels / 4, 0));
    SpreadAttempt attempt{{}, quads, faces_in(source, quads, turned_round, 0)};
    attempt.alike = look_the_same(attempt.faces);
    attempt.spread.colours = set == ColourSet::known ? colours : printed_set(attempt.faces, colours);
    std::vector<PairReading> pairs = read_pairs(attempt.faces, attempt.spread.colours);
    const auto count_of = [](const std::vector<PairReading>& all) {
        return std::ranges::count_if(all, [](const PairReading& pair) { return pair.colours.has_value(); });
    };
    // What was found may be the inside of a frame that has the colours.
    float margin = 0;
    if (count_of(pairs) < std::ssize(pairs)) {
        constexpr float frame = 0.07F;
        const std::vector<PairReading> framed =
            read_pairs(faces_in(source, quads, turned_round, frame), attempt.spread.colours);
        margin = 2 * count_of(pairs) < count_of(framed) ? frame : 0;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            pairs[i] = pairs[i].colours && margin == 0
                           ? pairs[i]
                           : PairReading{framed[i].colours, framed[i].doubtful || margin == 0};
        }
    }
    const std::vector<SymbolReading> symbols = read_symbols(attempt.faces);
    std::vector<cv::Mat> pictures = straightened(source.picture, quads, source.scale, portrait_pixels, margin);
    for (std::size_t i = 0; i < quads.size(); ++i) {
        if (turned_round[i]) {
            cv::flip(pictures[i], pictures[i], -1);
        }
        attempt.spread.cards.push_back(
            {pictures[i], symbols[i].shape, pairs[i].colours, symbols[i].doubtful || pairs[i].doubtful});
    }
    return attempt;
}

/// Finds regions of the cards' paper that are no whole card, and lie against one or are larger than one. Takes away the
/// cards that they touch, of which a part may be hidden.
bool drop_overlapping(SpreadAttempt& attempt, const Outlines& outlines, const cv::Mat& picture) {
    std::vector<double> areas;
    std::vector<cv::Vec3f> papers;
    for (std::size_t i = 0; i < attempt.quads.size(); ++i) {
        areas.push_back(area_of(attempt.quads[i]));
        const cv::Mat3f& paper = attempt.faces[i].paper;
        papers.push_back(paper(paper.rows / 2, paper.cols / 2));
    }
    const double card_area = *quantile(areas, 0.5);
    const cv::Mat3f colours = opponent_colours(picture);
    cv::Mat1b uncovered(picture.size(), 255);
    for (const Quad& quad : attempt.quads) {
        cv::fillConvexPoly(uncovered, std::vector<cv::Point>(quad.begin(), quad.end()), 0);
    }
    std::vector<bool> touched(attempt.quads.size());
    bool overlapping = false;
    for (const std::vector<cv::Point>& region : outlines.regions) {
        const double size = cv::contourArea(region) / card_area;
        const cv::Rect box = cv::boundingRect(region);
        if (size < 0.3 || size > 6 || (box & cv::Rect(2, 2, picture.cols - 4, picture.rows - 4)) != box) {
            continue;
        }
        cv::Mat1b inside(box.size(), 0);
        cv::fillPoly(inside, std::vector{region}, 255, cv::LINE_8, 0, -box.tl());
        inside &= uncovered(box);
        const cv::Scalar paper(papers[papers.size() / 2]);
        cv::Mat1b like_paper;
        cv::inRange(colours(box), paper - cv::Scalar(30, 14, 14), paper + cv::Scalar(30, 14, 14), like_paper);
        cv::Mat1b pale_print;
        cv::inRange(colours(box), paper - cv::Scalar::all(60), paper + cv::Scalar::all(60), pale_print);
        cv::erode(inside, inside, cv::Mat1b(7, 7, 1));
        const double free = cv::countNonZero(inside);
        // A patch of table between cards may have their colour, but has no print on it.
        if (free < 0.25 * card_area || cv::countNonZero(like_paper & inside) < 0.55 * free ||
            cv::countNonZero(inside & ~pale_print) < 0.02 * free) {
            continue;
        }
        overlapping |= free > 1.4 * card_area;
        for (std::size_t i = 0; i < attempt.quads.size(); ++i) {
            const auto is_close = [&](cv::Point point) {
                return depth_in(attempt.quads[i], point) > -0.04 * std::sqrt(card_area);
            };
            if (std::ranges::count_if(region, is_close) > std::ssize(region) / 10) {
                touched[i] = overlapping = true;
            }
        }
    }
    std::vector<CardReading> clear;
    for (std::size_t i = 0; i < touched.size(); ++i) {
        if (!touched[i]) {
            clear.push_back(attempt.spread.cards[i]);
        }
    }
    attempt.spread.cards = std::move(clear);
    return overlapping;
}

}  // namespace

std::optional<Card> CardReading::card() const {
    return shape.empty() || !colours ? std::nullopt : std::optional(Card{shape, *colours});
}

CardSpread read_cards(const cv::Mat& picture, const std::array<Colour, 4>& colours, ColourSet set) {
    constexpr int least_side = 32;
    const ScaledPicture source{picture,
                               std::max(1.0, std::sqrt(static_cast<double>(picture.total()) / outline_pixels))};
    if (std::min(picture.cols, picture.rows) < least_side * source.scale) {
        return {{}, colours, SpreadFault::no_card};
    }
    cv::Mat small;
    cv::resize(picture, small, {}, 1 / source.scale, 1 / source.scale, cv::INTER_AREA);
    const Outlines outlines = find_outlines(small);
    SpreadAttempt best;
    std::size_t tried = 0;
    for (const std::vector<Quad>& quads : outlines.sets) {
        // A set that adds a few to one that was read well adds parts of cards.
        const bool promising =
            best.read() < 3 || 2 * quads.size() > 3 * best.quads.size() || quads.size() > best.read();
        if (!promising || (tried += quads.size()) > 2 * most_cards_read || quads.size() > most_cards_read) {
            continue;
        }
        SpreadAttempt attempt = read_as_cards(source, quads, colours, set);
        const auto worth = [](const SpreadAttempt& one) {
            return one.alike && one.quads.size() > 2 ? 1.5 : static_cast<double>(one.read());
        };
        if (best.quads.empty() || worth(attempt) > worth(best)) {
            best = std::move(attempt);
        }
    }
    if (best.alike && (best.quads.size() > 2 || best.read() == 0)) {
        return {{}, colours, SpreadFault::backs_up};
    }
    if (std::ranges::none_of(best.spread.cards,
                             [](const CardReading& card) { return card.colours || !card.shape.empty(); }) ||
        (best.read() == 0 && best.quads.size() < 3)) {
        return {{}, colours, SpreadFault::no_card};
    }
    if (drop_overlapping(best, outlines, small)) {
        best.spread.fault = SpreadFault::overlapping;
    }
    return best.spread;
}

}  // namespace molus
