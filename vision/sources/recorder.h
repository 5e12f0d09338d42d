#pragma once

#include "vision/sources/source.h"

namespace molus {

/// Keeps what `source` delivers in `options.record_to`. Each frame is handed on as it will come back from that file, to
/// the last bit, so a replay gives the same verdicts. Throws InputError; a later failure is its `recording_fault`.
[[nodiscard]] std::unique_ptr<Source> recorded(std::unique_ptr<Source> source, const SourceOptions& options);

}  // namespace molus
