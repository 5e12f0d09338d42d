#pragma once

#include "datasets/simulator/table.h"

namespace molus::simulator {

/// A card in BGRA, with dots, discs or writing on it, at the table's own resolution.
cv::Mat random_card(Random& random, const Materials& materials, float texels);

/// Lays a BGRA picture flat on the table, `length` stone radii along its longer side, with a thin shadow.
void lay_print(Table& table, const cv::Mat& print, Vec at, float yaw, float length, float shadow);

/// Prints a few BGRA pictures all over the table, in their own colours or as silhouettes, as on a child's oilcloth.
void print_all_over(Random& random, Table& table, const std::vector<cv::Mat>& pictures);

/// Shades rows of round hollows into the table, as in a board for marbles. One has its middle at `origin`.
void print_hollows(Random& random, Table& table, Vec origin, float radius);

/// Dyes every other square of a board. One square has its middle at `origin`.
void print_squares(Table& table, Vec origin, float yaw, float side, Rgb dye);

}  // namespace molus::simulator
