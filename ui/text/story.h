#pragma once

#include "engine/story.h"
#include "ui/text/wording.h"

namespace molus {

/// "Ola's stone finished Ala's symbol, and now it is Ala's turn." Empty unless somebody won by another's move.
[[nodiscard]] std::string describe_why_won(const PublicView& view);
/// "Move 7: Ala could have won with one move!"
[[nodiscard]] std::string describe(const Highlight& highlight, const PublicView& view);

}  // namespace molus
