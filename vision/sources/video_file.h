#pragma once

#include "vision/sources/source.h"

namespace molus {

/// A video of known length, on disk or on a server. Throws InputError with the bare cause.
[[nodiscard]] std::unique_ptr<Source> open_video_file(const std::string& name, const SourceOptions& options);

/// Holds back each frame of a file until its time has come.
[[nodiscard]] std::unique_ptr<Source> paced(std::unique_ptr<Source> file);

}  // namespace molus
