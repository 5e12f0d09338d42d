#include "calibration/grid.h"

#include <opencv2/core.hpp>

namespace molus {

Pixel Grid::pixel_at(double x, double y) const {
    const cv::Vec3d point = cells_to_pixels * cv::Vec3d(x, y, 1);
    return {static_cast<float>(point[0] / point[2]), static_cast<float>(point[1] / point[2])};
}

Cell Grid::cell_at(Pixel pixel) const {
    const cv::Vec3d point = cells_to_pixels.inv() * cv::Vec3d(pixel.x, pixel.y, 1);
    return {cvRound(point[0] / point[2]), cvRound(point[1] / point[2])};
}

}  // namespace molus
