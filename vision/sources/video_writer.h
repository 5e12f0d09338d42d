#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "vision/frame.h"

namespace molus {

/// Writes frames with their times, as JPEGs in a Matroska file. What was written can be played even after a crash.
class VideoWriter {
public:
    /// Throws InputError.
    VideoWriter(const std::string& file, const std::string& title);
    ~VideoWriter();

    /// Returns the JPEG. The time is rounded to milliseconds. Throws InputError.
    std::vector<std::uint8_t> write(const Frame& frame);

private:
    struct Output;
    std::unique_ptr<Output> output_;
};

}  // namespace molus
