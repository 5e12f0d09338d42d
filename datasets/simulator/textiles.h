#pragma once

#include <span>

#include "datasets/simulator/table.h"

namespace molus::simulator {

/// Covers an 8-bit canvas with a few made-up motifs, in rows or strewn. `texels` is a stone's radius.
void print_motifs(Random& random, cv::Mat& canvas, std::span<const cv::Scalar> dyes, float texels);

/// A photograph of cloth, `width` texels wide and mirrored to fill `size`, in other colours than its own.
Image redyed_cloth(Random& random, const cv::Mat& photograph, cv::Size size, float width);

/// Cloth seldom lies flat: this bends its print a little, and shades the folds.
void rumple(Random& random, Table& table);

}  // namespace molus::simulator
