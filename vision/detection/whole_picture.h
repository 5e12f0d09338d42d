#pragma once

#include <vector>

#include "vision/detection/examiner.h"

namespace molus {

/// Weighs each place against all else in a whole picture, where nothing is known of the table, and drops those that
/// overlap. A set has few colours, brings colours that the table lacks, keeps together and has one diamond. A pattern
/// gives doubtful look-alikes all over the picture, and the best of many looks like a stone by chance.
void weigh_in_whole_picture(const cv::Mat& picture, std::vector<Opinion>& opinions);

}  // namespace molus
