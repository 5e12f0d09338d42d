#pragma once

#include "vision/sources/source.h"

namespace molus {

/// Keeps what `source` delivers in a video file. Each frame is handed on as it will come back from that file, to the
/// last bit, so a replay gives the same verdicts. Throws InputError; if the disk fails later, it warns and goes on.
[[nodiscard]] std::unique_ptr<Source> recorded(std::unique_ptr<Source> source, const std::string& file);

}  // namespace molus
