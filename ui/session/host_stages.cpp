#include <algorithm>

#include "engine/game_file.h"
#include "engine/limits.h"
#include "ui/platform/demo_files.h"
#include "ui/session/host.h"
#include "ui/session/lesson.h"
#include "vision/sources/address.h"

namespace molus {
namespace {

std::vector<Recorded> stored_moments(const Store& store, const StoredGame& stored) {
    std::vector<Recorded> moments;
    for (const Moment& moment : stored.moments) {
        Evidence pictures = store.evidence(stored.id, moments.size());
        moments.push_back({moment, pictures == Evidence{} ? nullptr : std::make_shared<Evidence>(std::move(pictures))});
    }
    return moments;
}

std::vector<GamePlayer> game_players(const std::vector<Profile>& people, const Dealer& dealer) {
    std::vector<GamePlayer> players(people.size());
    for (std::size_t seat = 0; seat < people.size(); ++seat) {
        players[seat] = {people[seat].id, people[seat].computer, dealer.hands()[seat].drawn};
        players[seat].was_dealt = dealer.was_dealt(static_cast<Seat>(seat));
    }
    return players;
}

/// The stones in the box, by the latest game. It is empty before the first.
std::map<Colour, int> latest_stock(const Store& store) {
    const std::vector<GameFolder> games = store.game_folders();
    const std::optional<StoredGame> latest = games.empty() ? std::nullopt : games.back().read().stored;
    return latest ? latest->game.position().stock : std::map<Colour, int>{};
}

/// The stage that a command needs. Throws InputError at any other.
template <typename Wanted, typename Stages>
Wanted& required(Stages& stage) {
    if (!std::holds_alternative<Wanted>(stage)) {
        refuse_at_this_stage();
    }
    return std::get<Wanted>(stage);
}

}  // namespace

void Host::leave_stage(bool abandon) {
    bool was_demo = false;
    if (auto* playing = std::get_if<Playing>(&stage_)) {
        keep_drawn_cards(*playing);
        playing->finish(abandon);
        was_demo = playing->is_demo();
        // The diamond often stays on the table between games, so aiming may never see the middle empty.
        aiming_.set_bare_table(selector_.source().is_file ? cv::Mat() : playing->bare_table());
        table_.plan.first = was_demo ? table_.plan.first : std::nullopt;
    }
    stage_.emplace<Planning>();
    announcer_.hush();
    take_colours_of_deck();
    table_.plan.names = table_.group.names();
    table_.guests.clear();
    trying_again_.reset();
    if (was_demo) {
        table_.resumable = store_.unfinished_game();
        selector_.leave_demo();
    }
}

void Host::begin_dealing(Plan plan, bool is_rematch) {
    table_.set_plan(std::move(plan));
    table_.seat_group();
    if (!table_.plan.first) {
        const auto by_lot = static_cast<Seat>(table_.rng() % table_.plan.names.size());
        table_.plan.first = next_to_start(table_.group.evening()).value_or(by_lot);
    }
    Dealing& dealing = stage_.emplace<Dealing>(Dealing(table_, is_rematch));
    if (selector_.source().state == SourceView::State::none) {
        dealing.on(command::FinishAiming{});
    }
}

void Host::begin_playing(Playing::Beginning beginning) {
    // Aiming's bare table is no use for a film, which may be rewound, or a resumed game, whose stones lie already.
    if (!selector_.source().is_file && beginning.game.log().empty()) {
        beginning.bare_table = aiming_.bare_table();
    }
    // Made first and moved in, so that a failure leaves the stage as it was.
    const Playing& playing = stage_.emplace<Playing>(Playing(table_, announcer_, settings_, std::move(beginning)));
    table_.resumable.reset();
    aiming_.reset();
    aiming_.set_bare_table({});
    if (!playing.is_demo()) {
        trim_storage();
    }
}

void Host::begin_game(const Setup& setup) {
    Game game(setup);
    table_.set_plan(plan_of(setup, table_.plan));
    table_.seat_group();
    const Dealer dealer(table_.plan, table_.deck, 0);
    const std::vector<GamePlayer> players = game_players(table_.people(), dealer);
    begin_playing({std::move(game), GameRecord(store_.start_game(setup, players)), dealer, players});
}

void Host::resume(ResumedGame resumed) {
    StoredGame& stored = resumed.stored;
    const std::vector<std::string> names =
        table_.group.names_for_resumed_game(names_of(stored.game.setup()), stored.players);
    stored.game = with_names(std::move(stored.game), names);
    table_.set_plan(plan_of(stored.game.setup(), table_.plan));
    table_.seat_group();
    GameRecord record(std::move(resumed.journal), stored_moments(store_, stored));
    Dealer dealer(table_.plan, table_.deck, 0);
    const std::vector<Profile> people = table_.people();
    std::vector<GamePlayer> players = stored.players;
    for (Seat seat = 0; seat < std::ssize(people); ++seat) {
        dealer.set_owner(seat, table_.seats.claim_on_cards(table_.plan.names[seat], stored.id));
        players[seat].id = people[seat].id;  // It is new for somebody who had been forgotten.
        players[seat].computer = people[seat].computer;
    }
    if (players != stored.players) {
        store_.game_folder(stored.id).save_players(players);
    }
    store_.put_away(stored.id, false);
    begin_playing({std::move(stored.game), std::move(record), std::move(dealer), std::move(players)});
}

void Host::resume(StoredSetUp stored) {
    for (std::size_t seat = 0; seat < stored.places.size(); ++seat) {
        if (const Profile* known = table_.group.roster().with_id(stored.places[seat].person)) {
            stored.plan.names[seat] = known->name;
        }
    }
    stored.plan.names = distinct_names(stored.plan.names);
    stored.plan.hints_allowed = settings_.hints_allowed;
    table_.set_plan(stored.plan);
    table_.seat_group();
    stage_.emplace<Dealing>(table_, stored);
}

void Host::return_to_last_screen() {
    set_up_file_ = store_.claim_set_up(true);
    if (std::optional<StoredSetUp> set_up = set_up_file_ ? set_up_file_->load(parse_set_up) : std::nullopt) {
        resume(std::move(*set_up));
        return;
    }
    set_up_file_.reset();  // One that could not be read is not ours to remove.
    const std::optional<GameId> ending = store_.ending_left_on_table();
    if (std::optional<ResumedGame> resumed = ending ? store_.resume(*ending) : std::nullopt) {
        resume(std::move(*resumed));
    }
}

void Host::on(const command::SetUp& command) {
    Plan plan = tidied(command.plan);
    if (stage() == Stage::playing) {
        selector_.rewind_file();
    }
    leave_stage();
    // A group that has played before, with enough cards of its own for any table, starts as a rematch does.
    const bool starts_by_itself = table_.group.evening().started_last.has_value() && !table_.deck.stand_in &&
                                  std::ssize(table_.deck.cards) >= 2 * limits::most_players;
    begin_dealing(std::move(plan), starts_by_itself);
    change_settings([chosen = table_.plan](Settings& settings) {
        settings.options = chosen.options;
        settings.cards_each = chosen.cards_each;
        settings.hints_allowed = chosen.hints_allowed;
    });
}

void Host::on(const command::NewGame& /*command*/) {
    selector_.rewind_file();
    leave_stage();
}

void Host::on(const command::Start& /*command*/) {
    const Dealing& dealing = required<Dealing>(stage_);
    const Setup setup = dealing.setup();
    const std::vector<GamePlayer> players = game_players(table_.people(), dealing.dealer());
    const std::map<Colour, int> stock = latest_stock(store_);
    begin_playing({Game(setup), GameRecord(store_.start_game(setup, players)), dealing.dealer(), players});
    auto& playing = std::get<Playing>(stage_);
    for (const Colour colour : setup.options.colours) {
        if (stock.contains(colour) && stock.at(colour) != limits::stones_of_a_colour) {
            playing.on(command::Enter{SetStock{colour, stock.at(colour)}});
        }
    }
    for (const Hand& hand : playing.dealer().hands()) {
        table_.seats.note_cards(hand.owner, playing.id());
    }
}

void Host::on(const command::Rematch& /*command*/) {
    const Playing& playing = required<Playing>(stage_);
    if (playing.is_lesson()) {
        on(command::PlayLesson{selector_.source().state == SourceView::State::none});
        return;
    }
    if (trying_again_) {
        on(command::TryAgain(*trying_again_));
        return;
    }
    if (playing.is_demo()) {
        on(command::PlayDemo{});
        return;
    }
    std::vector<std::string> dealt;
    for (Seat seat = 0; seat < std::ssize(table_.plan.names); ++seat) {
        if (playing.players()[seat].was_dealt) {
            dealt.push_back(table_.plan.names[seat]);
        }
    }
    // A film that shows the lone diamond again is not rewound: it holds another game.
    if (!playing.status().lone_diamond || selector_.source().state == SourceView::State::ended) {
        selector_.rewind_file();
    }
    leave_stage();
    begin_dealing(tidied(table_.plan), true);
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < std::ssize(table_.plan.names); ++seat) {
        if (std::ranges::count(dealt, table_.plan.names[seat]) > 0) {
            seats.push_back(seat);
        }
    }
    std::get<Dealing>(stage_).deal_to(seats);
}

void Host::on(const command::RenameColours& command) {
    required<Playing>(stage_).rename_colours(command.colours);
    change_settings([&](Settings& settings) { settings.options.colours = command.colours; });
}

void Host::on(const command::PlayerLeaves& command) {
    table_.remove_player(command.seat);
    if (std::ssize(table_.plan.names) < limits::fewest_players) {
        leave_stage();
    } else if (auto* dealing = std::get_if<Dealing>(&stage_)) {
        dealing->remove(command.seat);
    }
}

void Host::on(const command::NewGroup& /*command*/) {
    if (std::filesystem::path(selector_.source().recording_to).parent_path() == store_.folders().recordings()) {
        selector_.record_to({});
    }
    on(command::NewGame{});
    table_.group.wipe();
    change_settings([](Settings& settings) {
        if (without_password(settings.camera) != settings.camera) {
            settings.camera.clear();
        }
    });
    table_.seats.free_all_but({});
    table_.plan.names.clear();
    table_.plan.first.reset();
    table_.resumable.reset();
}

void Host::on(const command::Resume& command) {
    if (!table_.resumable || stage() != Stage::planning) {
        refuse_at_this_stage();
    }
    const GameId id = std::exchange(table_.resumable, std::nullopt)->id;
    if (!command.go_on) {
        store_.put_away(id);
        if (forget_refusal()) {
            selector_.find_camera();
        }
    } else if (std::optional<ResumedGame> resumed = store_.resume(id)) {
        resume(std::move(*resumed));
        phones_.turn_on_again_for(id);
    }
}

void Host::on(const command::TakeUp& command) {
    if (const auto* playing = std::get_if<Playing>(&stage_); playing == nullptr || playing->id() != command.game) {
        std::optional<ResumedGame> resumed = store_.resume(command.game);
        if (!resumed) {
            return;  // The store has warned of it.
        }
        if (!can_be_taken_up(resumed->stored)) {
            refuse_game_of_known_cards();
        }
        leave_stage(false);
        resume(std::move(*resumed));
        phones_.turn_on_again_for(command.game);
    }
    for (auto& playing = std::get<Playing>(stage_); playing.is_abandoned();) {
        playing.on(command::Enter{Undo{}});
    }
}

void Host::begin_unstored_game(Game game, Guide guide, std::vector<Profile> guests) {
    leave_stage(false);
    const Plan before = table_.plan;
    table_.set_plan(plan_of(game.setup(), {}));
    table_.guests = guests.empty() ? profiles_of(table_.plan.names, {}) : std::move(guests);
    begin_playing({std::move(game), GameRecord(), Dealer(table_.plan, table_.deck, 0), {}, before, std::move(guide)});
}

void Host::on(const command::PlayDemo& /*command*/) {
    const DemoFiles demo = find_demo();
    const Setup setup = read_game_file(demo.game).setup;
    begin_unstored_game(Game(setup), Guide::for_demo(setup));
    selector_.open_demo(demo.video);
}

void Host::on(const command::TryAgain& command) {
    const std::optional<StoredGame> stored = store_.load_game(command.game);
    if (!stored || !stored->game.is_over() ||
        (can_be_taken_up(*stored) && !cards_are_open(stored->game.setup().options))) {
        refuse_at_this_stage();
    }
    Game game = to_try_again(stored->game, command.entries);
    const Seat seat = game.to_move();
    std::vector<Profile> guests = profiles_of(names_of(game.setup()), table_.group.roster());
    for (Profile& guest : guests) {
        guest.computer = Level::fair;
    }
    guests[seat].computer.reset();
    begin_unstored_game(std::move(game), Guide::for_trying_again(seat), std::move(guests));
    selector_.suspend();  // The stones on the table show another position.
    trying_again_ = command;
}

void Host::on(const command::PlayLesson& command) {
    std::array<Colour, 4> colours = table_.plan.options.colours;
    // A family that is new here has not yet said which colours its stones have.
    if (const auto seen = snapshot().proposed_colours; seen && !std::ranges::is_permutation(*seen, colours)) {
        colours = *seen;
    }
    begin_unstored_game(Game(lesson_setup(colours)), Guide::for_lesson());
    command.by_mouse ? selector_.suspend() : selector_.rewind_file();
}

}  // namespace molus
