#include "ui/session/table.h"

#include <algorithm>

#include "engine/input_error.h"
#include "engine/limits.h"

namespace molus {
namespace {

void require(bool possible) {
    if (!possible) {
        throw InputError("That can't be done now.", "Teraz nie można tego zrobić.");
    }
}

Deck deck_for(Store& store, const std::string& id, const Options& options) {
    if (!id.empty()) {
        for (StoredDeck& stored : store.decks()) {
            if (stored.id == id && !stored.deck.cards.empty()) {
                return recoloured(std::move(stored.deck), options.colours);
            }
        }
    }
    return stand_in_deck(options.colours);
}

std::vector<Recorded> stored_moments(const Store& store, const StoredGame& stored) {
    std::vector<Recorded> moments;
    for (const Moment& moment : stored.moments) {
        Evidence pictures = store.evidence(stored.id, moments.size());
        moments.push_back({moment, pictures == Evidence{} ? nullptr : std::make_shared<Evidence>(std::move(pictures))});
    }
    return moments;
}

}  // namespace

Table::Table(Store store, const Settings& settings, PhoneSeats& seats, std::uint64_t seed)
    : store_(std::move(store)),
      seats_(seats),
      lots_(seed),
      group_(store_),
      resumable_(store_.unfinished_game()),
      deck_id_(settings.deck) {
    adopt({.names = group_.names(),
           .options = settings.options,
           .cards_each = settings.cards_each,
           .hints_allowed = settings.hints_allowed});
}

Stage Table::stage() const {
    if (match_) {
        return Stage::playing;
    }
    if (!taking_cards_) {
        return Stage::planning;
    }
    return dealer_.has_served_all() ? Stage::aiming : Stage::cards;
}

void Table::adopt(Plan plan) {
    plan_ = std::move(plan);
    deck_ = deck_for(store_, deck_id_, plan_.options);
    dealer_ = Dealer(plan_, deck_, lots_());
}

void Table::use_deck(std::string id) {
    deck_id_ = std::move(id);
    deck_ = deck_for(store_, deck_id_, plan_.options);
    dealer_.shuffle(deck_, lots_());
}

void Table::seat_group() {
    group_.seat(plan_.names);
    seats_.free_all_but(plan_.names);
}

void Table::set_up(Plan plan) {
    plan = tidied(std::move(plan));
    end_match();
    adopt(std::move(plan));
    seat_group();
    if (!plan_.first) {
        plan_.first = next_to_start(group_.evening()).value_or(static_cast<Seat>(lots_() % plan_.names.size()));
    }
    taking_cards_ = true;
}

Dealer& Table::dealer_for(Seat seat, Claim by) {
    require(taking_cards_ && seat >= 0 && seat < std::ssize(plan_.names));
    require(by == on_the_laptop || by == seats_.claim_on(plan_.names[seat]));
    return dealer_;
}

void Table::deal_to_the_rest() {
    require(taking_cards_);
    for (Seat seat = 0; seat < std::ssize(plan_.names); ++seat) {
        const Claim holder = seats_.claim_on(plan_.names[seat]);
        if (const Hand& hand = dealer_.hands()[seat]; hand.cards.empty() && !is_offered_to(hand, holder)) {
            dealer_.deal(seat, holder);
        }
    }
}

void Table::start() {
    require(stage() == Stage::aiming);
    Setup setup{.options = plan_.options, .first = plan_.first.value_or(0)};
    for (std::size_t seat = 0; seat < plan_.names.size(); ++seat) {
        setup.players.push_back({plan_.names[seat], dealer_.hands()[seat].cards});
    }
    Game game(setup);
    play(std::move(game), store_.start_game(setup));
}

void Table::start(const Setup& setup) {
    Game game(setup);
    end_match();
    adopt(plan_of(setup, plan_));
    seat_group();
    play(std::move(game), store_.start_game(setup));
}

void Table::start_demo(const Setup& setup) {
    if (!demo_) {
        match_.reset();  // It stays unfinished on the disk, and is offered again after the demo.
        plan_before_demo_ = plan_;
    }
    demo_ = true;
    adopt(plan_of(setup, {}));
    play(Game(setup), std::nullopt);
}

void Table::resume(bool go_on) {
    require(resumable_ && stage() == Stage::planning);
    std::optional<ResumedGame> resumed = store_.resume(std::exchange(resumable_, std::nullopt)->id);
    if (resumed && go_on) {
        adopt(plan_of(resumed->stored.game.setup(), plan_));
        seat_group();
        std::vector<Recorded> moments = stored_moments(store_, resumed->stored);
        play(std::move(resumed->stored.game), std::move(resumed->journal), std::move(moments));
    } else if (resumed) {
        resumed->journal.append(Abandon{});
    }
}

void Table::play(Game game, std::optional<Journal> journal, std::vector<Recorded> moments) {
    match_ = std::make_unique<Match>(std::move(game), std::move(journal), std::move(moments));
    taking_cards_ = false;
    resumable_.reset();
    if (!demo_) {
        group_.note_start(match_->game().setup().first);
        update_tally();
    }
}

void Table::update_tally() {
    if (match_ && !demo_) {
        group_.note_outcome(match_->game().standing().outcome, plan_.names);
    }
}

void Table::end_match() {
    if (demo_) {
        plan_ = plan_before_demo_;
        resumable_ = store_.unfinished_game();
    } else if (match_) {
        // Leaving can be undone for as long as the game is on the table, so the evening hears of it only now.
        for (Seat seat = 0; seat < std::ssize(plan_.names); ++seat) {
            if (match_->game().standing().presence[seat] == Presence::left) {
                strike_from_evening(seat);
            }
        }
        if (!match_->game().is_over()) {
            match_->enter(Abandon{});
        }
    }
    match_.reset();
    demo_ = taking_cards_ = rematch_ = false;
}

void Table::new_game() {
    end_match();
    plan_.names = group_.names();
    plan_.first.reset();
    adopt(plan_);
}

void Table::rematch() {
    require(match_ && !demo_);
    std::vector<std::string> dealt;
    for (Seat seat = 0; seat < std::ssize(plan_.names); ++seat) {
        if (dealer_.was_dealt(seat)) {
            dealt.push_back(plan_.names[seat]);
        }
    }
    new_game();
    set_up(plan_);
    rematch_ = true;
    for (Seat seat = 0; seat < std::ssize(plan_.names); ++seat) {
        if (const std::string& name = plan_.names[seat]; std::ranges::count(dealt, name) > 0) {
            dealer_.deal(seat, seats_.claim_on(name));
        }
    }
}

void Table::new_group() {
    end_match();
    group_.wipe();
    seats_.free_all_but({});
    resumable_.reset();
    new_game();
}

void Table::strike_from_evening(Seat seat) {
    group_.remove(plan_.names[seat]);
    seats_.free(plan_.names[seat]);
}

void Table::send_home(Seat seat) {
    require(!match_ && seat >= 0 && seat < std::ssize(plan_.names));
    strike_from_evening(seat);
    plan_.names.erase(plan_.names.begin() + seat);
    dealer_.remove(seat);
    if (const auto players = static_cast<Seat>(plan_.names.size()); players < limits::fewest_players) {
        new_game();
    } else if (plan_.first) {
        plan_.first = (*plan_.first - (*plan_.first > seat ? 1 : 0)) % players;
    }
}

void Table::show_in(Snapshot& snapshot) const {
    snapshot.stage = stage();
    snapshot.demo = demo_;
    snapshot.evening = demo_ ? Evening{} : group_.evening();
    snapshot.resumable = stage() == Stage::planning ? resumable_ : std::nullopt;
    snapshot.plan = plan_;
    snapshot.deck = deck_;
    snapshot.starts_by_itself = starts_by_itself();
    for (std::size_t seat = 0; seat < plan_.names.size(); ++seat) {
        const Hand& hand = dealer_.hands()[seat];
        const Claim holder = seats_.claim_on(plan_.names[seat]);
        snapshot.seats.push_back({.has_cards = match_ || !hand.cards.empty(),
                                  .choosing = is_offered_to(hand, holder),
                                  .on_phone = snapshot.phones.on && holder != on_the_laptop});
    }
    if (match_) {
        match_->show_in(snapshot);
    }
}

PhoneTable Table::secrets() const {
    PhoneTable table{.names = plan_.names,
                     .options = plan_.options,
                     .deck = deck_,
                     .cards_each = plan_.cards_each,
                     .hints_allowed = plan_.hints_allowed,
                     .taking_cards = taking_cards_,
                     .hands = dealer_.hands()};
    if (match_) {
        table.game = std::make_shared<Game>(match_->game());
        table.paused = match_->is_paused();
        table.view = match_->view();
        table.outlook = match_->outlook();
        for (Seat seat = 0; seat < std::ssize(table.hands); ++seat) {
            SeatView view = seat_view(*table.game, seat);
            table.hands[seat].cards = std::move(view.cards);
            table.hands[seat].symbol = std::move(view.symbol);
        }
    }
    return table;
}

}  // namespace molus
