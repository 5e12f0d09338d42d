#pragma once

#include "ui/window/cards/card_faces.h"
#include "ui/window/cards/card_pad.h"
#include "ui/window/decks/shelf.h"
#include "ui/window/scene.h"

namespace molus {

/// Shows the title, the Back button, the pad and the card's photograph, if any. True if the drawing can be played.
bool show_card_page(Scene& scene, const CardLayout& layout, const std::string& title, CardPad& pad,
                    const std::array<Colour, 4>& colours, const CardFaces& faces, const CardPicture& picture);

/// Draws one card of the open deck. An index past the last card adds cards, one after another.
[[nodiscard]] Layer card_dialog(const SharedShelf& shelf, std::size_t first);

}  // namespace molus
