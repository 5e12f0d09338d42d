#pragma once

#include <opencv2/core/mat.hpp>

#include "ui/window/toolkit/paint.h"

namespace molus {

/// Where a picture, turned by quarters and fitted into a box, lies in the window.
class Placement {
public:
    Placement(cv::Size picture, Box room, int quarter_turns);

    [[nodiscard]] Box box() const { return box_; }
    [[nodiscard]] float units_per_pixel() const { return scale_; }
    [[nodiscard]] ImVec2 point_of(cv::Point2f pixel) const;
    [[nodiscard]] cv::Point2f pixel_of(ImVec2 point) const;

private:
    cv::Point2f middle_;
    int quarter_turns_;
    Box box_;
    float scale_;
};

/// A picture on the graphics card. It must not outlive the shell.
class Texture {
public:
    Texture() = default;
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    /// The picture is 8-bit BGR, and its pixels must not change: it is uploaded only if its buffer or size is new.
    void paint(const cv::Mat& picture, const Placement& placement);
    /// Counts the uploads of all textures, so that the shell redraws when only a texture has changed.
    [[nodiscard]] static std::size_t uploads();

private:
    void upload(const cv::Mat& picture);

    unsigned name_ = 0;
    cv::Mat held_;
};

}  // namespace molus
