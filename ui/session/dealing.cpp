#include "ui/session/dealing.h"

#include <algorithm>

#include "engine/base/input_error.h"
#include "ui/session/computer_seats.h"

namespace molus {

Dealing::Dealing(Table& table, bool is_rematch)
    : table_(table), dealer_(table.plan, table.deck, table.rng()), is_rematch_(is_rematch) {}

Dealing::Dealing(Table& table, const StoredSetUp& stored) : Dealing(table, stored.is_rematch) {
    is_aimed_ = stored.is_aimed;
    const std::vector<Profile> people = table_.people();
    for (Seat seat = 0; seat < std::ssize(stored.places); ++seat) {
        StoredSetUp::Place place = stored.places[seat];
        const std::optional<Claim> owner = place.phone.empty() ? no_phone : table_.seats.claim_of(place.phone);
        if (owner && !people[seat].computer) {
            place.hand.owner = place.draw.by = *owner;
            dealer_.restore(seat, place.hand, place.draw);
        }
    }
}

StoredSetUp Dealing::stored() const {
    StoredSetUp stored{table_.plan, is_rematch_, is_aimed_};
    const std::vector<Profile> people = table_.people();
    for (std::size_t seat = 0; seat < people.size(); ++seat) {
        StoredSetUp::Place place{people[seat].id};
        const Hand& hand = dealer_.hands()[seat];
        const Dealer::Draw& draw = dealer_.draws()[seat];
        place.phone = table_.seats.token_of(hand.owner);
        // The cards of a phone that has lost its seat are not stored.
        if (hand.owner == no_phone || !place.phone.empty()) {
            place.hand = hand;
            place.draw = draw.by == hand.owner ? draw : Dealer::Draw{};
            place.hand.owner = place.draw.by = no_phone;
        }
        stored.places.push_back(std::move(place));
    }
    return stored;
}

Dealer& Dealing::dealer_for(Seat seat, Claim by) {
    if (!is_aimed_ || (table_.holder_of(seat) != by && by != no_phone) || table_.people()[seat].computer) {
        refuse_at_this_stage();
    }
    return dealer_;
}

void Dealing::on(const command::EnterCards& command) {
    dealer_for(command.seat, command.by).enter(command.seat, command.cards, command.by, command.drawn);
}

std::optional<LocalizedText> Dealing::why_no_deal() const {
    const auto is_person = [](const Profile& player) { return !player.computer; };
    return dealer_.why_too_few(std::ranges::count_if(table_.people(), is_person));
}

void Dealing::check_deck() const {
    if (const std::optional<LocalizedText> cause = why_no_deal()) {
        throw InputError(*cause);
    }
}

void Dealing::on(const command::Deal& command) {
    if (command.seat) {
        Dealer& dealer = dealer_for(*command.seat, command.by);
        check_deck();
        dealer.deal(*command.seat, command.by, true);
        return;
    }
    if (!is_aimed_) {
        refuse_at_this_stage();
    }
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < std::ssize(dealer_.hands()); ++seat) {
        if (!is_ready(seat) && !is_offered_to(dealer_.hands()[seat], table_.holder_of(seat))) {
            seats.push_back(seat);
        }
    }
    deal_to(seats);
}

void Dealing::deal_to(const std::vector<Seat>& seats) {
    Dealer dealt = dealer_;
    for (const Seat seat : seats) {
        check_deck();
        const Claim holder = table_.holder_of(seat);
        dealt.deal(seat, holder, holder != no_phone);  // A phone does not say when it shows them.
    }
    dealer_ = std::move(dealt);
}

void Dealing::on(const command::Keep& command) {
    dealer_for(command.seat, command.by).keep(command.seat, command.index, command.by);
}

void Dealing::on(const command::ClearCards& command) {
    dealer_for(command.seat, no_phone).clear(command.seat);
}

void Dealing::drop_cards_of_lost_phones() {
    for (Seat seat = 0; seat < std::ssize(dealer_.hands()); ++seat) {
        if (const Claim owner = dealer_.hands()[seat].owner; owner != no_phone && !table_.seats.stands(owner)) {
            dealer_.clear(seat);
        }
    }
}

bool Dealing::is_ready(Seat seat) const {
    return !dealer_.hands()[seat].cards.empty() || table_.people()[seat].computer;
}

bool Dealing::has_all_cards() const {
    for (Seat seat = 0; seat < std::ssize(dealer_.hands()); ++seat) {
        if (!is_ready(seat)) {
            return false;
        }
    }
    return true;
}

Setup Dealing::setup() const {
    if (!is_aimed_ || !has_all_cards()) {
        refuse_at_this_stage();
    }
    const Plan& plan = table_.plan;
    Setup setup{.options = plan.options, .first = plan.first.value_or(0)};
    for (std::size_t seat = 0; seat < plan.names.size(); ++seat) {
        setup.players.push_back({plan.names[seat], dealer_.hands()[seat].cards});
    }
    deal_to_computers(setup, table_.people(), plan.cards_each, table_.deck, table_.rng());
    return setup;
}

void Dealing::show_in(Snapshot& snapshot) const {
    snapshot.starts_by_itself = is_rematch_;
    for (Seat seat = 0; seat < std::ssize(snapshot.seats); ++seat) {
        const Hand& hand = dealer_.hands()[seat];
        snapshot.seats[seat].goes_next = goes_next_ == seat;
        snapshot.seats[seat].has_cards = is_ready(seat);
        snapshot.seats[seat].choosing = is_offered_to(hand, table_.holder_of(seat));
        snapshot.seats[seat].has_looked = snapshot.seats[seat].choosing && dealer_.has_looked(seat);
    }
}

void Dealing::show_in(PhoneTable& secrets) const {
    secrets.why_no_deal = why_no_deal();
    secrets.hands = dealer_.hands();
}

}  // namespace molus
