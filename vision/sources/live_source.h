#pragma once

#include "vision/sources/feed.h"

namespace molus {

/// How long a live source may give no new picture before it counts as lost, once it has started.
inline constexpr Seconds longest_silence{2.3};

/// Reads a feed on a thread of its own, keeps only the newest frame, and reconnects whenever the feed is lost.
/// Gives null if the feed turns out to be finite. Throws FeedLost, unless `options.patient`.
[[nodiscard]] std::unique_ptr<Source> open_live_source(std::unique_ptr<Feed> feed, const SourceOptions& options);

}  // namespace molus
