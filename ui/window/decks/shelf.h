#pragma once

#include <memory>

#include "ui/storage/store.h"
#include "ui/window/decks/photographed_cards.h"

namespace molus {

/// The stand-in, which has no id, and then the stored decks.
[[nodiscard]] std::vector<StoredDeck> decks_on_offer(Store store);

/// The decks being edited, one of which is open. The stand-in can only be copied. Every change is saved at once.
class Shelf {
public:
    Shelf(Store store, const std::string& open_id);

    [[nodiscard]] const std::vector<StoredDeck>& decks() const { return decks_; }
    [[nodiscard]] std::size_t open_index() const { return open_; }
    [[nodiscard]] bool is_editable() const { return open_ > 0; }
    /// Call `save` after changing it.
    [[nodiscard]] Deck& deck() { return decks_[open_].deck; }
    [[nodiscard]] const std::vector<DeckWarning>& warnings() const { return warnings_; }

    void turn_to(std::size_t index);
    /// Adds the deck and opens it.
    void add(Deck deck);
    /// As `add`, unless a deck here has the same cards. That one is then opened, and takes any pictures that it lacks.
    /// True if the deck is new.
    bool import(Deck deck);
    /// Adds the cards to the open deck or else the family's own, if it has their colours; otherwise to a new deck of
    /// this name.
    void add_photographed(const PhotographedCards& read, const std::string& name);
    void save();
    void remove();

    /// Once after each change: the id of the deck to play with. That is the edited deck, if it has cards.
    [[nodiscard]] std::optional<std::string> take_deck_to_use(const std::string& in_use);

private:
    Store store_;
    std::vector<StoredDeck> decks_;
    std::vector<StoredDeck> as_stored_;  ///< As last read from the store, to detect changes by another process.
    std::size_t open_ = 0;
    std::vector<DeckWarning> warnings_;
    bool changed_ = false;
};

/// The editor's page and its dialogs share one.
using SharedShelf = std::shared_ptr<Shelf>;

}  // namespace molus
