#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/sources/web/page.h"

namespace molus {

/// Fetches the pictures that the page's cameras and films have taken.
class PagePicture {
public:
    /// `taken` is a service's answer, with a width and a height if there is a picture. Otherwise the result is empty.
    [[nodiscard]] cv::Mat fetch(const PageValue& taken);

private:
    cv::Mat4b rgba_;
};

}  // namespace molus
