#pragma once

#include "vision/sources/source.h"

namespace molus {

/// A video of known length, on disk or on a server. Where its rate is variable, each picture is repeated
/// until the next, as a live camera would have shown it. Throws InputError with the bare cause.
[[nodiscard]] std::unique_ptr<Source> open_video_file(const std::string& name, const SourceOptions& options);

/// Holds back each frame of a file until its time has come.
[[nodiscard]] std::unique_ptr<Source> paced(std::unique_ptr<Source> file);

}  // namespace molus
