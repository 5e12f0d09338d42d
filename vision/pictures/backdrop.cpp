#include "vision/pictures/backdrop.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

// Blur would not do: a card held near the lens is as large as it likes, and its colours survive any blur. But whatever
// its size, print is an island in its card, while the table reaches the edge of the picture. So every island that
// stands out is levelled to what surrounds it. That takes the pool too, and a bold pattern.

namespace molus {
namespace {

/// A stone's radius in the small picture that is levelled. Less is cheaper, and overlooks thin lines.
constexpr float levelled_radius = 2.5F;
/// What touches the edge over less than half this many radii is an island too. A wrist is about 6 wide.
constexpr float edge_window = 8;
constexpr double faintest_print = 20;  // Levels of 255, in any channel. The grain of wood is mostly fainter.

// In radii.
constexpr float print_margin = 3.5F;  // About an island. It hides the outline of a symbol.
constexpr float stone_reach = 1.8F;   // Of a stone of the figure, with its shadow.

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

/// Morphological reconstruction by dilation from the border, for each channel. Stopping before it has converged errs
/// towards hiding.
cv::Mat3b without_bright_islands(const cv::Mat3b& framed) {
    constexpr int rounds = 3;
    cv::Mat3b level = framed.clone();
    level(cv::Rect(1, 1, level.cols - 2, level.rows - 2)).setTo(0);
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

cv::Mat3b levelled(const cv::Mat3b& small) {
    const cv::Mat3b framed = without_bright_islands(~without_bright_islands(~framed_by_its_edges(small)));
    return framed(cv::Rect({1, 1}, small.size())).clone();
}

}  // namespace

cv::Mat backdrop_of(const cv::Mat& table, const Reading& reading) {
    const cv::Size size = levelled_size(table.size(), reading);
    cv::Mat3b small;
    cv::resize(table, small, size, 0, 0, cv::INTER_AREA);
    cv::Mat3b plain = levelled(small);
    // Print that a finger or the picture's edge touches is no island.
    cv::medianBlur(plain, plain, static_cast<int>(2 * edge_window * levelled_radius) | 1);
    // Sharp edges then stand out too. Painted only near print, they would show how far it reaches.
    cv::GaussianBlur(plain, plain, {}, 0.45 * levelled_radius);
    cv::Mat3b relief;
    cv::Mat1b flat;
    cv::absdiff(small, plain, relief);
    cv::inRange(relief, cv::Scalar::all(0), cv::Scalar::all(faintest_print), flat);

    const float zoom = static_cast<float>(size.width) / static_cast<float>(table.cols);
    cv::Mat1b figure = cv::Mat1b::zeros(size);
    for (const ReadStone& read : reading.stones) {
        if (read.cell) {
            cv::circle(figure, read.stone.centre * zoom, cvRound(stone_reach * read.stone.radius * zoom), 255,
                       cv::FILLED);
        }
    }
    constexpr int span = static_cast<int>(2 * print_margin * levelled_radius) | 1;
    cv::Mat1b painted;
    cv::dilate(~flat & ~figure, painted, cv::Mat1b::ones(span, span));
    cv::dilate(~flat & figure, figure, {});
    cv::blur(painted | figure, painted, {3, 3});
    painted |= figure;

    cv::Mat1f share;
    painted.convertTo(share, CV_32F, 1.0 / 255);
    cv::resize(share, share, table.size());
    cv::resize(plain, plain, table.size());
    cv::Mat backdrop;
    cv::blendLinear(plain, table, share, 1 - share, backdrop);
    return backdrop;
}

}  // namespace molus
