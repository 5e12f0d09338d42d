#pragma once

#include "engine/card.h"
#include "vision/cards/face.h"

namespace molus {

struct SymbolReading {
    Shape shape;  ///< Empty if it could not be read.
    bool doubtful = false;
};

/// Cards of one box share their artwork, so they are read together. Each is segmented in many ways. The ways that give
/// varied shapes at one pitch on most cards are trusted, and they vote on each card.
[[nodiscard]] std::vector<SymbolReading> read_symbols(const std::vector<CardFace>& faces);

}  // namespace molus
