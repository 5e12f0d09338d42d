#pragma once

#include <chrono>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "calibration/stone.h"

namespace molus {

/// Where hands, arms and sleeves hide the table.
struct CoverMap {
    cv::Mat1f odds;   ///< 0 to 1, coarser than the picture.
    cv::Rect2f area;  ///< The part of the picture that `odds` spans.

    /// Zero outside `area`.
    [[nodiscard]] float at(Pixel pixel) const;
};

struct StageTimes {
    std::chrono::nanoseconds finding{};    ///< Proposing places.
    std::chrono::nanoseconds examining{};  ///< Looking closely at each.
    std::chrono::nanoseconds hands{};
};

/// What the net saw, in the pixels of the whole picture.
struct Detection {
    /// Surest first. Faint candidates, down to `faint_stone`, are included: a caller may know where to expect a stone.
    std::vector<Stone> stones;
    CoverMap cover;    ///< Only a survey fills it.
    float radius = 0;  ///< The stone radius in pixels that the look was scaled for; 0 if no stones were found.
    cv::Mat1f heat;    ///< The first stage's odds of a centre, spanning what was read; may be empty.
    StageTimes times;
};

/// Finds stones and hands in 8-bit BGR pictures. One thread at a time may use it.
class Detector {
public:
    Detector();
    ~Detector();

    /// Reads a whole picture in which the stones' size is unknown.
    [[nodiscard]] Detection survey(const cv::Mat& picture);

    /// Reads one area of a picture whose stones have about this radius. The cost is in proportion to the area.
    [[nodiscard]] Detection look(const cv::Mat& picture, cv::Rect area, float radius);

    /// Describes what lies within half a radius of one place, however unlike a stone, at the cost of one stone.
    [[nodiscard]] Stone examine(const cv::Mat& picture, Pixel centre, float radius);

    /// Finds only the hands, in the whole picture, at a fraction of the cost of a look.
    [[nodiscard]] CoverMap find_hands(const cv::Mat& picture, float radius);

private:
    struct Nets;
    std::unique_ptr<Nets> nets_;
};

}  // namespace molus
