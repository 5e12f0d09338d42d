#pragma once

#include <list>
#include <memory>

#include "engine/deck.h"
#include "ui/window/toolkit/texture.h"

namespace molus {

/// Paints cards by their photographs, each of which it decodes once. Copies share them.
class CardFaces {
public:
    /// False, and nothing painted, if there is no picture or it is damaged.
    bool paint(Box box, const CardPicture& picture) const;
    /// By its picture in the deck, or else as a drawing.
    void paint(Box box, const Deck& deck, const Card& card) const;

private:
    struct Decoded {
        CardPicture picture;
        cv::Mat pixels;
        Texture texture;
    };

    std::shared_ptr<std::list<Decoded>> decoded_ = std::make_shared<std::list<Decoded>>();
};

}  // namespace molus
