#pragma once

#include <map>

#include "engine/card_picture.h"
#include "engine/setup.h"

namespace molus {

struct Deck {
    std::string name;
    std::string note;
    bool stand_in = false;  ///< These are not the publisher's cards.
    std::array<Colour, 4> colours = Options{}.colours;
    std::vector<Card> cards;
    std::map<std::size_t, CardPicture> pictures;  ///< By the card's index.
    bool operator==(const Deck&) const = default;
};

/// Of the first card that equals this one, if there is one and it has a picture.
[[nodiscard]] CardPicture picture_of(const Deck& deck, const Card& card);
void remove_card(Deck& deck, std::size_t index);
/// Adds the card, unless there is one like it that has a picture. One that has none gives way to it. Pictures past the
/// limit are left out, and so are cards.
void add_pictured_card(Deck& deck, const Card& card, const CardPicture& picture);

/// The 18 cards that are shipped with the program.
[[nodiscard]] Deck stand_in_deck(const std::array<Colour, 4>& colours = Options{}.colours);
/// Colours that both sets have stay; the others are replaced in order.
[[nodiscard]] Deck recoloured(Deck deck, const std::array<Colour, 4>& colours);

/// `each` cards for each player, the same for one seed on any machine. Throws InputError if the deck is too small.
[[nodiscard]] std::vector<std::vector<Card>> deal(const Deck& deck, int players, int each, std::uint64_t seed);
/// How many cards a player draws to keep `kept`: two to keep one hidden card, otherwise no more than are kept.
[[nodiscard]] int cards_to_draw(const Options& options, int kept);

enum class CardFlaw : std::uint8_t {
    too_small,       ///< Fewer than two cells: the diamond alone would do.
    too_many_cells,  ///< More than its two colours and the diamond can fill.
    too_spread,      ///< Its parts lie too far apart for the stones to join them.
    same_colours,
    foreign_colour,  ///< One that the set does not have.
    repeats,
};

struct DeckWarning {
    CardFlaw flaw{};
    int card = 0;
    std::optional<int> repeated;  ///< The earlier card that it repeats.
    bool operator==(const DeckWarning&) const = default;
};

/// Why this card can't be built, if it can't.
[[nodiscard]] std::optional<CardFlaw> flaw_of(const Card& card, const std::array<Colour, 4>& colours);
[[nodiscard]] bool are_alike(const Card& a, const Card& b, Laying laying);
[[nodiscard]] std::vector<DeckWarning> warnings_of(const Deck& deck, Laying laying = {});

}  // namespace molus
