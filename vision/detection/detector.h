#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "calibration/stone.h"
#include "vision/detection/comparison.h"
#include "vision/detection/context.h"
#include "vision/detection/shrinking.h"

namespace molus {

/// Where hands, sleeves, heads and cards hide the table.
struct CoverMap {
    cv::Mat1f probability;  ///< Coarser than the picture.
    cv::Rect2f area;        ///< The part of the picture that it spans.

    /// Zero outside `area`.
    [[nodiscard]] float at(Pixel pixel) const;
};

/// Logits for each pixel of a thumbnail.
struct Segmentation {
    cv::Mat1f cover;   ///< Hands, sleeves and cards, but not shadows.
    cv::Mat1f change;  ///< A stone has come, gone or been replaced, or something has been taken off the table.
};

/// What the nets saw, in the pixels of the whole picture.
struct Detection {
    /// Surest first. Faint candidates, down to `faint_stone`, are included: a caller may know where to expect a stone.
    std::vector<Stone> stones;
    CoverMap cover;    ///< Only a survey fills it.
    float radius = 0;  ///< The stone radius in pixels that the look was scaled for; 0 if no stones were found.
    cv::Mat1f heat;    ///< The finder's logits for a centre, spanning what was read; may be empty.
};

/// Finds stones and covers in 8-bit BGR pictures. Copies share the nets, so one thread at a time may use them.
class Detector {
public:
    /// Whether a place is worth examining.
    using Wanted = std::function<bool(Pixel)>;

    Detector();

    /// A look at a whole picture, at the radius that its stones seem to have. Given a picture of the bare table, only
    /// stones that it lacks count.
    [[nodiscard]] Detection survey(const cv::Mat& picture, const cv::Mat& bare = {});

    /// Of the stones in an area that the bare table lacks, or of all in a lone picture.
    [[nodiscard]] RadiusEstimate estimate_radius(const Comparison& pictures, cv::Rect area);

    /// Reads one area of a picture whose stones have about this radius. The cost is in proportion to the area.
    [[nodiscard]] Detection look(const Comparison& pictures, cv::Rect area, float radius, const Wanted& wanted = {});
    /// The same before calibration, however faint each is.
    [[nodiscard]] Detection candidates(const Comparison& pictures, cv::Rect area, float radius,
                                       const Wanted& wanted = {});

    /// Describes what lies within half a radius of one place, however unlike a stone, at the cost of one stone.
    [[nodiscard]] Stone examine(const Comparison& pictures, Pixel centre, float radius);

    [[nodiscard]] Segmentation segment(const cv::Mat3b& thumbnail, const cv::Mat3b& settled_thumbnail);

private:
    struct Nets;
    std::shared_ptr<Nets> nets_;
};

/// Applies the sigmoid to logits that span a picture of this size.
[[nodiscard]] CoverMap cover_map_of(const cv::Mat1f& logits, cv::Size picture);

}  // namespace molus
