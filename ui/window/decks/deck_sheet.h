#pragma once

#include "engine/deck.h"

namespace molus {

/// A web page that prints the deck as cards to cut out, nine to a sheet of A4 or Letter. It needs no other file.
[[nodiscard]] std::string printable_sheet(const Deck& deck);

}  // namespace molus
