#include "engine/deck.h"

#include <algorithm>
#include <random>
#include <span>
#include <utility>

#include "embedded/stand_in_deck_file.h"
#include "engine/base/input_error.h"
#include "engine/deck_file.h"
#include "engine/limits.h"

namespace molus {
namespace {

/// A figure is joined up, so it has at least the stones of a path across the shape and down it.
int least_stones_to_join(const Shape& shape) {
    const std::vector<std::string> rows = rows_of(shape);
    return static_cast<int>(rows.size() + rows.front().size()) - 1;
}

}  // namespace

Deck stand_in_deck(const std::array<Colour, 4>& colours) {
    static const Deck deck = parse_deck_file(embedded::stand_in_deck_file());
    return recoloured(deck, colours);
}

CardPicture picture_of(const Deck& deck, const Card& card) {
    const auto found = deck.pictures.find(std::ranges::find(deck.cards, card) - deck.cards.begin());
    return found == deck.pictures.end() ? CardPicture() : found->second;
}

void remove_card(Deck& deck, std::size_t index) {
    deck.cards.erase(deck.cards.begin() + static_cast<std::ptrdiff_t>(index));
    for (const auto& [card, picture] : std::exchange(deck.pictures, {})) {
        if (card != index) {
            deck.pictures[card > index ? card - 1 : card] = picture;
        }
    }
}

void add_pictured_card(Deck& deck, const Card& card, const CardPicture& picture) {
    const auto like = std::ranges::find_if(deck.cards, [&](const Card& held) { return are_alike(held, card, {}); });
    const std::size_t index = like - deck.cards.begin();
    if (deck.pictures.contains(index) || index >= limits::deck_cards) {
        return;
    }
    deck.cards.resize(std::max(deck.cards.size(), index + 1));
    deck.cards[index] = card;
    if (picture && deck.pictures.size() < limits::deck_pictures) {
        deck.pictures[index] = picture;
    }
}

Deck recoloured(Deck deck, const std::array<Colour, 4>& colours) {
    std::map<Colour, Colour> replacement;
    const auto is_new = [&](Colour colour) { return std::ranges::count(deck.colours, colour) == 0; };
    const std::span offered(colours);
    auto unused = offered.begin();
    for (const Colour old : deck.colours) {
        unused = std::find_if(unused, offered.end(), is_new);
        if (std::ranges::count(colours, old) == 0 && unused != offered.end()) {
            replacement[old] = *unused++;
        }
    }
    for (Card& card : deck.cards) {
        for (Colour& colour : card.colours) {
            colour = replacement.contains(colour) ? replacement[colour] : colour;
        }
    }
    deck.colours = colours;
    return deck;
}

std::vector<std::vector<Card>> deal(const Deck& deck, int players, int each, std::uint64_t seed) {
    if (players * each > std::ssize(deck.cards)) {
        throw InputError(translated("dealing {} each to {} players takes {} cards, and the deck has {}", each, players,
                                    players * each, deck.cards.size()));
    }
    // The generator's output is fixed by the standard; that of std::shuffle is not.
    std::mt19937_64 random(seed);
    std::vector<Card> stack = deck.cards;
    std::vector<std::vector<Card>> hands(players);
    for (std::vector<Card>& hand : hands) {
        while (std::ssize(hand) < each) {
            std::swap(stack[random() % stack.size()], stack.back());
            hand.push_back(std::move(stack.back()));
            stack.pop_back();
        }
    }
    return hands;
}

int cards_to_draw(const Options& options, int kept) {
    return kept == 1 && !cards_are_open(options) ? 2 : kept;
}

std::optional<CardFlaw> flaw_of(const Card& card, const std::array<Colour, 4>& colours) {
    if (card.shape.size() < 2) {
        return CardFlaw::too_small;
    }
    if (std::ssize(card.shape) > 2 * limits::stones_of_a_colour + 1) {
        return CardFlaw::too_many_cells;
    }
    if (least_stones_to_join(card.shape) > 4 * limits::stones_of_a_colour + 1) {
        return CardFlaw::too_spread;
    }
    if (card.colours[0] == card.colours[1]) {
        return CardFlaw::same_colours;
    }
    if (std::ranges::count(colours, card.colours[0]) == 0 || std::ranges::count(colours, card.colours[1]) == 0) {
        return CardFlaw::foreign_colour;
    }
    return std::nullopt;
}

bool are_alike(const Card& a, const Card& b, Laying laying) {
    return std::ranges::is_permutation(a.colours, b.colours) &&
           std::ranges::count(orientations(a.shape, laying), shape_of(b.shape)) > 0;
}

std::vector<DeckWarning> warnings_of(const Deck& deck, Laying laying) {
    std::vector<DeckWarning> warnings;
    for (int index = 0; index < std::ssize(deck.cards); ++index) {
        const Card& card = deck.cards[index];
        if (const std::optional<CardFlaw> flaw = flaw_of(card, deck.colours)) {
            warnings.push_back({*flaw, index});
        }
        for (int earlier = 0; earlier < index; ++earlier) {
            if (are_alike(deck.cards[earlier], card, laying)) {
                warnings.push_back({CardFlaw::repeats, index, earlier});
                break;
            }
        }
    }
    return warnings;
}

}  // namespace molus
