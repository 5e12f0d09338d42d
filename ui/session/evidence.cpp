#include "ui/session/evidence.h"

#include <algorithm>
#include <opencv2/imgcodecs.hpp>

#include "vision/privacy.h"

namespace molus {
namespace {

std::vector<std::uint8_t> small_jpeg(const cv::Mat& picture, const Reading& reading, const cv::Mat& read_from) {
    constexpr int width = 640;
    constexpr int quality = 75;
    std::vector<std::uint8_t> bytes;
    if (!picture.empty()) {
        cv::imencode(".jpg", veil(picture, reading, read_from, width), bytes, {cv::IMWRITE_JPEG_QUALITY, quality});
    }
    return bytes;
}

}  // namespace

Evidence evidence_of(const cv::Mat& before, const Reading& earlier, const cv::Mat& after, const Outlook& outlook) {
    // The figure was in plain view in the picture before. The pool may have lain under a card, so it stays blurred.
    Reading figure;
    for (const Reading* reading : {&earlier, &outlook.reading}) {
        std::ranges::copy_if(reading->stones, std::back_inserter(figure.stones),
                             [](const ReadStone& stone) { return stone.cell.has_value(); });
    }
    return {small_jpeg(before, figure, {}), small_jpeg(after, outlook.reading, outlook.read_from)};
}

}  // namespace molus
