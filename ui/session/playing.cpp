#include "ui/session/playing.h"

#include <algorithm>
#include <utility>

#include "engine/base/input_error.h"
#include "engine/relabelling.h"
#include "ui/session/seat_changes.h"
#include "ui/session/shown_game.h"
#include "ui/text/refereeing.h"
#include "ui/text/scores.h"
#include "ui/text/story.h"

namespace molus {

Playing::Playing(Table& table, Announcer& announcer, const Settings& settings, Beginning beginning)
    : table_(table),
      announcer_(announcer),
      settings_(settings),
      referee_(std::make_unique<Referee>(std::move(beginning.game))),
      record_(std::move(beginning.record)),
      trace_(id().empty() ? "" : table.store.game_folder(id()).path()),
      dealer_(std::move(beginning.dealer)),
      players_(std::move(beginning.players)),
      plan_before_demo_(std::move(beginning.plan_before_demo)),
      guide_(std::move(beginning.guide)),
      people_(table.people()),
      computers_(people_, record_.id()),
      awake_(game().is_over() ? nullptr : std::make_unique<StayAwake>()) {
    players_.resize(people_.size());
    if (!is_demo()) {
        // A crash may have come between the journal and the scores.
        table_.group.note_outcome(id(), game(), people_);
    }
    if (!is_demo() && !has_ended(game())) {
        table_.group.note_start(game().setup().first);
    }
    if (!beginning.bare_table.empty()) {
        referee_->assume_bare(beginning.bare_table);
    }
    const PublicView view = public_view(game());
    announcer_.begin(view);
    announcer_.guide(guide_.at(view, people_, lone_player()));
    configure_referee();
    prompt_for_computer(true);
}

void Playing::configure_referee() {
    trace_.follow(*referee_);
    for (Seat seat = 0; seat < std::ssize(table_.plan.names); ++seat) {
        if (computers_.has(seat) || is_lesson()) {  // Nobody sits there, so any hand may lay its moves.
            referee_->seat_computer(seat);
        }
    }
    if (!is_lesson()) {
        referee_->await_moves(computers_.awaited());
    }
    if (paused_) {
        referee_->pause(true);
    }
}

void Playing::check_can_be_changed() {
    if (!is_abandoned()) {
        return;
    }
    const std::optional<StoredGame> stored = table_.store.load_game(id());  // It may have been exported meanwhile.
    if (record_.were_cards_shown() || (stored && stored->cards_shown)) {
        refuse_game_of_known_cards();
    }
}

void Playing::on(const command::Enter& command) {
    if (!std::holds_alternative<Leave>(command.entry)) {
        check_can_be_changed();
    }
    if (const auto* change = std::get_if<ChangeCard>(&command.entry)) {
        if (computers_.has(change->seat)) {
            refuse_at_this_stage();
        }
        check_cards({change->card}, 1, table_.plan.options.colours);
    }
    if (const auto* move = std::get_if<Move>(&command.entry); move != nullptr && !computers_.accepts(*move)) {
        prompt_for_computer(false);
        announcer_.insist();
        return;
    }
    try {
        if (const auto* change = std::get_if<ChangeCard>(&command.entry);
            change != nullptr && revives_unfairly(game(), *change)) {
            throw InputError(translated("that card would have put {} out too", table_.plan.names[change->seat]));
        }
        // A held move that went in silence would show that it was held, and so that it ends the game.
        const bool drops_held = status().held && std::holds_alternative<Undo>(command.entry);
        if (!run_step([&] { return referee_->enter(command.entry); }) && drops_held) {
            const Event undone{.kind = Event::Kind::corrected, .correction = Correction::undo};
            tell({undone}, describe(undone, {}));
        }
        trace_.note_entry(command.entry);
    } catch (const InputError& error) {
        throw InputError(translated("That can't be done: {}.", error.cause()));
    }
}

bool Playing::is_misplaced(Seat seat) const {
    const std::vector<Card>& cards = game().state().cards.at(seat);
    return std::ranges::find_first_of(cards, players_.at(seat).not_theirs) != cards.end();
}

void Playing::mark_misplaced(Seat seat) {
    if (!is_misplaced(seat)) {
        std::ranges::copy(game().state().cards[seat], std::back_inserter(players_[seat].not_theirs));
        store_players();
    }
}

void Playing::store_players() {
    if (!is_demo()) {
        table_.store.game_folder(id()).save_players(players_);
    }
}

void Playing::replace_hands(const std::map<Seat, std::vector<Card>>& hands) {
    run_step([&] {
        std::vector<Event> events;
        for (const auto& [seat, cards] : hands) {
            for (int index = 0; index < std::ssize(cards); ++index) {
                std::ranges::copy(referee_->enter(ChangeCard{seat, index, cards[index]}), std::back_inserter(events));
            }
        }
        return events;
    });
    for (const auto& [seat, cards] : hands) {
        for (const Card& card : cards) {
            std::erase(players_[seat].not_theirs, card);
        }
    }
    store_players();
}

void Playing::on(const command::EnterCards& command) {
    if (command.by != no_phone || command.seat < 0 || command.seat >= std::ssize(players_) ||
        !is_misplaced(command.seat)) {
        refuse_at_this_stage();
    }
    check_can_be_changed();
    check_cards(command.cards, table_.plan.cards_each, table_.plan.options.colours);
    players_[command.seat].drew = command.drawn;
    replace_hands({{command.seat, command.cards}});
    dealer_.set_owner(command.seat, no_phone);
}

void Playing::follow_phones() {
    const std::vector<std::string>& names = table_.plan.names;
    const SeatChanges changes = seat_changes(dealer_.hands(), names, table_.seats);
    for (const Seat seat : changes.misplaced) {
        mark_misplaced(seat);
    }
    for (const Seat seat : changes.returned) {
        // After a change of card and an undo, the seat may hold somebody else's.
        const auto changes_card = [&](const Entry& entry) {
            return std::holds_alternative<ChangeCard>(entry) && std::get<ChangeCard>(entry).seat == seat;
        };
        if (is_misplaced(seat) && std::ranges::none_of(game().log(), changes_card)) {
            players_[seat].not_theirs.clear();
            store_players();
            give_cards_to_holder(seat);
        }
    }
    std::map<Seat, std::vector<Card>> hands;
    for (const auto& [from, to] : changes.exchanges) {
        hands[to] = game().state().cards[from];
        mark_misplaced(to);
    }
    if (hands.empty() || game().is_over()) {
        return;
    }
    replace_hands(hands);
    for (const auto& [from, to] : changes.exchanges) {
        give_cards_to_holder(to);
    }
}

void Playing::give_cards_to_holder(Seat seat) {
    const Claim owner = table_.holder_of(seat);
    dealer_.set_owner(seat, owner);
    table_.seats.note_cards(owner, id());
}

void Playing::on(const command::Redo& /*command*/) {
    if (const std::optional<Entry> entry = entry_to_redo(game())) {
        on(command::Enter{*entry});
    }
}

void Playing::on(const command::GoBack& command) {
    check_can_be_changed();
    run_step([&] { return enter_all(entries_back_to(game(), command.entries)); }, tr("We go on from an earlier move."));
}

void Playing::on(const command::Answer& command) {
    if (!command.to || command.to == status().question) {
        run_step([&] { return referee_->answer(command.index); });
        if (command.index) {
            trace_.note_correction();
        }
    }
}

void Playing::on(const command::Reattribute& /*command*/) {
    if (const std::optional<Attribution> attribution = status().attribution) {
        run_step([&] { return referee_->reattribute(); }, describe_reattribution(attribution->hand, table_.plan.names));
    }
}

void Playing::on(const command::RejectAmendment& /*command*/) {
    const Event undone{.kind = Event::Kind::corrected, .correction = Correction::undo};
    run_step([&] { return referee_->reject_amendment(); }, describe(undone, {}));
}

void Playing::on(const command::Pause& command) {
    paused_ = command.paused;
    referee_->pause(paused_);
    prompt_for_computer(false);
}

void Playing::on(const command::Reveal& command) {
    if (command.everybody) {
        if (const std::optional<Outcome>& outcome = game().state().outcome) {
            record_.note_cards_shown(*outcome);
        }
        revealed_ = reveal_all(game());
        if (highlights_.empty() && !is_demo()) {
            highlights_ = highlights_of(game());
            const PublicView view = public_view(game());
            for (const Highlight& highlight : highlights_) {
                announcer_.tell_news(describe(highlight, view));
            }
        }
    } else if (std::optional<RevealedCard> card = reveal_winner(game())) {
        revealed_ = {std::move(*card)};
    }
}

bool Playing::watch(const Frame& frame) {
    has_sight_ = true;
    // Reading the table afresh clears the differences, and mends nothing.
    is_mending_ = is_mending_ && !status().differences.empty();
    if (trace_.is_part_full()) {
        configure_referee();
    }
    const bool told = run_step([&] {
        std::vector<Event> events = referee_->watch(frame);
        cheer_if_mended();
        return events;
    });
    trace_.note_frame(status(), frame.time, told, settings_.keep_pictures);
    table_has_matched_ = table_has_matched_ ||
                         (status().attention == Attention::watching && status().on_table == game().position().figure) ||
                         (told && game().is_over());
    return told;
}

void Playing::cheer_if_mended() {
    // Playing on also clears a foul, but with several entries, and earns no cheer.
    const std::size_t new_entries = game().log().size() - record_.entries();
    if (is_mending_ && status().differences.empty() && !status().foul && new_entries <= 1 && !game().is_over()) {
        ++mendings_;
        announcer_.cheer();
    }
}

void Playing::prompt_for_computer(bool game_changed) {
    if (game_changed && !is_lesson()) {
        computers_.think(game(), shown_game(game(), status()), table_.deck);
        referee_->await_moves(computers_.awaited());
    }
    computer_turn_ = paused_ ? std::nullopt : computers_.turn(status());
    announcer_.tell_task(computer_turn_);
}

bool Playing::run_step(const std::function<std::vector<Event>()>& step, const std::string& summary) {
    std::vector<Event> events;
    try {
        events = step();
    } catch (...) {
        record({});  // Some entries may have been logged before the failure.
        throw;
    }
    record(events);
    events_.insert(events_.end(), events.begin(), events.end());

    // A held move is told at once, like any other, and not again when it is entered with nothing to add.
    const std::vector<Event> held =
        status().held ? shown_game(game(), status()).history.back().events : std::vector<Event>{};
    const std::vector<Event> told_before = std::exchange(held_, held);
    if (held != told_before) {
        events.insert(events.end(), held.begin(), held.end());
    }
    if (!events.empty() && events != told_before) {
        tell(events, summary);
    } else if (held != told_before) {
        tell({}, {});
    }
    prompt_for_computer(!events.empty() || held != told_before);
    const bool went_wrong =
        status().foul || status().attention == Attention::accident || (computer_turn_ && computer_turn_->is_correction);
    is_mending_ = (is_mending_ || went_wrong) && !status().differences.empty();
    return !events.empty();
}

void Playing::tell(const std::vector<Event>& events, const std::string& summary) {
    const PublicView view = shown_game(game(), status());
    announcer_.tell(events, view, status(), summary);
    announcer_.guide(guide_.at(view, table_.people(), lone_player()));
    if (has_ended(game()) && !is_demo()) {
        announcer_.tell_news(describe_match(table_.group.evening()));
    }
}

void Playing::record(const std::vector<Event>& events) {
    if (!record_.catch_up(*referee_, events, settings_.keep_pictures && has_sight_)) {
        return;
    }
    revealed_.clear();
    highlights_.clear();
    if (!is_demo()) {
        table_.group.note_outcome(id(), game(), people_);
    }
    if (game().is_over()) {
        awake_.reset();
    } else if (!awake_) {
        awake_ = std::make_unique<StayAwake>();
    }
}

void Playing::finish(bool abandon) {
    trace_.flush();
    announcer_.hush();
    if (plan_before_demo_) {
        table_.set_plan(*plan_before_demo_);
    } else if (abandon || game().is_over()) {
        // Leaving can be undone during the game, so those who left are removed from the evening only now.
        for (Seat seat = 0; seat < std::ssize(table_.plan.names); ++seat) {
            if (game().state().presence[seat] == Presence::left) {
                table_.remove_from_evening(seat);
            }
        }
        if (!game().is_over()) {
            record(referee_->enter(Abandon{}));
        }
        table_.store.put_away(id());
    }
}

Attention Playing::attention(const SourceView& source) const {
    if (game().is_over() || paused_) {
        return game().is_over() ? Attention::over : Attention::paused;
    }
    const bool no_frames = source.is_cut_off() || source.state == SourceView::State::opening;
    return no_frames || status().hindrance ? Attention::blind : status().attention;
}

std::optional<LonePlayer> Playing::lone_player() const {
    std::vector<Seat> human;
    for (Seat seat = 0; seat < std::ssize(people_); ++seat) {
        if (!computers_.has(seat)) {
            human.push_back(seat);
        }
    }
    if (human.size() != 1 || is_demo() || is_misplaced(human[0])) {
        return std::nullopt;
    }
    const Seat seat = human[0];
    return LonePlayer{seat, seat_view(game(), seat).cards, settings_.hints_alone || people_[seat].helped};
}

void Playing::show_in(Snapshot& snapshot) const {
    snapshot.demo = is_demo();
    if (is_demo()) {
        snapshot.evening = {};
    }
    for (SeatStatus& seat : snapshot.seats) {
        seat.has_cards = true;
    }
    snapshot.status.attention = attention(snapshot.source);
    snapshot.view = shown_game(game(), status());
    snapshot.guidance = guide_.at(*snapshot.view, snapshot.people, lone_player());
    snapshot.game_id = record_.id();
    snapshot.paused = paused_;
    snapshot.can_redo = entry_to_redo(game()).has_value();
    snapshot.events = events_;
    snapshot.computer_turn = computer_turn_;
    snapshot.mendings = mendings_;
    snapshot.moments = record_.moments();
    if (const std::size_t steps = snapshot.view->history.size(); steps > game().log().size()) {
        snapshot.moments.push_back({{steps}});
    }
    snapshot.revealed = revealed_;
    snapshot.cures = cures_for(game(), status());
    snapshot.asks_about_mirror &= !was_mirror_asked_ && !is_demo() && !is_over() && status().may_be_mirrored &&
                                  !game().setup().options.laying.mirror && !status().foul && !status().question &&
                                  is_chiral(snapshot.view->position.figure);
    snapshot.report = report_;
    snapshot.highlights = highlights_;
}

void Playing::show_in(PhoneTable& secrets) const {
    secrets.hands = dealer_.hands();
    for (Seat seat = 0; seat < std::ssize(secrets.hands); ++seat) {
        secrets.hands[seat].misplaced = is_misplaced(seat);
        secrets.hands[seat].drawn = players_[seat].drew;
        SeatView view = computers_.has(seat) || is_misplaced(seat) ? SeatView{} : seat_view(game(), seat);
        secrets.hands[seat].cards = std::move(view.cards);
        secrets.hands[seat].symbol = std::move(view.symbol);
    }
}

}  // namespace molus
