#pragma once

#include "engine/views.h"

namespace molus {

/// What still holds of all that the table was told, a sentence each: symbols on the table, who has been put out, and
/// the last round. Nothing once the game is over.
[[nodiscard]] std::vector<std::string> standing_news(const PublicView& view);

}  // namespace molus
