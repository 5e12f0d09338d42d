#include "datasets/simulator/textiles.h"

#include <opencv2/imgproc.hpp>
#include <vector>

namespace molus::simulator {
namespace {

/// A closed curve in a motif of radius 1.
struct Stroke {
    std::vector<Vec> outline;
    cv::Scalar dye;
    bool filled = true;
};

using Motif = std::vector<Stroke>;

/// A disc with lobes: by their number and depth it is a dot, a berry, a blossom or a star.
std::vector<Vec> lobed(Random& random, float radius) {
    const auto lobes = static_cast<float>(random.whole(3, 9));
    const float depth = random.chance(0.3F) ? 0 : random.scale(0.05F, 0.45F);
    const float uneven = random.chance(0.4F) ? 0 : random.between(0, 0.15F);
    const float phase = random.angle();
    std::vector<Vec> outline;
    for (int corner = 0; corner < 40; ++corner) {
        const float bearing = 2 * pi * static_cast<float>(corner) / 40;
        const float swell = depth * (2 * std::abs(std::sin(bearing * lobes / 2)) - 1.3F) +
                            uneven * (std::sin(2 * bearing + phase) + std::sin(3 * bearing - phase));
        outline.push_back(direction(bearing, 0) * (radius * (1 + swell)));
    }
    return outline;
}

/// Leaves, petals or beads round the middle.
void add_wreath(Random& random, Motif& motif, const cv::Scalar& dye) {
    const int count = random.whole(1, 12);
    const float reach = random.between(0.5F, 1.7F);
    const float size = std::min(random.scale(0.12F, 0.7F), 3.5F * reach / static_cast<float>(count));
    const float width = random.between(0.35F, 1);
    const float loose = random.chance(0.5F) ? 0 : random.between(0, 0.5F);
    const bool filled = random.chance(0.8F);
    for (int i = 0; i < count; ++i) {
        const float bearing = 2 * pi * static_cast<float>(i) / static_cast<float>(count) + random.around(loose);
        const Vec middle = direction(bearing, 0) * reach + random.flat_offset(loose);
        Stroke leaf{{}, dye, filled};
        for (int corner = 0; corner < 12; ++corner) {
            const Vec rim = direction(pi * static_cast<float>(corner) / 6, 0) * Vec{size, size * width, 0};
            leaf.outline.push_back(middle + turned(rim, bearing));
        }
        motif.push_back(leaf);
    }
}

Motif random_motif(Random& random, std::span<const cv::Scalar> dyes) {
    Motif motif;
    for (int left = random.weighted({3, 4, 2}); left > 0; --left) {
        add_wreath(random, motif, random.pick(dyes));
    }
    float radius = motif.empty() || random.chance(0.6F) ? 1 : 0.4F;
    for (int left = random.whole(1, 3); left > 0; --left) {
        motif.push_back({lobed(random, radius), random.pick(dyes) * random.between(0.8F, 1.15F)});
        if (random.chance(0.25F)) {
            motif.push_back({motif.back().outline, random.pick(dyes) * random.between(0.3F, 1.2F), false});
        }
        radius *= random.between(0.25F, 0.8F);
    }
    return motif;
}

void stamp_motif(cv::Mat& canvas, const Motif& motif, Vec at, float radius, float yaw) {
    constexpr int fraction_bits = 4;
    const float cosine = std::cos(yaw) * radius;
    const float sine = std::sin(yaw) * radius;
    std::vector<std::vector<cv::Point>> curve(1);
    for (const Stroke& stroke : motif) {
        curve[0].clear();
        for (const Vec corner : stroke.outline) {
            const Vec placed = (at + turned(corner, cosine, sine)) * (1U << fraction_bits);
            curve[0].emplace_back(cvRound(placed.x), cvRound(placed.y));
        }
        if (stroke.filled) {
            cv::fillPoly(canvas, curve, stroke.dye, cv::LINE_8, fraction_bits);
        } else {
            cv::polylines(canvas, curve, true, stroke.dye, 1, cv::LINE_8, fraction_bits);
        }
    }
}

}  // namespace

void print_motifs(Random& random, cv::Mat& canvas, std::span<const cv::Scalar> dyes, float texels) {
    const float radius = std::max(random.scale(0.45F, 1.8F) * texels, 2.5F);
    const float step = radius * random.scale(2.2F, 5.5F);
    const float loose = random.chance(0.4F) ? 0 : random.between(0.1F, 0.5F);
    const float stagger = random.chance(0.5F) ? 0 : 0.5F;
    std::vector<Motif> motifs(random.whole(1, 5));
    std::ranges::generate(motifs, [&] { return random_motif(random, dyes); });
    const int count = cvCeil(static_cast<float>(canvas.cols) / step) + 1;
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            const Vec cell{static_cast<float>(column) + stagger * static_cast<float>(row % 2), static_cast<float>(row),
                           0};
            const Motif& motif = loose > 0 ? random.pick(motifs) : motifs[(row + column) % motifs.size()];
            const Vec at = (cell + random.flat_offset(loose)) * step;
            const float size = radius * (1 + random.around(loose));
            stamp_motif(canvas, motif, at, size, loose > 0 ? random.angle() : 0);
        }
    }
    cv::GaussianBlur(canvas, canvas, {5, 5}, random.between(0.5F, 0.9F));
}

Image redyed_cloth(Random& random, const cv::Mat& photograph, cv::Size size, float width) {
    cv::Mat piece;
    const double zoom = static_cast<double>(width) / photograph.cols;
    cv::resize(photograph, piece, {}, zoom, zoom, zoom < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    // Lightness keeps or changes its sign, and hue turns about the grey axis.
    const float contrast = random.scale(0.6F, 1.7F) * (random.chance(0.35F) ? -1.F : 1.F);
    const float vividness = random.scale(0.6F, 2.2F);
    const float turn = random.angle();
    const cv::Matx33f to_grey = cv::Matx33f::all(1.F / 3);
    const cv::Matx33f quarter_turn = cv::Matx33f(0, -1, 1, 1, 0, -1, -1, 1, 0) * (1 / std::sqrt(3.F));
    const cv::Matx33f dye =
        cv::Matx33f::diag(pixel(grey(contrast) + random.offset(0.35F))) * to_grey +
        ((cv::Matx33f::eye() - to_grey) * std::cos(turn) + quarter_turn * std::sin(turn)) * vividness;
    const Rgb ground =
        power(hsv(random.between(0, 360), random.scale(0.05F, 0.7F), random.between(0.3F, 0.85F)), 1 / 2.2F);
    const cv::Scalar own = cv::mean(piece);
    const cv::Vec3f shift = pixel(ground * 255) - dye * cv::Vec3f(cv::Vec3d(own[0], own[1], own[2]));
    cv::Mat mapping;
    cv::hconcat(dye, shift, mapping);
    cv::transform(piece, piece, mapping);
    const auto side = static_cast<float>(piece.cols);
    const cv::Matx23f place(1, 0, random.between(0, side), 0, 1, random.between(0, side));
    cv::Mat cut;
    cv::warpAffine(piece, cut, place, size, cv::INTER_NEAREST | cv::WARP_INVERSE_MAP, cv::BORDER_REFLECT);
    return Image(linear(cut) * 0.9);
}

void rumple(Random& random, Table& table) {
    const float reach = random.scale(3, 12) * table.texels;
    const cv::Mat1f folds = noise(random, table.colour.size(), {reach * 2, reach}, 2);
    const float bend = reach * random.scale(0.02F, 0.25F);
    const float shade = random.scale(0.03F, 0.4F);
    const Image flat = table.colour.clone();
    paint(table.colour, [&](int x, int y) {
        const float fold = folds(y, x);
        return sample(flat, static_cast<float>(x) + bend * fold / 2, static_cast<float>(y) + bend * fold) *
               std::max(1 + shade * fold, 0.2F);
    });
}

}  // namespace molus::simulator
