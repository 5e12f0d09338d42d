#pragma once

#include "engine/card.h"
#include "ui/window/toolkit/paint.h"

namespace molus {

[[nodiscard]] Ink ink_of(Colour colour);
[[nodiscard]] Ink glyph_ink(Colour colour);
/// Columns and rows.
[[nodiscard]] Cell size_of(const Shape& shape);

/// A polished stone that bears its colour's glyph, for those who can't tell the colours apart.
void paint_gem(ImVec2 centre, float radius, Colour colour);
void paint_gem(Box box, Colour colour);
/// One cell of a card's shape: either colour will do.
void paint_either(ImVec2 centre, float radius, const std::array<Colour, 2>& colours);

inline constexpr float card_ratio = 0.8F;
/// Both are fitted into the box.
void paint_card(Box box, const Card& card);
void paint_card_back(Box box);

}  // namespace molus
