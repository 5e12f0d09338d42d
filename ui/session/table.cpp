#include "ui/session/table.h"

#include "engine/base/input_error.h"

namespace molus {

void refuse_at_this_stage() {
    throw InputError(translated("That can't be done now."));
}

void refuse_game_of_known_cards() {
    throw InputError(translated("The cards of that game have been shown, so it can't go on."));
}

Table::Table(const Store& storage, const Settings& settings, std::uint64_t seed)
    : store(storage), rng(seed), group(storage), resumable(store.unfinished_game()), deck_id(settings.deck) {
    set_plan({.names = group.names(),
              .options = settings.options,
              .cards_each = settings.cards_each,
              .hints_allowed = settings.hints_allowed});
}

void Table::set_plan(Plan next) {
    plan = std::move(next);
    use_deck(deck_id);
}

void Table::use_deck(std::string id) {
    deck_id = std::move(id);
    deck = stand_in_deck(plan.options.colours);
    for (StoredDeck& stored : deck_id.empty() ? std::vector<StoredDeck>{} : store.decks()) {
        if (stored.id == deck_id && !stored.deck.cards.empty()) {
            deck = recoloured(std::move(stored.deck), plan.options.colours);
        }
    }
}

void Table::seat_group() {
    group.seat(plan.names);
    seats.free_all_but(plan.names);
}

void Table::remove_from_evening(Seat seat) {
    group.remove(plan.names[seat]);
    seats.free(plan.names[seat]);
}

void Table::remove_player(Seat seat) {
    if (seat < 0 || seat >= std::ssize(plan.names)) {
        refuse_at_this_stage();
    }
    remove_from_evening(seat);
    plan.names.erase(plan.names.begin() + seat);
    if (plan.first && !plan.names.empty()) {
        plan.first = (*plan.first - (*plan.first > seat ? 1 : 0)) % static_cast<Seat>(plan.names.size());
    }
}

std::vector<Profile> Table::people() const {
    return guests.empty() ? profiles_of(plan.names, group.roster()) : guests;
}

Claim Table::holder_of(Seat seat) const {
    if (seat < 0 || seat >= std::ssize(plan.names)) {
        refuse_at_this_stage();
    }
    return seats.claim_on(plan.names[seat]);
}

}  // namespace molus
