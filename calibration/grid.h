#pragma once

#include <opencv2/core/matx.hpp>

#include "calibration/stone.h"
#include "engine/figure.h"

namespace molus {

/// Where the cells lie in the picture.
struct Grid {
    cv::Matx33d cells_to_pixels = cv::Matx33d::eye();

    /// Whole numbers are the centres of cells.
    [[nodiscard]] Pixel pixel_at(double x, double y) const;
    [[nodiscard]] Pixel pixel_of(Cell cell) const { return pixel_at(cell.x, cell.y); }
};

}  // namespace molus
