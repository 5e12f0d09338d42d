#pragma once

#include <functional>
#include <vector>

#include "vision/sources/source.h"

namespace molus {

/// Of a file.
[[nodiscard]] std::vector<Frame> all_frames(Source& source);
/// Waits for a frame; its picture is empty if none came.
[[nodiscard]] Frame next_frame(Source& source);
/// Reads on until the source gives this loss, or none, and tells whether it did.
[[nodiscard]] bool comes_to(Source& source, std::optional<Loss> loss);
/// The message of the InputError that the action throws.
[[nodiscard]] std::string refusal_from(const std::function<void()>& action);
[[nodiscard]] std::string refusal_to_open(const std::string& name, const SourceOptions& options = {});

}  // namespace molus
