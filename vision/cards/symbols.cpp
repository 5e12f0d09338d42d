#include "vision/cards/symbols.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <opencv2/imgproc.hpp>
#include <set>

#include "calibration/quantile.h"
#include "vision/cards/marks.h"
#include "vision/cards/outlines.h"

namespace molus {
namespace {

constexpr double like_pitches = 0.17;  // In the logarithm. A row of four read as three or five is 0.22 off.

/// One reading of one card by one way of segmenting it.
struct SymbolGuess {
    MarkGrid grid;
    int method = 0;
    double merit = 0;
};

using SymbolGuesses = std::vector<SymbolGuess>;

/// Masks in which the marks may be set. Their number and order are the same for every card.
std::vector<cv::Mat1b> print_masks(const CardFace& face) {
    const cv::Size size = face.ink.size();
    const cv::Rect middle(size.width / 6, size.height / 4, size.width * 2 / 3, size.height / 2);
    std::vector<cv::Mat1b> masks;
    const auto add = [&](const cv::Mat1f& map, std::initializer_list<double> shares) {
        cv::Mat1f coarse;
        cv::resize(map(middle), coarse, {}, 0.5, 0.5, cv::INTER_NEAREST);
        const std::vector<double> values(coarse.begin(), coarse.end());
        const double low = *quantile(values, 0.1);
        const double range = *quantile(values, 0.98) - low;
        for (const double share : shares) {
            constexpr double noise = 5;
            masks.emplace_back(map > low + std::max(share * range, noise));
        }
    };
    std::array<cv::Mat, 3> channels;
    cv::split(face.picture, channels.data());
    cv::Mat1f whiteness;
    cv::Mat1f darkness;
    cv::Mat(cv::min(cv::min(channels[0], channels[1]), channels[2])).convertTo(whiteness, CV_32F);
    cv::Mat(cv::max(cv::max(channels[0], channels[1]), channels[2])).convertTo(darkness, CV_32F, -1, 255);
    add(face.ink, {0.12, 0.25, 0.42, 0.62, 0.8});
    add(face.panel_ink, {0.2, 0.45});
    add(whiteness, {0.7});
    add(darkness, {0.7});
    add(255 - darkness - whiteness, {0.4});
    add(face.edges, {0.2, 0.45});
    return masks;
}

/// The mask as it is, with highlights filled in, and with outlines filled in; and then what the outlines enclose.
std::array<cv::Mat1b, 4> fillings_of(const cv::Mat1b& mask) {
    std::array<cv::Mat1b, 4> filled{mask, mask.clone(), mask.clone(), cv::Mat1b(mask.size(), 0)};
    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> nesting;
    cv::findContours(mask, contours, nesting, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    for (std::size_t i = 0; i < contours.size(); ++i) {
        const double share = cv::contourArea(contours[i]) / face_pixels;
        const std::vector<std::vector<cv::Point>> hole{contours[i]};
        if (nesting[i][3] >= 0 && share < 0.22) {
            cv::fillPoly(filled[2], hole, 255);
            cv::fillPoly(filled[share < 0.0015 ? 1 : 3], hole, 255);
        }
    }
    filled[3].setTo(0, mask);
    return filled;
}

bool fills_its_box(const Shape& shape) {
    const std::vector<std::string> rows = rows_of(shape);
    return shape.size() == rows.size() * rows.front().size();
}

/// How much a grid looks like a symbol on this card alone.
double symbol_merit(const MarkGrid& grid, const cv::Mat1d& summed_ink) {
    const cv::Rect card(0, 0, summed_ink.cols - 1, summed_ink.rows - 1);
    const auto ink_at = [&](cv::Point2f centre) {
        const cv::Point2f half = cv::Point2f(grid.pitch) * 0.42F;
        const cv::Rect box = cv::Rect(cv::Point(centre - half), cv::Point(centre + half)) & card;
        return (summed_ink(box.br()) + summed_ink(box.tl()) - summed_ink(box.y, box.br().x) -
                summed_ink(box.br().y, box.x)) /
               std::max(box.area(), 1);
    };
    const auto count = static_cast<double>(grid.centres.size());
    double ink = 0;
    std::vector<double> inks;
    double beside = 0;
    cv::Point2f middle;
    for (const cv::Point2f centre : grid.centres) {
        ink += inks.emplace_back(ink_at(centre)) / count;
        middle += centre / count;
        for (const Cell side : sides) {
            const cv::Point2f next = centre + cv::Point2f(side.x * grid.pitch.width, side.y * grid.pitch.height);
            const auto is_there = [&](cv::Point2f other) { return cv::norm(other - next) < grid.pitch.width / 2; };
            const bool near_edge = !(card + cv::Point(14, 20) - cv::Size(28, 40)).contains(next);
            beside = near_edge || std::ranges::any_of(grid.centres, is_there) ? beside : std::max(beside, ink_at(next));
        }
    }
    const double off_centre = std::hypot(middle.x / card.width - 0.5, middle.y / card.height - 0.5);
    // As much ink in an empty cell means that a mark was missed, or that these are the empty cells.
    const double alone = std::clamp(1.5 - beside / (ink + 1), 0.4, 1.0);
    // Marks are alike, but for one that may be the diamond. Several faint ones are empty cells.
    std::ranges::sort(inks);
    const double alike = std::clamp(inks[1] / (0.45 * inks[inks.size() * 3 / 4] + 1), 0.3, 1.0);
    // A symbol of more than eight stones would take most of a game to build.
    const double size = count <= 8 ? count - 1 : 3;
    return grid.fit * size * alone * alike * std::sqrt(ink * std::sqrt(grid.pitch.area())) *
           std::exp(-std::pow(off_centre / 0.3, 4));
}

SymbolGuesses guesses_for(const CardFace& face) {
    cv::Mat1d summed_ink;
    cv::integral(face.ink, summed_ink, CV_64F);
    SymbolGuesses guesses;
    int method = 0;
    const auto add = [&](const std::vector<MarkGrid>& grids) {
        for (const MarkGrid& grid : grids) {
            guesses.push_back({grid, method, symbol_merit(grid, summed_ink)});
        }
        ++method;
    };
    const cv::Mat cross = cv::getStructuringElement(cv::MORPH_CROSS, {3, 3});
    const cv::Mat disc = cv::getStructuringElement(cv::MORPH_ELLIPSE, {5, 5});
    for (const cv::Mat1b& mask : print_masks(face)) {
        const std::array<cv::Mat1b, 4> fillings = fillings_of(mask);
        add(grids_of_blobs(fillings[3], 0));
        add(grids_of_tiles(fillings[3]));
        for (const cv::Mat1b& filled : std::span(fillings).first(3)) {
            add(grids_of_tiles(filled));
            // Erosion parts marks that touch or that lines join. Outlines without their filling don't survive it.
            cv::Mat1b eroded = filled.clone();
            for (const int radius : {0, 1, 2, 3, 5}) {
                if (radius > 0) {
                    cv::erode(eroded, eroded, radius == 2 ? cv::Mat() : radius == 5 ? disc : cross);
                }
                add(grids_of_blobs(eroded, radius));
            }
        }
    }
    return guesses;
}

bool has_pitch(const MarkGrid& grid, cv::Size2f pitch) {
    const std::vector<std::string> rows = rows_of(grid.shape);
    const auto near = [](float a, float b, std::size_t cells) {
        return std::abs(std::log(a / b)) < (cells > 2 ? 1 : 1.5) * like_pitches;
    };
    return near(grid.pitch.width, pitch.width, rows.front().size()) &&
           near(grid.pitch.height, pitch.height, rows.size());
}

struct MethodRating {
    double trust = 0;
    double other_pitches = 0;  ///< The share of cards that it reads at another pitch.
    cv::Size2f pitch;
};

/// Titles, ornaments and empty grids give the same shape on every card, and mostly a full rectangle.
MethodRating rate_method(const std::vector<SymbolGuesses>& cards, int method) {
    const auto worth = [](const SymbolGuess* guess) {
        return guess->merit * (fills_its_box(guess->grid.shape) ? 0.25 : 1);
    };
    std::vector<const SymbolGuess*> best;
    std::vector<double> widths;
    std::vector<double> heights;
    for (const SymbolGuesses& guesses : cards) {
        const SymbolGuess* own = nullptr;
        for (const SymbolGuess& guess : guesses) {
            own = guess.method == method && !guess.grid.parted && (own == nullptr || worth(&guess) > worth(own))
                      ? &guess
                      : own;
        }
        if (own != nullptr) {
            best.push_back(own);
            widths.push_back(own->grid.pitch.width);
            heights.push_back(own->grid.pitch.height);
        }
    }
    if (best.empty()) {
        return {};
    }
    MethodRating rating{0, 0, cv::Size2d(*quantile(widths, 0.5), *quantile(heights, 0.5))};
    std::map<Shape, int> seen;
    for (const SymbolGuess* guess : best) {
        if (has_pitch(guess->grid, rating.pitch)) {
            rating.trust +=
                worth(guess) / std::max(1, ++seen[guess->grid.shape] - (fills_its_box(guess->grid.shape) ? 0 : 2));
        } else {
            rating.other_pitches += fills_its_box(guess->grid.shape) ? 0 : 1 / static_cast<double>(cards.size());
        }
    }
    return rating;
}

double other_pitch_odds(const MethodRating& rating, const MarkGrid& grid) {
    const double stretch = std::abs(std::log(grid.pitch.aspectRatio() / rating.pitch.aspectRatio()));
    const double scale = std::abs(std::log(grid.pitch.area() / rating.pitch.area())) / 2;
    return stretch > like_pitches || scale > 0.55 || (grid.joined && fills_its_box(grid.shape))
               ? 0
               : std::min(0.25 + 4 * rating.other_pitches, 0.8);
}

/// Whether each centre of `part` is one of `whole`.
bool lies_within(const MarkGrid& part, const MarkGrid& whole) {
    return std::ranges::all_of(part.centres, [&](cv::Point2f centre) {
        return std::ranges::any_of(whole.centres,
                                   [&](cv::Point2f other) { return cv::norm(other - centre) < whole.pitch.width / 3; });
    });
}

/// A mark apart from the rest is an ornament or a colour sample, unless it lies where symbols do.
void drop_ornaments(std::vector<SymbolGuesses>& cards, cv::Size card) {
    std::vector<cv::Point2f> centres;
    for (const SymbolGuesses& guesses : cards) {
        const auto merit = [](const SymbolGuess& guess) { return guess.grid.parted ? 0 : guess.merit; };
        if (!guesses.empty()) {
            const MarkGrid& grid = std::ranges::max_element(guesses, {}, merit)->grid;
            centres.insert(centres.end(), grid.centres.begin(), grid.centres.end());
        }
    }
    const cv::Rect middle(card.width / 6, card.height / 3, card.width * 2 / 3, card.height / 3);
    const cv::Rect field = (cv::boundingRect(centres) + cv::Point(-4, -4) + cv::Size(8, 8)) | middle;
    for (SymbolGuesses& guesses : cards) {
        std::erase_if(guesses, [&](const SymbolGuess& guess) {
            return guess.grid.parted &&
                   !std::ranges::all_of(guess.grid.centres, [&](cv::Point2f centre) { return field.contains(centre); });
        });
        // What is left is the whole symbol, and its parts no longer vie with it.
        SymbolGuesses wholes;
        std::ranges::copy_if(guesses, std::back_inserter(wholes),
                             [](const SymbolGuess& guess) { return guess.grid.parted && guess.grid.fit > 0.8; });
        std::erase_if(guesses, [&](const SymbolGuess& guess) {
            return !guess.grid.parted && std::ranges::any_of(wholes, [&](const SymbolGuess& whole) {
                return whole.method == guess.method && lies_within(guess.grid, whole.grid);
            });
        });
    }
}

SymbolReading vote_on(const SymbolGuesses& guesses, const std::map<int, double>& trust) {
    struct Tally {
        const MarkGrid* grid = nullptr;
        double best = 0;
        double votes = 0;
        [[nodiscard]] double score() const { return best * std::pow(votes, 0.27); }
    };
    std::map<Shape, Tally> by_shape;
    for (const SymbolGuess& guess : guesses) {
        Tally& tally = by_shape[guess.grid.shape];
        tally.votes += std::pow(trust.at(guess.method), 2);
        if (const double merit = guess.merit * std::sqrt(trust.at(guess.method)); merit >= tally.best) {
            tally = {&guess.grid, merit, tally.votes};
        }
    }
    if (by_shape.empty()) {
        return {};
    }
    const Tally& winner =
        std::ranges::max_element(by_shape, {}, [](const auto& one) { return one.second.score(); })->second;
    double rival = 0;
    bool outvoted = false;
    for (const auto& [shape, tally] : by_shape) {
        outvoted |= tally.votes > winner.votes && shape.size() > 2;
        rival =
            lies_within(*tally.grid, *winner.grid) && (&tally == &winner || shape.size() < winner.grid->shape.size())
                ? rival
                : std::max(rival, tally.score() / winner.score());
    }
    // Two marks are more often a pair of colour samples than a symbol.
    if (rival > 0.9 || winner.grid->shape.size() < 3) {
        return {};
    }
    return {winner.grid->shape, rival > 0.6 || outvoted || winner.grid->parted || winner.votes < 1};
}

}  // namespace

std::vector<SymbolReading> read_symbols(const std::vector<CardFace>& faces) {
    std::vector<SymbolGuesses> cards;
    std::map<int, double> trust;
    for (const CardFace& face : faces) {
        for (const SymbolGuess& guess : cards.emplace_back(guesses_for(face))) {
            trust[guess.method] = 0;
        }
    }
    MethodRating best;
    for (auto& [method, value] : trust) {
        const MethodRating rating = rate_method(cards, method);
        value = rating.trust;
        best = rating.trust > best.trust ? rating : best;
    }
    if (best.trust <= 0) {
        return std::vector<SymbolReading>(faces.size());
    }
    for (auto& [method, value] : trust) {
        value /= best.trust;
    }
    const double usual_merit = best.trust / static_cast<double>(faces.size());
    for (SymbolGuesses& guesses : cards) {
        std::erase_if(guesses, [&](const SymbolGuess& guess) {
            return trust[guess.method] < 0.35 || guess.merit < 0.15 * usual_merit;
        });
        // Some artwork draws a small symbol larger, so another pitch is only less likely.
        for (SymbolGuess& guess : guesses) {
            guess.merit *= has_pitch(guess.grid, best.pitch) ? 1 : other_pitch_odds(best, guess.grid);
        }
        std::erase_if(guesses, [](const SymbolGuess& guess) { return guess.merit <= 0; });
    }
    drop_ornaments(cards, faces.front().ink.size());
    std::vector<SymbolReading> symbols;
    symbols.reserve(cards.size());
    for (const SymbolGuesses& guesses : cards) {
        symbols.push_back(vote_on(guesses, trust));
    }
    return symbols;
}

}  // namespace molus
