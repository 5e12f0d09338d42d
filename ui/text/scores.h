#pragma once

#include "ui/storage/evening.h"

namespace molus {

/// "Ala is first to three!", or how the match stands. Empty unless one is being played.
[[nodiscard]] std::string describe_match(const Evening& evening);
/// "4 games. The quickest win: Ala, 9 moves."
[[nodiscard]] std::string describe(const Evening& evening);

}  // namespace molus
