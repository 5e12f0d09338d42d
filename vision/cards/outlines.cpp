#include "vision/cards/outlines.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "calibration/quantile.h"

namespace molus {
namespace {

using Polygon = std::vector<cv::Point>;

constexpr double least_card_share = 0.003;  // Of the picture. Marks on a smaller card are a few pixels wide.
constexpr double least_quad_fill = 0.88;    // Rounded corners and a ragged edge take the rest.
constexpr double like_areas = 2.2;          // Perspective makes the nearest card this much larger than the farthest.
constexpr std::size_t most_regions_paired = 150;

struct FittedQuad {
    Quad corners;
    double area = 0;
    double fill = 0;
    double merit = 0;
};

/// Drops the side of a convex polygon whose neighbours, extended to meet, add the least area, until four are left.
std::optional<Quad> enclosing_quad(const Polygon& hull) {
    std::vector<cv::Point2f> corners(hull.begin(), hull.end());
    while (corners.size() > 4) {
        const std::size_t count = corners.size();
        double least = std::numeric_limits<double>::infinity();
        std::size_t dropped = count;
        cv::Point2f meeting;
        for (std::size_t i = 0; i < count; ++i) {
            const cv::Point2f from = corners[i];
            const cv::Point2f to = corners[(i + 1) % count];
            const cv::Point2f before = from - corners[(i + count - 1) % count];
            const cv::Point2f after = corners[(i + 2) % count] - to;
            const double along = (to - from).cross(after) / before.cross(after);
            const double added = along * std::abs(before.cross(to - from));
            if (along >= 0 && added < least) {
                least = added;
                dropped = i;
                meeting = from + before * along;
            }
        }
        if (dropped == count) {
            return std::nullopt;
        }
        corners[dropped] = meeting;
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>((dropped + 1) % count));
    }
    return corners.size() == 4 ? std::optional(Quad{corners[0], corners[1], corners[2], corners[3]}) : std::nullopt;
}

double width_of(const Quad& quad) {
    return (cv::norm(quad[1] - quad[0]) + cv::norm(quad[2] - quad[3])) / 2;
}

double height_of(const Quad& quad) {
    return (cv::norm(quad[3] - quad[0]) + cv::norm(quad[2] - quad[1])) / 2;
}

/// A rectangle in mild perspective, wholly in the picture.
bool may_be_card(const Quad& quad, cv::Size picture) {
    int at_the_edge = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        const cv::Point2f side = quad[(i + 1) % 4] - quad[i];
        const cv::Point2f next = quad[(i + 2) % 4] - quad[(i + 1) % 4];
        const cv::Point2f opposite = quad[(i + 3) % 4] - quad[(i + 2) % 4];
        if (std::abs(side.dot(next)) > 0.5 * cv::norm(side) * cv::norm(next) ||
            cv::norm(side) > 1.35 * cv::norm(opposite) || cv::norm(side) > 2.8 * cv::norm(next)) {
            return false;
        }
        at_the_edge += cv::Rect2f(2, 2, picture.width - 5, picture.height - 5).contains(quad[i]) ? 0 : 1;
    }
    return at_the_edge < 2;
}

void add_if_quad(const Polygon& points, double area, cv::Size picture, std::vector<FittedQuad>& quads) {
    Polygon hull;
    cv::convexHull(points, hull);
    if (area < least_card_share * picture.area() || area < least_quad_fill * cv::contourArea(hull)) {
        return;
    }
    const std::optional<Quad> quad = enclosing_quad(hull);
    if (quad && area >= least_quad_fill * area_of(*quad) && may_be_card(*quad, picture)) {
        quads.push_back({*quad, area_of(*quad), std::min(area / area_of(*quad), 1.0)});
    }
}

std::vector<Polygon> large_contours(const cv::Mat& mask) {
    std::vector<Polygon> contours;
    cv::findContours(mask, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::erase_if(contours, [&](const Polygon& contour) {
        return cv::contourArea(contour) < least_card_share / 4 * static_cast<double>(mask.total());
    });
    return contours;
}

/// A face that is printed to its edge in two colours is two regions.
void add_pairs(std::span<const Polygon> regions, cv::Size picture, std::vector<FittedQuad>& quads) {
    struct Part {
        Polygon hull;
        cv::Rect reach;
        double area;
    };
    std::vector<Part> parts;
    for (const Polygon& region : regions.first(std::min(regions.size(), most_regions_paired))) {
        Polygon hull;
        cv::convexHull(region, hull);
        const double area = cv::contourArea(hull);
        if (cv::contourArea(region) > 0.7 * area) {
            parts.push_back({hull, cv::boundingRect(hull) + cv::Size(6, 6), area});
        }
    }
    for (std::size_t a = 0; a < parts.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (!(parts[a].reach & parts[b].reach).empty()) {
                Polygon both = parts[a].hull;
                both.insert(both.end(), parts[b].hull.begin(), parts[b].hull.end());
                Polygon hull;
                cv::convexHull(both, hull);
                const double area = parts[a].area + parts[b].area;
                if (std::abs(area / cv::contourArea(hull) - 1) < 0.07) {
                    add_if_quad(hull, std::min(area, cv::contourArea(hull)), picture, quads);
                }
            }
        }
    }
}

/// The edge strength along most of the weakest side.
double edge_support(const Quad& quad, const cv::Mat1f& edges) {
    constexpr int steps = 20;
    double weakest = std::numeric_limits<double>::infinity();
    for (std::size_t side = 0; side < 4; ++side) {
        std::vector<double> strengths;
        for (int step = 2; step <= steps - 2; ++step) {
            const cv::Point point = quad[side] + (quad[(side + 1) % 4] - quad[side]) * step / steps;
            strengths.push_back(edges(std::clamp(point.y, 0, edges.rows - 1), std::clamp(point.x, 0, edges.cols - 1)));
        }
        weakest = std::min(weakest, *quantile(strengths, 0.2));
    }
    return weakest;
}

/// A card's outline lies on edges, is straight, and comes up at many thresholds. Of two such, the outer is the card's.
void rate_quads(std::vector<FittedQuad>& quads, const cv::Mat1f& edges) {
    for (FittedQuad& quad : quads) {
        const auto is_twin = [&](const FittedQuad& other) {
            return std::ranges::all_of(quad.corners, [&](cv::Point2f corner) {
                return std::ranges::any_of(other.corners, [&](cv::Point2f near) {
                    return (near - corner).dot(near - corner) < 0.0016 * quad.area;
                });
            });
        };
        const double support = edge_support(quad.corners, edges);
        quad.merit = std::pow(quad.area, 1.5) * std::pow(std::min(quad.fill, 0.98), 12) * support / (support + 3) *
                     std::pow(std::ranges::count_if(quads, is_twin), 0.1);
    }
}

/// The best of those within a range of areas that lie apart from each other, in reading order.
std::vector<Quad> quads_apart(std::span<const FittedQuad> best_first, double largest) {
    std::vector<Quad> kept;
    for (const FittedQuad& quad : best_first) {
        const auto overlaps = [&](const Quad& other) {
            return depth_in(other, centre_of(quad.corners)) > -0.2 * std::sqrt(quad.area);
        };
        if (quad.area <= largest && quad.area * like_areas >= largest && std::ranges::none_of(kept, overlaps)) {
            kept.push_back(quad.corners);
        }
    }
    std::ranges::sort(kept, {}, [](const Quad& quad) { return centre_of(quad).y; });
    for (auto row = kept.begin(); row != kept.end();) {
        const double lowest = centre_of(*row).y + std::sqrt(area_of(*row)) / 2;
        const auto end = std::find_if(row, kept.end(), [&](const Quad& quad) { return centre_of(quad).y > lowest; });
        std::ranges::sort(row, end, {}, [](const Quad& quad) { return centre_of(quad).x; });
        row = end;
    }
    return kept;
}

/// Whether the later set has the same quadrilaterals, and no parts of them in their place.
bool only_adds_to(std::span<const Quad> earlier, std::span<const Quad> later) {
    return std::ranges::all_of(earlier, [&](const Quad& quad) {
        return std::ranges::any_of(later, [&](const Quad& other) {
            return depth_in(other, centre_of(quad)) > 0 && area_of(other) > 0.62 * area_of(quad);
        });
    });
}

std::vector<std::vector<Quad>> sets_by_size(std::vector<FittedQuad> quads) {
    std::vector<double> areas(quads.size());
    std::ranges::transform(quads, areas.begin(), &FittedQuad::area);
    std::ranges::sort(areas, std::greater{});
    std::ranges::sort(quads, std::greater{}, &FittedQuad::merit);
    std::vector<std::vector<Quad>> sets;
    double next = std::numeric_limits<double>::infinity();
    for (const double area : areas) {
        if (area < next) {
            next = area / 1.15;
            std::vector<Quad> set = quads_apart(quads, area);
            // The range is then centred, so that its usual members have their best outlines to choose from.
            if (std::vector<Quad> centred = quads_apart(quads, std::sqrt(like_areas) * usual_area(set));
                centred.size() >= set.size()) {
                set = std::move(centred);
            }
            if (sets.empty() || set.size() > sets.back().size()) {
                if (!sets.empty() && only_adds_to(sets.back(), set)) {
                    sets.pop_back();
                }
                sets.push_back(std::move(set));
            }
        }
    }
    return sets;
}

/// Starts at the top left, of a card that stands upright or else of one that lies on its side. With neither, as for
/// square cards, the side that is nearest the top of the picture comes first.
Quad from_top_left(Quad quad, std::optional<bool> upright) {
    const bool is_level = std::abs(quad[1].x - quad[0].x) > std::abs(quad[1].y - quad[0].y);
    if (upright ? (height_of(quad) > width_of(quad)) != *upright : !is_level) {
        std::rotate(quad.begin(), quad.begin() + 1, quad.end());
    }
    if (quad[0].y + quad[1].y > quad[2].y + quad[3].y) {
        std::rotate(quad.begin(), quad.begin() + 2, quad.end());
    }
    return quad;
}

}  // namespace

cv::Mat3f opponent_colours(const cv::Mat& picture) {
    cv::Mat colours;
    picture.convertTo(colours, CV_32F);
    cv::transform(colours, colours, cv::Matx33f(0.114F, 0.587F, 0.299F, -0.16F, -0.84F, 1, 1, -0.66F, -0.34F));
    return colours;
}

cv::Mat1f edge_strength(const cv::Mat3f& colours) {
    cv::Mat across;
    cv::Mat down;
    cv::Sobel(colours, across, CV_32F, 1, 0, 3, 1.0 / 8);
    cv::Sobel(colours, down, CV_32F, 0, 1, 3, 1.0 / 8);
    cv::multiply(across, across, across);
    cv::accumulateSquare(down, across);
    cv::Mat1f strength;
    cv::transform(across, strength, cv::Matx13f(1, 1, 1));
    cv::sqrt(strength, strength);
    return strength;
}

double area_of(const Quad& quad) {
    return cv::contourArea(quad);
}

double aspect_of(const Quad& quad) {
    return std::max(height_of(quad) / width_of(quad), width_of(quad) / height_of(quad));
}

double usual_area(std::span<const Quad> quads) {
    std::vector<double> areas(quads.size());
    std::ranges::transform(quads, areas.begin(), area_of);
    return quantile(areas, 0.5).value_or(0);
}

cv::Point2f centre_of(const Quad& quad) {
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
}

double depth_in(const Quad& quad, cv::Point2f point) {
    return cv::pointPolygonTest(quad, point, true);
}

std::vector<std::vector<Quad>> find_outlines(const cv::Mat& picture) {
    cv::Mat smooth;
    cv::GaussianBlur(picture, smooth, {5, 5}, 0.9);
    const cv::Mat3f colours = opponent_colours(smooth);
    const cv::Mat1f edges = edge_strength(colours);
    std::vector<FittedQuad> quads;
    const auto add_quads = [&](const std::vector<Polygon>& contours) {
        for (const Polygon& contour : contours) {
            add_if_quad(contour, cv::contourArea(contour), picture.size(), quads);
        }
    };
    // No one threshold suits every card and table, so many are tried and the best contours kept.
    for (const double level : {1.8, 3.0, 5.0, 8.0, 13.0, 21.0}) {
        const std::vector<Polygon> regions = large_contours(edges < level);
        add_quads(regions);
        add_pairs(regions, picture.size(), quads);
    }
    std::array<cv::Mat, 3> channels;
    cv::split(colours, channels.data());
    for (const cv::Mat& channel : channels) {
        double low = 0;
        double high = 0;
        cv::minMaxLoc(channel, &low, &high);
        constexpr int levels = 9;
        for (int level = 1; level < levels; ++level) {
            add_quads(large_contours(channel > std::lerp(low, high, static_cast<double>(level) / levels)));
        }
    }
    rate_quads(quads, edges);
    return sets_by_size(std::move(quads));
}

std::vector<cv::Mat> straightened(const cv::Mat& picture, std::span<const Quad> cards, double scale, double pixels,
                                  float margin) {
    std::vector<double> aspects;
    std::size_t standing = 0;
    for (const Quad& card : cards) {
        const Quad quad = from_top_left(card, true);
        aspects.push_back(aspect_of(quad));
        standing += std::abs(quad[3].y - quad[0].y) > std::abs(quad[3].x - quad[0].x) ? 1 : 0;
    }
    const auto upright = *quantile(aspects, 0.5) < 1.15 ? std::nullopt : std::optional(2 * standing >= cards.size());
    std::ranges::transform(cards, aspects.begin(), [&](const Quad& card) {
        return height_of(from_top_left(card, upright)) / width_of(from_top_left(card, upright));
    });
    const double aspect = *quantile(aspects, 0.5);
    const cv::Size size(cvRound(std::sqrt(pixels / aspect)), cvRound(std::sqrt(pixels * aspect)));
    std::vector<cv::Mat> faces;
    for (const Quad& card : cards) {
        Quad from = from_top_left(card, upright);
        for (cv::Point2f& corner : from) {
            corner = (corner + cv::Point2f(0.5F, 0.5F)) * scale - cv::Point2f(0.5F, 0.5F);
        }
        // Warping does not average, so it keeps the picture's resolution and resizing does the rest.
        const cv::Size fine = size * std::clamp(cvRound(std::sqrt(area_of(from) / pixels)), 1, 4);
        const cv::Point2f low = cv::Point2f(fine) * (margin / (1 + 2 * margin));
        const cv::Point2f high = cv::Point2f(fine) - low - cv::Point2f(1, 1);
        const Quad to{low, {high.x, low.y}, high, {low.x, high.y}};
        cv::Mat face;
        cv::warpPerspective(picture, face, cv::getPerspectiveTransform(from.data(), to.data()), fine, cv::INTER_LINEAR,
                            cv::BORDER_REPLICATE);
        cv::resize(face, faces.emplace_back(), size, 0, 0, cv::INTER_AREA);
    }
    return faces;
}

}  // namespace molus
