#include "datasets/simulator/prints.h"

#include <array>
#include <string>

#include "calibration/contours.h"
#include "datasets/simulator/stones.h"

namespace molus::simulator {
namespace {

cv::Scalar printed(Rgb colour) {
    const Rgb level = power(colour, 1 / 2.2F) * 255;
    return {level.z, level.y, level.x, 255};
}

cv::Scalar random_ink(Random& random) {
    return printed(random_stone_colour(random, false) * 0.9F + grey(0.01F));
}

void print_disc(cv::Mat& card, cv::Point2f at, float radius, const cv::Scalar& ink, int thickness = cv::FILLED) {
    cv::circle(card, at * 16, cvRound(radius * 16), ink, thickness, cv::LINE_AA, 4);
}

void print_symbol(Random& random, cv::Mat& card, float texels) {
    const float radius = random.scale(0.3F, 1.05F) * texels;
    const float step = radius * random.between(2.1F, 3);
    const std::array inks{random_ink(random), random_ink(random)};
    const bool outlined = random.chance(0.3F);
    const cv::Point2f middle(cv::Point(card.cols / 2, card.rows / 2));
    for (int dot = random.whole(4, 10); dot > 0; --dot) {
        const cv::Point2f at = middle + cv::Point2f(cv::Point(random.whole(-1, 1), random.whole(-2, 2))) * step;
        print_disc(card, at, radius, random.pick(inks));
        if (outlined) {
            print_disc(card, at, radius, printed(grey(0.03F)), 1);
        }
    }
}

void print_writing(Random& random, cv::Mat& card, float texels) {
    const float height = random.scale(0.5F, 3) * texels;
    const cv::Scalar ink = random.chance(0.6F) ? printed(grey(0.02F)) : random_ink(random);
    const int step = cvRound(height * 1.4F) + 1;
    for (int y = step; y < card.rows; y += step) {
        std::string line(14, ' ');
        std::ranges::generate(line, [&] { return random.pick(std::string_view("oO0Qe8a6 @Gmstilk.")); });
        cv::putText(card, line, {2, y}, random.whole(0, 4), height / 24, ink, 1 + cvRound(height / 14), cv::LINE_AA);
    }
}

}  // namespace

cv::Mat random_card(Random& random, const Materials& materials, float texels) {
    const cv::Scalar paper = random.chance(0.5F) ? printed(grey(random.between(0.6F, 0.9F))) : random_ink(random);
    cv::Mat card(cvRound(9 * texels), cvRound(6 * texels), CV_8UC4, paper);
    switch (random.weighted({4, 3, 2, materials.photos.empty() ? 0.F : 2.F, 0.5F})) {
        case 0:
            print_symbol(random, card, texels);
            break;
        case 1:
            print_disc(card, cv::Point(card.cols / 2, card.rows / 2), random.between(0.7F, 2) * texels,
                       random_ink(random));
            break;
        case 2:
            print_writing(random, card, texels);
            break;
        case 3:
            cv::resize(random.pick(materials.photos), card, card.size(), 0, 0, cv::INTER_AREA);
            cv::cvtColor(card, card, cv::COLOR_BGR2BGRA);
            break;
        default:
            break;
    }
    if (random.chance(0.4F)) {
        cv::rectangle(card, {{}, card.size()}, printed(grey(0.85F)), cvRound(texels * 0.6F) + 1);
    }
    return card;
}

void lay_print(Table& table, const cv::Mat& print, Vec at, float yaw, float length, float shadow) {
    const float zoom = length * table.texels / static_cast<float>(std::max(print.cols, print.rows));
    cv::Mat scaled;
    cv::resize(print, scaled,
               {cvCeil(static_cast<float>(print.cols) * zoom), cvCeil(static_cast<float>(print.rows) * zoom)}, 0, 0,
               cv::INTER_AREA);
    const int reach = cvCeil(length * table.texels * 0.75F) + 4;
    const cv::Point centre(table.colour.cols / 2 + cvRound(at.x * table.texels),
                           table.colour.rows / 2 - cvRound(at.y * table.texels));
    const cv::Rect area =
        cv::Rect(centre.x - reach, centre.y - reach, 2 * reach, 2 * reach) & cv::Rect({}, table.colour.size());
    if (area.empty()) {
        return;
    }
    const cv::Point middle(scaled.cols / 2, scaled.rows / 2);
    cv::Matx23d place = cv::getRotationMatrix2D_(middle, yaw * 180 / pi, 1);
    place(0, 2) += centre.x - area.x - middle.x;
    place(1, 2) += centre.y - area.y - middle.y;
    cv::Mat placed;
    cv::Mat1b outline;
    cv::Mat1b shade;
    cv::warpAffine(scaled, placed, place, area.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::extractChannel(scaled, shade, 3);
    cv::warpAffine(shade, outline, place, area.size());
    place(0, 2) += shadow * table.texels * 0.3F;
    cv::warpAffine(shade.clone(), shade, place, area.size());
    cv::blur(shade, shade, cv::Size(1, 1) * (2 * cvCeil(shadow * table.texels * 0.4F) + 1));
    const Image colours = linear(placed);
    Image under = table.colour(area);
    paint(under, [&](int x, int y) {
        return mix(rgb(under(y, x)) * (1 - shadow * static_cast<float>(shade(y, x)) / 255), rgb(colours(y, x)) * 0.9F,
                   static_cast<float>(outline(y, x)) / 255);
    });
}

void print_all_over(Random& random, Table& table, const std::vector<cv::Mat>& pictures) {
    const float length = random.scale(1.3F, 5);
    const bool silhouettes = random.chance(0.5F);
    std::vector<cv::Mat> figures(random.whole(2, 8));
    for (cv::Mat& figure : figures) {
        const cv::Mat& picture = random.pick(pictures);
        const float zoom = 1.5F * length * table.texels / static_cast<float>(std::max(picture.cols, picture.rows));
        const cv::Size2f size = cv::Size2f(picture.size()) * zoom;
        cv::resize(picture, figure, {cvCeil(size.width), cvCeil(size.height)}, 0, 0, cv::INTER_AREA);
        if (silhouettes) {
            cv::multiply(figure, cv::Scalar(0, 0, 0, 1), figure);
            figure += random_ink(random) - cv::Scalar(0, 0, 0, 255);
        }
    }
    const float across = table.span() / (length * random.between(0.7F, 1.5F));
    for (int left = std::min(cvRound(across * across), 250); left > 0; --left) {
        const cv::Mat& figure = random.pick(figures);
        const Vec at = random.flat_offset(table.span() / 2);
        const float yaw = random.angle();
        lay_print(table, figure, at, yaw, length * random.scale(0.6F, 1.3F), 0);
    }
}

void print_hollows(Random& random, Table& table, Vec origin, float radius) {
    const float middle = static_cast<float>(table.colour.cols - 1) / 2;
    const float pitch = radius * random.between(2.3F, 3.6F);
    const float yaw = random.angle();
    const Vec slope = turned({random.between(0.1F, 0.7F) / radius, 0, 0}, random.angle());
    const float depth = random.between(0.5F, 1);
    paint(table.colour, [&](int x, int y) {
        const Vec point = Vec{static_cast<float>(x) - middle, middle - static_cast<float>(y), 0} * (1 / table.texels);
        const Vec along = turned(point - origin, yaw);
        const Vec off{std::remainder(along.x, pitch), std::remainder(along.y, pitch), 0};
        const float inside = saturate((radius - length(off)) * table.texels);
        return rgb(table.colour(y, x)) * mix(1, depth * (1 + dot(off, slope)), inside);
    });
}

void print_squares(Table& table, Vec origin, float yaw, float side, Rgb dye) {
    const float middle = static_cast<float>(table.colour.cols - 1) / 2;
    const Rgb ground = mean(table.colour);
    const float cosine = std::cos(yaw);
    const float sine = std::sin(yaw);
    // From -1 in one square to 1 in the next, over a texel.
    const auto wave = [&](float along) {
        return std::clamp((std::abs(std::remainder(along, 2 * side)) - side / 2) * 2 * table.texels, -1.F, 1.F);
    };
    paint(table.colour, [&](int x, int y) {
        const Vec point = Vec{static_cast<float>(x) - middle, middle - static_cast<float>(y), 0} * (1 / table.texels);
        const Vec off = turned(point - origin, cosine, -sine);
        const Rgb own = rgb(table.colour(y, x));
        const float grain = std::sqrt(std::max(brightness(own), 0.F) / brightness(ground));
        return mix(own, dye * grain, (1 + wave(off.x) * wave(off.y)) / 2);
    });
}

}  // namespace molus::simulator
