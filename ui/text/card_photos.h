#pragma once

#include "vision/cards/card_reader.h"

namespace molus {

/// What is wrong with a picture of cards, and what to do about it.
[[nodiscard]] LocalizedText cause_of(SpreadFault fault);

}  // namespace molus
