#include "ui/window/decks/shelf.h"

#include <algorithm>
#include <utility>

#include "engine/limits.h"
#include "ui/storage/family_deck.h"

namespace molus {

std::vector<StoredDeck> decks_on_offer(Store store) {
    std::vector<StoredDeck> decks = store.decks();
    decks.insert(decks.begin(), {.deck = stand_in_deck()});
    return decks;
}

Shelf::Shelf(Store store, const std::string& open_id)
    : store_(std::move(store)), decks_(decks_on_offer(store_)), as_stored_(decks_) {
    const auto wanted = std::ranges::find(decks_, open_id, &StoredDeck::id);
    turn_to(wanted == decks_.end() ? 0 : wanted - decks_.begin());
}

void Shelf::turn_to(std::size_t index) {
    open_ = index;
    warnings_ = warnings_of(deck());
}

void Shelf::add(Deck deck) {
    deck.stand_in = false;
    decks_.push_back({.deck = std::move(deck)});
    open_ = decks_.size() - 1;
    save();
}

bool Shelf::import(Deck deck) {
    const auto same = std::find_if(decks_.begin() + 1, decks_.end(), [&](const StoredDeck& stored) {
        return stored.deck.cards == deck.cards && stored.deck.colours == deck.colours;
    });
    if (same == decks_.end()) {
        add(std::move(deck));
        return true;
    }
    open_ = same - decks_.begin();
    for (const auto& [index, picture] : deck.pictures) {
        if (same->deck.pictures.size() < limits::deck_pictures) {
            same->deck.pictures.emplace(index, picture);
        }
    }
    save();
    return false;
}

void Shelf::add_photographed(const PhotographedCards& read, const std::string& name) {
    if (const auto own = std::ranges::find(decks_, family_deck_id, &StoredDeck::id);
        !is_editable() && own != decks_.end()) {
        open_ = own - decks_.begin();
    }
    if (!is_editable() || (!deck().cards.empty() && !std::ranges::is_permutation(deck().colours, read.colours))) {
        decks_.push_back({.deck = {.name = name}});
        open_ = decks_.size() - 1;
    }
    deck().colours = read.colours;
    for (const PhotographedCard& photographed : read.cards) {
        if (const std::optional<Card> card = photographed.card()) {
            add_pictured_card(deck(), *card, photographed.jpeg);
        }
    }
    save();
}

void Shelf::save() {
    warnings_ = warnings_of(deck());
    if (!is_editable()) {
        return;
    }
    // Where another running copy has changed this deck meanwhile, ours becomes a new one beside it.
    std::string& own_id = decks_[open_].id;
    const std::vector<StoredDeck> stored = store_.decks();
    const auto now = std::ranges::find(stored, own_id, &StoredDeck::id);
    const auto before = std::ranges::find(as_stored_, own_id, &StoredDeck::id);
    const bool was_changed = now != stored.end() && before != as_stored_.end() && now->deck != before->deck;
    if (const std::optional<std::string> id = store_.save_deck(deck(), was_changed ? "" : own_id)) {
        own_id = *id;
        std::erase_if(as_stored_, [&](const StoredDeck& each) { return each.id == own_id; });
        std::ranges::copy_if(store_.decks(), std::back_inserter(as_stored_),
                             [&](const StoredDeck& each) { return each.id == own_id; });
        changed_ = true;
    }
}

void Shelf::remove() {
    store_.remove_deck(decks_[open_].id);
    decks_.erase(decks_.begin() + static_cast<std::ptrdiff_t>(open_));
    turn_to(0);
    changed_ = true;
}

std::optional<std::string> Shelf::take_deck_to_use(const std::string& in_use) {
    if (!std::exchange(changed_, false)) {
        return std::nullopt;
    }
    if (is_editable() && !deck().cards.empty()) {
        return decks_[open_].id;
    }
    const auto kept = std::ranges::find(decks_, in_use, &StoredDeck::id);
    return kept == decks_.end() || kept->deck.cards.empty() ? "" : in_use;
}

}  // namespace molus
