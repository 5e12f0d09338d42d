#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "engine/card.h"

namespace molus {

/// Like marks on a square grid: one way to read a card's symbol.
struct MarkGrid {
    Shape shape;
    std::vector<cv::Point2f> centres;
    cv::Size2f pitch;
    double fit = 1;       ///< From 0 to 1: how alike the marks are, and how well they keep to the grid.
    bool joined = false;  ///< The marks are cut from one blob, so a rectangle could be cut in other ways.
    bool parted = false;  ///< Some marks don't touch the rest even by a corner, so they may be ornaments.
};

/// The grids that the separate blobs of a mask form. The mask has been eroded by this many pixels.
[[nodiscard]] std::vector<MarkGrid> grids_of_blobs(const cv::Mat1b& mask, int eroded);
/// The grids whose cells, joined, would give a blob of the mask.
[[nodiscard]] std::vector<MarkGrid> grids_of_tiles(const cv::Mat1b& mask);

}  // namespace molus
