#pragma once

#include <vector>

#include "vision/glance.h"

namespace molus {

/// What people have said about spots on the table. Each holds whenever its spot looks as it did then.
class VouchedSpots {
public:
    /// `stone` gives the place and the size; with no colour, there is no stone there.
    void add(const cv::Mat& picture, const Stone& stone, std::optional<Colour> colour);
    void apply(const cv::Mat& picture, std::vector<SeenStone>& stones) const;

private:
    struct Spot {
        cv::Rect area;
        cv::Mat patch;
        Stone stone;
        std::optional<Colour> colour;

        [[nodiscard]] bool is_about(const Stone& other) const;
        [[nodiscard]] bool looks_the_same(const cv::Mat& picture) const;
    };

    std::vector<Spot> spots_;
};

}  // namespace molus
