#include "ui/window/cards/card_faces.h"

#include <algorithm>

#include "ui/window/toolkit/gems.h"
#include "vision/sources/picture_file.h"

namespace molus {

bool CardFaces::paint(Box box, const CardPicture& picture) const {
    if (!picture) {
        return false;
    }
    const auto known = std::ranges::find(*decoded_, picture, &Decoded::picture);
    const bool is_new = known == decoded_->end();
    Decoded& decoded = is_new ? decoded_->emplace_back() : *known;
    if (is_new) {
        decoded.picture = picture;
        decoded.pixels = picture_in_jpeg(picture.jpeg());
    }
    if (decoded.pixels.empty()) {
        return false;
    }
    decoded.texture.paint(decoded.pixels, Placement(decoded.pixels.size(), box, 0));
    return true;
}

void CardFaces::paint(Box box, const Deck& deck, const Card& card) const {
    if (!paint(box, picture_of(deck, card))) {
        paint_card(box, card);
    }
}

}  // namespace molus
