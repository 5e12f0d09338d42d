#include "calibration/grid.h"

namespace molus {

Pixel Grid::pixel_at(double x, double y) const {
    const cv::Vec3d point = cells_to_pixels * cv::Vec3d(x, y, 1);
    return {static_cast<float>(point[0] / point[2]), static_cast<float>(point[1] / point[2])};
}

}  // namespace molus
