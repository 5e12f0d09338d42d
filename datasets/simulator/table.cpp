#include "datasets/simulator/table.h"

#include <array>

#include "calibration/contours.h"
#include "datasets/simulator/textiles.h"

namespace molus::simulator {
namespace {

Rgb cloth_colour(Random& random) {
    switch (random.weighted({4, 4, 1})) {
        case 0:
            return hsv(random.chance(0.6F) ? random.between(20, 60) : random.between(0, 360), random.between(0, 0.25F),
                       random.between(0.55F, 0.95F));
        case 1:
            return hsv(random.between(0, 360), random.between(0.2F, 0.85F), random.between(0.25F, 0.9F));
        default:
            return hsv(random.between(0, 360), random.between(0, 0.4F), random.between(0.1F, 0.4F));
    }
}

/// Paints one pattern on a table. Sizes are in stone radii.
class TablePainter {
public:
    TablePainter(Random& random, Table& table) : random_(random), image_(table.colour), texels_(table.texels) {}

    void wood() {
        const float hue = random_.between(16, 42);
        const float saturation = random_.between(0.1F, 0.72F);
        const float value = random_.chance(0.65F) ? random_.between(0.65F, 0.95F) : random_.between(0.22F, 0.65F);
        const Rgb early = hsv(hue, saturation, value);
        const Rgb late = mix(early, hsv(hue - 9, saturation + 0.25F, value * 0.55F), random_.between(0.2F, 1));
        cv::Mat1f rings = field(random_.scale(10, 50), random_.scale(2, 8), 3) * random_.scale(0.3F, 4);
        const cv::Mat1f fibres = field(random_.scale(1, 12), 0.16F, 2) * random_.scale(0.03F, 0.3F) +
                                 field(40, random_.scale(1, 6), 2) * random_.scale(0.03F, 0.3F);
        const float spacing = random_.scale(0.25F, 2.5F) * texels_;
        const float plank = random_.chance(0.4F) ? random_.scale(4, 16) * texels_ : 1e6F;
        const float seam = random_.between(0.3F, 1);
        const cv::Point2f knot = anywhere();
        const float knot_size = random_.chance(0.4F) ? random_.scale(0.4F, 2) * texels_ : 0.01F;
        paint(image_, [&](int x, int y) {
            const auto across = static_cast<float>(y);
            const float board = std::floor(across / plank);
            const cv::Point2f off((static_cast<float>(x) - knot.x) * 0.7F, across - knot.y);
            const float near_knot = 1 / (1 + off.dot(off) / (knot_size * knot_size));
            const float ring = across / spacing + rings(y, x) + board * 0.37F + 4 * near_knot;
            const float age = ring - std::floor(ring);
            const float dark = age < 0.8F ? age * age * age * 1.95F : (1 - age) * 5;
            const float joint = board > 0 && across - board * plank < 1.5F ? seam : 1;
            return mix(early, late, dark) * ((1 + fibres(y, x)) * (1 - 0.75F * near_knot * near_knot) * joint *
                                             (1 - 0.07F * static_cast<float>(static_cast<int>(board) * 7 % 5)));
        });
    }

    void marble() {
        const bool pale = random_.chance(0.75F);
        const Rgb ground = hsv(random_.between(0, 240), random_.between(0, 0.15F),
                               pale ? random_.between(0.7F, 0.95F) : random_.between(0.12F, 0.5F));
        const Rgb vein =
            hsv(random_.between(15, 50), random_.between(0, 0.4F), pale ? random_.between(0.2F, 0.6F) : 0.8F);
        const float size = random_.scale(3, 16);
        const cv::Mat1f flow = field(size * 1.6F, size, 6);
        const cv::Mat1f clouds = field(size * 0.5F, size * 0.5F, 5);
        const float sharpness = random_.scale(8, 60);
        const float cloudiness = random_.between(0.05F, 0.5F);
        paint(image_, [&](int x, int y) {
            const float line = 1 / (1 + std::abs(std::abs(flow(y, x)) - 0.3F) * sharpness);
            return mix(ground, vein, saturate(line * (0.6F + clouds(y, x)) + cloudiness * (clouds(y, x) + 0.3F)));
        });
    }

    void granite() {
        const Rgb ground = cloth_colour(random_);
        const Rgb dark = ground * random_.scale(0.04F, 0.5F);
        const Rgb light = mix(ground, grey(0.8F), random_.between(0.1F, 1));
        const float size = random_.scale(0.15F, 1.1F);
        const cv::Mat1f first = field(size, size, 3);
        const cv::Mat1f second = field(size, size, 2);
        paint(image_, [&](int x, int y) {
            return mix(mix(ground, light, smoothstep(0.2F, 0.5F, second(y, x))), dark,
                       smoothstep(0.2F, 0.5F, first(y, x)));
        });
    }

    void plain() { image_.setTo(scalar(cloth_colour(random_))); }

    /// Stripes, or checks where two sets of them cross.
    void bands(bool crossed) {
        const Rgb ground = cloth_colour(random_);
        const Rgb dye = cloth_colour(random_) * 0.8F;
        const float period = random_.scale(0.8F, 12) * texels_;
        const float bias = random_.chance(0.6F) ? 0 : random_.around(0.8F);
        const float overtone = random_.chance(0.7F) ? 0 : random_.between(0.5F, 1.5F);
        std::vector<float> band(image_.cols);
        for (int i = 0; i < image_.cols; ++i) {
            const float phase = 2 * pi * static_cast<float>(i) / period;
            band[i] = saturate(0.5F + (std::sin(phase) + overtone * std::cos(phase * 4) + bias) * period / 8);
        }
        paint(image_, [&](int x, int y) { return mix(ground, dye, crossed ? (band[x] + band[y]) / 2 : band[x]); });
    }

    void dots() {
        plain();
        const float radius = random_.scale(0.2F, 2) * texels_;
        const float step = radius * random_.between(2.6F, 7);
        const bool motley = random_.chance(0.4F);
        const Rgb dye = cloth_colour(random_);
        const int count = static_cast<int>(static_cast<float>(image_.cols) / step) + 2;
        draw([&](cv::Mat& canvas) {
            for (int i = 0; i < count * count; ++i) {
                const int row = i / count;
                const cv::Point2f at(static_cast<float>(i % count) + 0.5F * static_cast<float>(row % 2),
                                     static_cast<float>(row));
                cv::circle(canvas, at * step * 16, cvRound(radius * 16), ink(motley ? cloth_colour(random_) : dye),
                           cv::FILLED, cv::LINE_AA, 4);
            }
        });
    }

    void floral() {
        plain();
        const float size = random_.scale(0.5F, 3) * texels_;
        const std::array dyes{cloth_colour(random_), cloth_colour(random_), cloth_colour(random_)};
        draw([&](cv::Mat& canvas) {
            for (int left = how_many(size * random_.between(2.5F, 5)); left > 0; --left) {
                const cv::Point2f at = anywhere();
                const int petals = random_.whole(3, 9);
                const float turn = random_.between(0, 360);
                const cv::Scalar dye = ink(random_.pick(dyes));
                cv::line(canvas, at, at + random_step(size * 3), ink(dyes[0] * 0.5F), 1, cv::LINE_AA);
                for (int petal = 0; petal < petals; ++petal) {
                    const float angle = turn + 360.F * static_cast<float>(petal) / static_cast<float>(petals);
                    const cv::Point2f out(std::cos(radians(angle)), std::sin(radians(angle)));
                    cv::ellipse(canvas, {at + out * size * 0.6F, cv::Size2f(size, size * 0.5F), angle}, dye, cv::FILLED,
                                cv::LINE_AA);
                }
                cv::circle(canvas, at, cvRound(size * 0.25F), ink(random_.pick(dyes)), cv::FILLED, cv::LINE_AA);
            }
        });
    }

    /// A ruled board with star points, as for Go, or tiles.
    void grid() {
        if (random_.chance(0.5F)) {
            wood();
        } else {
            image_.setTo(
                scalar(hsv(random_.between(28, 48), random_.between(0.1F, 0.7F), random_.between(0.65F, 0.95F))));
        }
        const float step = random_.between(1.9F, 3.2F) * texels_;
        const int width = std::max(1, cvRound(random_.between(0.04F, 0.16F) * texels_));
        const cv::Scalar dye = ink(grey(random_.scale(0.005F, 0.1F)));
        const int star = cvRound(random_.between(0.12F, 0.4F) * texels_);
        const int count = static_cast<int>(static_cast<float>(image_.cols) / step);
        const auto place = [&](int line) { return cvRound(static_cast<float>(line) * step); };
        draw([&](cv::Mat& canvas) {
            for (int line = 0; line <= count; ++line) {
                cv::rectangle(canvas, cv::Rect(place(line) - width / 2, 0, width, image_.rows), dye, cv::FILLED);
                cv::rectangle(canvas, cv::Rect(0, place(line) - width / 2, image_.cols, width), dye, cv::FILLED);
                for (int other = 0; line % 3 == 0 && other <= count; other += 3) {
                    cv::circle(canvas, {place(line), place(other)}, star, dye, cv::FILLED, cv::LINE_AA);
                }
            }
        });
    }

    void terrazzo() {
        plain();
        const float size = random_.scale(0.3F, 1.2F) * texels_;
        const std::array chips{cloth_colour(random_), cloth_colour(random_), cloth_colour(random_)};
        draw([&](cv::Mat& canvas) {
            for (int left = how_many(size * 2); left > 0; --left) {
                const cv::Point2f at = anywhere();
                std::vector<cv::Point> corners(7);
                std::ranges::generate(corners, [&] { return at + random_step(size); });
                std::vector<cv::Point> hull;
                cv::convexHull(corners, hull);
                cv::fillConvexPoly(canvas, hull, ink(random_.pick(chips)), cv::LINE_AA);
            }
        });
    }

    void blotches() {
        plain();
        const float size = random_.scale(0.5F, 3);
        for (int layer = random_.whole(2, 4); layer > 0; --layer) {
            const Rgb dye = cloth_colour(random_) * random_.scale(0.3F, 1.1F);
            const cv::Mat1f blobs = field(size, size * random_.between(0.6F, 1), random_.whole(1, 3));
            const float level = random_.between(0.15F, 0.55F);
            const float edge = random_.scale(0.02F, 0.15F);
            paint(image_, [&](int x, int y) {
                return mix(rgb(image_(y, x)), dye, smoothstep(level - edge, level + edge, blobs(y, x)));
            });
        }
    }

    void chequer() {
        if (random_.chance(0.6F)) {
            wood();
        } else {
            plain();
        }
        const Rgb dye = cloth_colour(random_) * random_.scale(0.05F, 0.8F);
        const int side = cvCeil(random_.scale(1.6F, 5) * texels_);
        paint(image_, [&](int x, int y) { return (x / side + y / side) % 2 == 0 ? dye : rgb(image_(y, x)); });
    }

    void felt() {
        const float value = random_.chance(0.6F) ? random_.between(0.35F, 0.9F) : random_.between(0.08F, 0.3F);
        const float saturation = value > 0.3F ? random_.between(0.7F, 1) : random_.between(0, 0.5F);
        image_.setTo(scalar(hsv(random_.between(0, 360), saturation, value)));
    }

    void motifs() {
        plain();
        const std::array dyes{ink(cloth_colour(random_)), ink(cloth_colour(random_)), ink(cloth_colour(random_)),
                              ink(hsv(random_.between(0, 360), random_.between(0, 1), random_.between(0.1F, 1)))};
        draw([&](cv::Mat& canvas) { print_motifs(random_, canvas, dyes, texels_); });
    }

    void cloth(const cv::Mat& photograph) {
        image_ = redyed_cloth(random_, photograph, image_.size(), random_.scale(5, 45) * texels_);
    }

    void picture(const cv::Mat& source) {
        const float zoom = random_.scale(0.5F, 2.2F) * std::sqrt(texels_ / 12);
        const cv::Matx23f place(1 / zoom, 0, random_.between(0, static_cast<float>(source.cols)), 0, 1 / zoom,
                                random_.between(0, static_cast<float>(source.rows)));
        cv::Mat cut;
        cv::warpAffine(source, cut, place, image_.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REFLECT);
        cv::multiply(linear(cut), scalar((grey(0.85F) + random_.offset(0.1F))), image_);
    }

    /// Grain, threads, creases and stains.
    void wear(bool woven) {
        const float fine = random_.scale(0.06F, 0.3F);
        cv::Mat1f shade = field(fine, fine, 1) * random_.scale(0.01F, 0.14F) +
                          field(random_.scale(3, 20), random_.scale(3, 20), 3) * random_.scale(0.01F, 0.16F);
        if (woven) {
            const float thread = random_.scale(0.08F, 0.3F);
            shade += (field(thread * 8, thread, 1) + field(thread, thread * 8, 1)) * random_.scale(0.04F, 0.3F);
        }
        paint(image_, [&](int x, int y) { return rgb(image_(y, x)) * std::max(1 + shade(y, x), 0.1F); });
        image_ = cv::max(image_, 0.002);
    }

private:
    cv::Mat1f field(float along, float across, int octaves) {
        return noise(random_, image_.size(), cv::Size2f(along, across) * texels_, octaves);
    }

    cv::Point2f anywhere() {
        const auto side = static_cast<float>(image_.cols);
        return {random_.between(0, side), random_.between(0, side)};
    }

    cv::Point2f random_step(float reach) { return {random_.around(reach), random_.around(reach)}; }
    [[nodiscard]] int how_many(float spacing) const {
        return cvRound(static_cast<float>(image_.total()) / (spacing * spacing));
    }

    /// OpenCV smooths edges only on 8 bits, so drawing is done on the square roots of the colours.
    static cv::Scalar ink(Rgb colour) { return scalar(power(colour, 0.5F) * 255); }

    template <class Function>
    void draw(Function on_canvas) {
        cv::Mat canvas;
        cv::sqrt(cv::max(image_, 0), canvas);
        canvas.convertTo(canvas, CV_8U, 255);
        on_canvas(canvas);
        cv::multiply(canvas, canvas, image_, 1.0 / (255 * 255), CV_32F);
    }

    Random& random_;
    Image& image_;
    float texels_;
};

void paint_pattern(TablePainter& painter, Pattern pattern, Random& random, const Materials& materials) {
    switch (pattern) {
        case Pattern::wood:
            return painter.wood();
        case Pattern::marble:
            return painter.marble();
        case Pattern::granite:
            return painter.granite();
        case Pattern::plain:
        case Pattern::weave:
            return painter.plain();
        case Pattern::gingham:
        case Pattern::stripes:
            return painter.bands(pattern == Pattern::gingham);
        case Pattern::dots:
            return painter.dots();
        case Pattern::floral:
            return painter.floral();
        case Pattern::grid:
            return painter.grid();
        case Pattern::surface:
            return painter.picture(random.pick(materials.surfaces));
        case Pattern::photo:
            return painter.picture(random.pick(materials.photos));
        case Pattern::terrazzo:
            return painter.terrazzo();
        case Pattern::motifs:
            return painter.motifs();
        case Pattern::blotches:
            return painter.blotches();
        case Pattern::chequer:
            return painter.chequer();
        case Pattern::felt:
            return painter.felt();
        case Pattern::cloth:
            return painter.cloth(random.pick(materials.cloths));
    }
}

}  // namespace

Rgb Table::at(Vec point) const {
    const auto side = static_cast<float>(colour.cols - 1);
    const auto mirrored = [&](float place) {
        const float texel = std::abs(place * texels + side / 2);
        return texel <= side ? texel : side - std::abs(std::fmod(texel, 2 * side) - side);
    };
    return sample(colour, mirrored(point.x), mirrored(-point.y));
}

Pattern random_pattern(Random& random, const Materials& materials) {
    return static_cast<Pattern>(
        random.weighted({14, 6, 5, 15, 3, 4, 1, 3, 2, 4, materials.surfaces.empty() ? 0.F : 22.F,
                         materials.photos.empty() ? 0.F : 2.F, 0, 7, 5, 3, 6, materials.cloths.empty() ? 0.F : 13.F}));
}

Pattern random_busy_pattern(Random& random, const Materials& materials) {
    constexpr std::array busy{Pattern::granite, Pattern::dots,     Pattern::floral,
                              Pattern::motifs,  Pattern::blotches, Pattern::cloth};
    return busy.at(random.weighted({1, 2, 1, 8, 3, materials.cloths.empty() ? 0.F : 5.F}));
}

Table random_table(Random& random, const Materials& materials, Pattern pattern, float span, float texels) {
    const int side = cvRound(span * texels);
    Table table{Image(side, side), texels};
    TablePainter painter(random, table);
    paint_pattern(painter, pattern, random, materials);
    const bool cloth = (pattern >= Pattern::weave && pattern <= Pattern::floral) || pattern == Pattern::motifs ||
                       pattern >= Pattern::felt;
    painter.wear(pattern == Pattern::weave || (cloth && random.chance(0.5F)));
    table.gloss = random.chance(cloth ? 0.8F : 0.35F) ? 0 : random.between(0.2F, 1.1F);
    table.roughness = random.scale(0.05F, 0.6F);
    return table;
}

}  // namespace molus::simulator
