#include "vision/pictures/privacy.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

// Blur alone would not do: a card held near the lens is as large as it likes, and its colours survive any blur. But
// whatever its size, print is an island in its card, while the table and arms reach the edge of the picture. So every
// island is levelled to what surrounds it, the rest is softened, and the figure's stones are put back. The pool's
// are not, since a card's print can pass for them.

namespace molus {
namespace {

/// A stone's radius in the small picture that is levelled. Less is cheaper, and loses the fingers.
constexpr float levelled_radius = 2.5F;
/// What touches the edge over less than half this many radii is an island too. A wrist is about 6 wide.
constexpr float edge_window = 8;
/// In radii from a stone's centre: sharp up to the first, fading out by the second.
constexpr float sharp_reach = 1.1F;
constexpr float fade_reach = 1.55F;
/// The mean difference, in levels of 255, beyond which a stone's place no longer looks as it did. Noise gives up to 8.
constexpr double most_change = 16;

cv::Size levelled_size(cv::Size picture, const Reading& reading) {
    const float longer = std::max(picture.width, picture.height);
    const float radius = reading.stones.empty() ? longer / 60 : reading.stones.front().stone.radius;
    // A whole divisor takes OpenCV's fast path.
    const float divisor = std::clamp(radius / levelled_radius, longer / 200, longer / 64);
    const int whole = 1 << std::max(0, cvRound(std::log2(divisor)));
    return {std::max(1, picture.width / whole), std::max(1, picture.height / whole)};
}

cv::Mat3b framed_by_its_edges(const cv::Mat3b& small) {
    constexpr int window = static_cast<int>(edge_window * levelled_radius) | 1;
    cv::Mat3b framed;
    cv::copyMakeBorder(small, framed, 1, 1, 1, 1, cv::BORDER_REPLICATE);
    for (const cv::Mat& edge :
         {framed.row(0), framed.row(framed.rows - 1), framed.col(0), framed.col(framed.cols - 1)}) {
        cv::Mat usual;
        // Ink that runs off the edge would tint the median.
        cv::morphologyEx(edge.clone().reshape(0, 1), usual, cv::MORPH_CLOSE, cv::Mat1b(1, window / 2 + 1, 1));
        cv::medianBlur(usual, usual, window);
        usual.reshape(0, edge.rows).copyTo(edge);
    }
    return framed;
}

/// A hand that a sleeve cuts off from the edge would be an island. The net's cover alone might include a held card.
cv::Mat1b anchors_in(const cv::Mat3b& framed, cv::Size picture, const CoverMap& cover) {
    constexpr float probably_hand = 0.5F;
    const cv::Point2f step(picture.width / (framed.cols - 2.0F), picture.height / (framed.rows - 2.0F));
    cv::Mat1b anchors(framed.size(), 255);
    for (int y = 1; y < framed.rows - 1; ++y) {
        for (int x = 1; x < framed.cols - 1; ++x) {
            const int blue = framed(y, x)[0];
            const int green = framed(y, x)[1];
            const int red = framed(y, x)[2];
            const bool skin = 10 * green < 9 * red && 2 * green > red && 3 * blue > red && blue <= green;
            const bool hand = skin && !cover.probability.empty() &&
                              cover.at({(x - 0.5F) * step.x, (y - 0.5F) * step.y}) > probably_hand;
            anchors(y, x) = hand ? 255 : 0;
        }
    }
    return anchors;
}

/// Lowers every bright island, channel by channel, to the highest pass that leads from it to an anchor.
/// Stopping before it has settled errs towards hiding.
cv::Mat3b without_bright_islands(const cv::Mat3b& framed, const cv::Mat1b& anchors) {
    constexpr int rounds = 3;
    cv::Mat3b level = cv::Mat3b::zeros(framed.size());
    framed.copyTo(level, anchors);
    const int row = 3 * framed.cols;
    const int end = row * (framed.rows - 1);
    const std::uint8_t* ceiling = framed.data;
    std::uint8_t* values = level.data;
    for (int round = 0; round < rounds; ++round) {
        for (int i = row; i < end; ++i) {
            values[i] = std::min(ceiling[i], std::max({values[i], values[i - 3], values[i - row]}));
        }
        for (int i = end - 1; i >= row; --i) {
            values[i] = std::min(ceiling[i], std::max({values[i], values[i + 3], values[i + row]}));
        }
    }
    return level;
}

cv::Mat levelled(const cv::Mat& picture, const Reading& reading) {
    const cv::Size size = levelled_size(picture.size(), reading);
    cv::Mat3b small;
    cv::resize(picture, small, size * 2, 0, 0, cv::INTER_LINEAR);
    cv::resize(small, small, size, 0, 0, cv::INTER_AREA);
    cv::Mat3b framed = framed_by_its_edges(small);
    const cv::Mat1b anchors = anchors_in(framed, picture.size(), reading.cover);
    framed = ~without_bright_islands(~framed, anchors);
    framed = without_bright_islands(framed, anchors);
    cv::GaussianBlur(framed, framed, {}, 0.45 * levelled_radius);
    return framed(cv::Rect({1, 1}, size));
}

cv::Rect square_around(Pixel centre, float reach, cv::Size within) {
    const cv::Point corner(cvCeil(reach), cvCeil(reach));
    return cv::Rect(cv::Point(centre) - corner, cv::Point(centre) + corner + cv::Point(1, 1)) & cv::Rect({}, within);
}

bool still_lies_there(const Stone& stone, const cv::Mat& picture, const cv::Mat& read_from) {
    const cv::Rect place = square_around(stone.centre, stone.radius, picture.size());
    if (place.empty() || read_from.empty()) {
        return !place.empty();
    }
    return read_from.size() == picture.size() &&
           cv::norm(picture(place), read_from(place), cv::NORM_L1) < most_change * 3 * place.area();
}

void put_back(const cv::Mat3b& sharp, cv::Mat3b& veiled, Pixel centre, float radius) {
    const cv::Rect place = square_around(centre, fade_reach * radius, sharp.size());
    for (int y = place.y; y < place.br().y; ++y) {
        for (int x = place.x; x < place.br().x; ++x) {
            const Pixel offset = Pixel(x, y) - centre;
            const float reach = std::sqrt(offset.dot(offset)) / radius;
            const int weight = 256 * std::clamp((fade_reach - reach) / (fade_reach - sharp_reach), 0.0F, 1.0F);
            for (int channel = 0; channel < 3; ++channel) {
                std::uint8_t& value = veiled(y, x)[channel];
                value = (sharp(y, x)[channel] * weight + value * (256 - weight)) / 256;
            }
        }
    }
}

}  // namespace

cv::Mat veil(const cv::Mat& picture, const Reading& reading, const cv::Mat& read_from, int max_width) {
    if (picture.empty()) {
        return {};
    }
    const float scale = max_width > 0 ? std::min(1.0F, static_cast<float>(max_width) / picture.cols) : 1.0F;
    const cv::Size size(cvRound(picture.cols * scale), std::max(1, cvRound(picture.rows * scale)));
    cv::Mat3b sharp = size == picture.size() ? picture : cv::Mat();
    if (sharp.empty()) {
        cv::resize(picture, sharp, size, 0, 0, scale < 0.5F ? cv::INTER_AREA : cv::INTER_LINEAR);
    }
    cv::Mat3b veiled;
    cv::resize(levelled(picture, reading), veiled, size, 0, 0, cv::INTER_LINEAR);
    for (const ReadStone& read : reading.stones) {
        if (read.cell && read.stone.radius > 0 && still_lies_there(read.stone, picture, read_from)) {
            put_back(sharp, veiled, read.stone.centre * scale, read.stone.radius * scale);
        }
    }
    return veiled;
}

}  // namespace molus
