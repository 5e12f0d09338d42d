#pragma once

// OpenCV 5 moved hulls, moments and plane transforms out of imgproc.
#include <opencv2/imgproc.hpp>
#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif
