#include "vision/cards/colour_pairs.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "calibration/naming.h"
#include "calibration/quantile.h"

namespace molus {
namespace {

constexpr std::uint8_t unnamed = 255;
constexpr double least_patch = 18;  // Pixels of even colour: a third of a small mark.
constexpr float paper_noise = 26;   // Levels.

/// Gives each pixel the index of a name, through a table of 32 levels a channel that is filled as it is used.
class PixelNamer {
public:
    explicit PixelNamer(std::span<const Colour> names) : names_(names), table_(1U << 15U, -1) {}

    std::uint8_t operator()(const cv::Vec3b& bgr) {
        int& known = table_[(bgr[0] / 8 * 32 + bgr[1] / 8) * 32 + bgr[2] / 8];
        if (known < 0) {
            const auto level = [&](int channel) { return static_cast<float>(bgr[channel] | 7U) / 255 - 0.014F; };
            known = name_of(oklab_of({level(2), level(1), level(0)}));
        }
        return known;
    }

private:
    [[nodiscard]] int name_of(Oklab shade) const {
        const bool neutral = std::hypot(shade.green_red, shade.blue_yellow) < 0.055;
        std::pair<double, int> best{5.5, unnamed};
        for (int i = 0; i < std::ssize(names_); ++i) {
            if (neutral == (names_[i] == Colour::white || names_[i] == Colour::grey || names_[i] == Colour::black)) {
                best = std::min(best, {naming_cost(shade, names_[i]), i});
            }
        }
        return best.second;
    }

    std::span<const Colour> names_;
    std::vector<int> table_;
};

/// Pale paper is taken for white, which discounts the lamp.
cv::Mat3b white_balanced(const CardFace& face) {
    cv::Scalar paper = cv::mean(face.picture, face.ink < paper_noise);
    const auto [low, high] = std::minmax({paper[0], paper[1], paper[2]});
    cv::Mat3b balanced = face.picture.clone();
    if (low > 90 && low > 0.6 * high) {
        cv::multiply(face.picture, cv::Scalar(235 / paper[0], 235 / paper[1], 235 / paper[2]), balanced);
    }
    return balanced;
}

struct NamedFace {
    cv::Mat3b picture;
    cv::Mat1b names;
};

struct ColourPatch {
    std::size_t name = 0;
    double area = 0;
    Oklab shade;
};

/// Largest first. Edges count for little, since two colours blend into a third there.
std::vector<ColourPatch> patches_in(const CardFace& face, const NamedFace& named, std::size_t names) {
    std::vector<cv::Vec4d> sums(names);
    const int margin = 5;
    for (int y = margin; y < named.names.rows - margin; ++y) {
        for (int x = margin; x < named.names.cols - margin; ++x) {
            if (named.names(y, x) != unnamed) {
                const cv::Vec3b bgr = named.picture(y, x);
                const double spread = std::max({bgr[0], bgr[1], bgr[2]}) - std::min({bgr[0], bgr[1], bgr[2]});
                const double weight = std::clamp(spread / 110, 0.3, 1.0) / (1 + std::pow(face.edges(y, x) / 22, 2));
                sums[named.names(y, x)] += cv::Vec4d(bgr[0], bgr[1], bgr[2], 1) * weight;
            }
        }
    }
    std::vector<ColourPatch> patches;
    for (std::size_t name = 0; name < names; ++name) {
        const cv::Vec4f mean = sums[name] / (255 * sums[name][3] + 1e-9);
        patches.push_back({name, sums[name][3], oklab_of({mean[2], mean[1], mean[0]})});
    }
    std::ranges::sort(patches, std::greater{}, &ColourPatch::area);
    return patches;
}

/// For each name, where nearly every card has it: a frame, a logo or the paper.
std::vector<cv::Mat1b> shared_print(const std::vector<NamedFace>& faces, std::size_t names) {
    std::vector<cv::Mat1b> shared;
    for (std::size_t name = 0; name < names; ++name) {
        cv::Mat1f count(faces.front().names.size(), 0);
        for (const NamedFace& face : faces) {
            cv::Mat near;
            cv::dilate(face.names == static_cast<double>(name), near, cv::Mat1b(11, 11, 1));
            cv::add(count, 1, count, near);
        }
        cv::dilate(count > std::max(3.5, 0.8 * static_cast<double>(faces.size())), shared.emplace_back(),
                   cv::Mat1b(5, 5, 1));
    }
    return shared;
}

/// Ornaments in a colour may lie elsewhere on each card. They show in that nearly every card has some of it.
void discount_common_area(std::vector<std::vector<ColourPatch>>& cards) {
    constexpr std::size_t fewest_cards = 7;  // Of fewer, all may well have one colour.
    for (std::size_t name = 0; cards.size() >= fewest_cards && name < cards.front().size(); ++name) {
        const auto area_on = [&](std::vector<ColourPatch>& card) -> double& {
            return std::ranges::find(card, name, &ColourPatch::name)->area;
        };
        std::vector<double> areas(cards.size());
        std::ranges::transform(cards, areas.begin(), area_on);
        const double common = *quantile(areas, 0.1);
        for (std::vector<ColourPatch>& card : cards) {
            area_on(card) = std::max(area_on(card) - 1.5 * common, 0.15 * area_on(card));
            std::ranges::sort(card, std::greater{}, &ColourPatch::area);
        }
    }
}

std::vector<std::vector<ColourPatch>> patches_of_cards(const std::vector<CardFace>& faces,
                                                       std::span<const Colour> names) {
    PixelNamer namer(names);
    std::vector<NamedFace> named;
    std::vector<int> papers(unnamed + 1);
    bool vivid = true;
    for (const CardFace& face : faces) {
        NamedFace& one = named.emplace_back(NamedFace{white_balanced(face), cv::Mat1b(face.picture.size())});
        std::transform(one.picture.begin(), one.picture.end(), one.names.begin(), std::ref(namer));
        const cv::Scalar paper = cv::mean(one.picture, face.ink < paper_noise);
        vivid = vivid && std::max({paper[0], paper[1], paper[2]}) - std::min({paper[0], paper[1], paper[2]}) > 80;
        ++papers[namer(cv::Vec3d(paper[0], paper[1], paper[2]))];
    }
    // Paper whose colour changes from card to card is one of the card's colours. Of a few cards, any vivid paper is.
    const bool paper_tells =
        faces.size() < 4 ? vivid
                         : std::count_if(papers.begin(), papers.end() - 1, [](int count) { return count > 0; }) > 1 &&
                               std::ranges::max(papers) < 0.8 * static_cast<double>(faces.size());
    std::vector<NamedFace> print = named;
    for (std::size_t i = 0; i < faces.size() && !paper_tells; ++i) {
        print[i].names = cv::Mat1b(named[i].names | (faces[i].ink <= paper_noise));
    }
    const std::vector<cv::Mat1b> shared = shared_print(print, names.size());
    std::vector<std::vector<ColourPatch>> cards;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        NamedFace own{print[i].picture, print[i].names.clone()};
        for (std::size_t name = 0; name < names.size(); ++name) {
            own.names.setTo(unnamed, shared[name] & (print[i].names == static_cast<double>(name)));
        }
        std::vector<ColourPatch> patches = patches_in(faces[i], own, names.size());
        // A third colour is what is left of the shared print, where this card's lies a little off.
        const auto trim = std::max_element(patches.begin(), patches.begin() + 3, [&](const auto& a, const auto& b) {
            return cv::countNonZero(shared[a.name]) < cv::countNonZero(shared[b.name]);
        });
        if (patches[2].area > 0.4 * patches[1].area && patches[2].area > 4 * least_patch &&
            cv::countNonZero(shared[trim->name]) > trim->area) {
            trim->area = 0.5 * patches[2].area;
            std::ranges::sort(patches, std::greater{}, &ColourPatch::area);
        }
        // Among a few cards, all may have one of their colours in common, and that may be the paper's.
        for (const NamedFace& more : {print[i], named[i]}) {
            if (patches[1].area < least_patch && faces.size() < 12) {
                patches = patches_in(faces[i], more, names.size());
            }
        }
        cards.push_back(std::move(patches));
    }
    discount_common_area(cards);
    return cards;
}

bool shows_a_pair(const std::vector<ColourPatch>& patches) {
    return patches[1].area >= least_patch && patches[2].area < 0.65 * patches[1].area;
}

std::vector<Oklab> shades_of_pairs(const std::vector<std::vector<ColourPatch>>& cards) {
    std::vector<Oklab> shades;
    for (const std::vector<ColourPatch>& patches : cards) {
        if (shows_a_pair(patches)) {
            shades.insert(shades.end(), {patches[0].shade, patches[1].shade});
        }
    }
    return shades;
}

}  // namespace

std::vector<PairReading> read_pairs(const std::vector<CardFace>& faces, const std::array<Colour, 4>& set) {
    const std::vector<std::vector<ColourPatch>> cards = patches_of_cards(faces, set);
    const std::vector<Colour> names = name_shades(shades_of_pairs(cards), set, Naming::possible);
    std::vector<PairReading> pairs(cards.size());
    auto name = names.begin();
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (shows_a_pair(cards[i])) {
            std::array<Colour, 2> pair{name[0], name[1]};
            name += 2;
            pairs[i].area = cards[i][1].area;
            pairs[i].doubtful = pair != std::array{set[cards[i][0].name], set[cards[i][1].name]} ||
                                cards[i][2].area > 0.3 * cards[i][1].area;
            std::ranges::sort(pair, {}, [&](Colour colour) { return std::ranges::find(set, colour); });
            pairs[i].colours = pair[0] == pair[1] ? std::nullopt : std::optional(pair);
        }
    }
    return pairs;
}

std::array<Colour, 4> printed_set(const std::vector<CardFace>& faces, const std::array<Colour, 4>& expected) {
    constexpr std::array hues{Colour::red,  Colour::orange, Colour::yellow, Colour::green,
                              Colour::blue, Colour::purple, Colour::pink};
    const std::vector<Oklab> shades = shades_of_pairs(patches_of_cards(faces, hues));
    const auto cost_of = [&](const std::array<Colour, 4>& set) {
        double cost = 0;
        for (const Oklab shade : shades) {
            cost += std::min({naming_cost(shade, set[0]), naming_cost(shade, set[1]), naming_cost(shade, set[2]),
                              naming_cost(shade, set[3])});
        }
        return cost / static_cast<double>(shades.size());
    };
    constexpr double clearly = 0.4;  // Nats a shade, of which about a quarter have any one name.
    const auto guessed = guess_names(shades);
    return guessed && cost_of(*guessed) + clearly < cost_of(expected) ? *guessed : expected;
}

}  // namespace molus
