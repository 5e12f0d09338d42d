#include "vision/cards/card_reader.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "vision/cards/colour_pairs.h"
#include "vision/cards/outlines.h"
#include "vision/cards/overlaps.h"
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
    bool alike = false;

    [[nodiscard]] std::size_t read() const {
        return std::ranges::count_if(spread.cards, [](const CardReading& card) { return card.card().has_value(); });
    }
    /// Half of a card can pass for a card, so size counts too.
    [[nodiscard]] double worth() const {
        const double count = alike && quads.size() > 2 ? 1.5 : static_cast<double>(read());
        return count * std::pow(usual_area(quads), 0.5);
    }
};

/// The picture, and by how much it is larger than the one in which the outlines were found.
struct ScaledPicture {
    cv::Mat picture;
    double scale = 1;
};

std::vector<CardFace> faces_of(std::vector<cv::Mat> cards, const std::vector<bool>& turned_round) {
    std::vector<CardFace> faces;
    for (cv::Mat& card : cards) {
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
    const auto faces_with = [&](float margin) {
        return faces_of(straightened(source.picture, quads, source.scale, face_pixels, margin), turned_round);
    };
    const std::vector<CardFace> faces = faces_with(0);
    SpreadAttempt attempt{{}, quads};
    attempt.alike = look_the_same(faces);
    attempt.spread.colours = set == ColourSet::known ? colours : printed_set(faces, colours);
    std::vector<PairReading> pairs = read_pairs(faces, attempt.spread.colours);
    // What was found may be the inside of a frame that has the colours.
    constexpr float frame = 0.07F;
    const std::vector<PairReading> framed = read_pairs(faces_with(frame), attempt.spread.colours);
    std::size_t frames = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (framed[i].colours && (!pairs[i].colours || (framed[i].area > 5 * pairs[i].area && pairs.size() > 3))) {
            pairs[i] = {framed[i].colours, true};
            ++frames;
        }
    }
    const float margin = 2 * frames > pairs.size() ? frame : 0;
    const std::vector<SymbolReading> symbols = read_symbols(faces);
    std::vector<cv::Mat> pictures = straightened(source.picture, quads, source.scale, portrait_pixels, margin);
    for (std::size_t i = 0; i < quads.size(); ++i) {
        if (turned_round[i]) {
            cv::flip(pictures[i], pictures[i], -1);
        }
        attempt.spread.cards.push_back({pictures[i], symbols[i].shape, pairs[i].colours,
                                        symbols[i].doubtful || pairs[i].doubtful || quads.size() < 3});
    }
    return attempt;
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
    SpreadAttempt best;
    std::size_t tried = 0;
    for (const std::vector<Quad>& quads : find_outlines(small)) {
        // Once most of a set has been read for sure, outlines of half the size are halves of its cards.
        const auto sure = std::ranges::count_if(best.spread.cards,
                                                [](const CardReading& card) { return card.card() && !card.doubtful; });
        const bool is_settled =
            sure >= 3 && 2 * sure >= std::ssize(best.quads) && 2 * quads.size() <= 5 * best.quads.size();
        const bool promising = !is_settled || usual_area(quads) > 0.65 * usual_area(best.quads);
        if (!promising || (tried += quads.size()) > 2 * most_cards_read || quads.size() > most_cards_read) {
            continue;
        }
        SpreadAttempt attempt = read_as_cards(source, quads, colours, set);
        if (best.quads.empty() || attempt.worth() > best.worth()) {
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
    std::vector<bool> read(best.quads.size());
    std::transform(best.spread.cards.begin(), best.spread.cards.end(), read.begin(),
                   [](const CardReading& card) { return card.card().has_value(); });
    const Overlaps overlaps = find_overlaps(small, best.quads, read);
    CardSpread spread{{}, best.spread.colours, overlaps.any ? std::optional(SpreadFault::overlapping) : std::nullopt};
    for (std::size_t i = 0; i < best.quads.size(); ++i) {
        if (!overlaps.touched[i]) {
            spread.cards.push_back(best.spread.cards[i]);
        }
    }
    return spread;
}

void join_spreads(CardSpread& earlier, const CardSpread& later) {
    const std::size_t old_cards = earlier.cards.size();
    const std::array<Colour, 4> before = std::exchange(earlier.colours, later.colours);
    earlier.cards.insert(earlier.cards.end(), later.cards.begin(), later.cards.end());
    if (old_cards == 0) {
        return;
    }
    // The print that cards share is found pixel by pixel, so all need one size.
    const cv::Mat& model = earlier.cards.front().picture;
    const cv::Size size = cv::Size2d(model.size()) * std::sqrt(face_pixels / static_cast<double>(model.total()));
    std::vector<cv::Mat> pictures;
    for (const CardReading& card : earlier.cards) {
        cv::resize(card.picture, pictures.emplace_back(), size, 0, 0, cv::INTER_AREA);
    }
    const std::vector<CardFace> faces = faces_of(pictures, upside_down(pictures));
    earlier.colours = printed_set(faces, before);
    const std::vector<PairReading> pairs = read_pairs(faces, earlier.colours);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (earlier.colours != (i < old_cards ? before : later.colours)) {
            earlier.cards[i].colours = pairs[i].colours;
            earlier.cards[i].doubtful = earlier.cards[i].doubtful || pairs[i].doubtful;
        }
    }
}

}  // namespace molus
