#pragma once

#include "datasets/simulator/table.h"

namespace molus::simulator {

/// A card in BGRA, with dots, discs or writing on it, at the table's own resolution.
cv::Mat random_card(Random& random, const Materials& materials, float texels);

/// Lays a BGRA picture flat on the table, `length` stone radii along its longer side, with a thin shadow.
void lay_print(Table& table, const cv::Mat& print, Vec at, float yaw, float length, float shadow);

}  // namespace molus::simulator
