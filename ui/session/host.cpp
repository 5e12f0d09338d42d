#include "ui/session/host.h"

#include <bit>

#include "engine/base/input_error.h"
#include "engine/game_file.h"
#include "ui/platform/network.h"
#include "ui/session/card_calls.h"
#include "ui/session/change.h"
#include "ui/text/phrase.h"
#include "ui/text/troubles.h"

namespace molus {
namespace {

Settings settings_at_launch(Store& store, const SessionOptions& options) {
    Settings settings = store.load_settings();
    settings.mirror_camera = options.mirrored.value_or(settings.mirror_camera);
    settings.language = options.language.empty() ? settings.language : options.language;
    return settings;
}

std::uint64_t random_seed() {
    std::array<unsigned char, sizeof(std::uint64_t)> bytes{};
    fill_with_random(bytes);
    return std::bit_cast<std::uint64_t>(bytes);
}

}  // namespace

Host::Host(const SessionOptions& options, Store store, PhoneHost for_phones, std::function<void()> wake,
           std::function<void(const Picture&)> show)
    : store_(std::move(store)),
      settings_(settings_at_launch(store_, options)),
      table_(store_, settings_, options.seed ? *options.seed : random_seed()),
      selector_(options, settings_.mirror_camera,
                {.wake = std::move(wake),
                 .preview =
                     [this, show = std::move(show)](const Frame& frame) {
                         if (viewfinder_.preview(frame)) {
                             show(viewfinder_.picture());
                         }
                     }}),
      announcer_(options.speaker ? options.speaker : open_speaker()),
      phones_(table_.seats, std::move(for_phones), store_, table_.resumable ? table_.resumable->id : GameId()) {
    mirror_from_command_line_ = options.mirrored.has_value();
    follow_settings();
    launch(options);
    follow_camera();
}

void Host::launch(const SessionOptions& options) {
    std::optional<GameFile> game;
    if (!options.game_file.empty()) {
        game = read_game_file(options.game_file);
    }
    selector_.list_cameras_again();
    if (!table_.resumable && !store_.claim_set_up(true)) {
        forget_refusal();
    }
    const bool by_mouse = options.no_camera || settings_.camera == no_camera || settings_.camera == refused_camera;
    if (!options.source.empty() && !options.no_camera) {
        open_named_source(options.source);
    } else if (!by_mouse && !settings_.camera.empty()) {
        selector_.open(settings_.camera);
    } else if (!by_mouse) {
        selector_.find_camera();
    }

    if (options.demo) {
        on(command::PlayDemo{});
    } else if (game) {
        if (table_.resumable && table_.resumable->moves > 0) {
            messages_.inform(tr("Your unfinished game is kept. To go on with it, open it under Past games."));
        }
        if (const std::optional<GameId> ending = store_.ending_left_on_table()) {
            store_.put_away(*ending);
        }
        begin_game(game->setup);
    } else {
        return_to_last_screen();
    }
    fall_back_on_demo();
}

// With no camera, new users are shown the demo, once.
void Host::fall_back_on_demo() {
    if (selector_.take_search_failure() && stage() == Stage::planning && !table_.resumable &&
        !settings_.demo_was_offered && table_.group.roster().people.empty()) {
        change_settings([](Settings& settings) { settings.demo_was_offered = true; });
        carry_out(command::PlayDemo{});
    }
}

void Host::carry_out(const Command& command) {
    const auto dispatch = [](Host& host, auto& stage, const auto& which) {
        if constexpr (requires { stage.on(which); }) {
            stage.on(which);
        } else if constexpr (requires { host.on(which); }) {
            host.on(which);
        } else {
            refuse_at_this_stage();
        }
    };
    try {
        std::visit([&](auto& stage, const auto& which) { dispatch(*this, stage, which); }, stage_, command);
        const auto* reveal = std::get_if<command::Reveal>(&command);
        if (auto* playing = std::get_if<Playing>(&stage_);
            playing != nullptr && reveal != nullptr && reveal->everybody) {
            keep_drawn_cards(*playing);
        }
    } catch (const std::exception& error) {
        messages_.warn(describe(error));
    }
    follow_camera();
    poll_phones();
    save_set_up();
}

void Host::save_set_up() {
    const auto* dealing = std::get_if<Dealing>(&stage_);
    if (dealing == nullptr) {
        if (set_up_file_) {
            set_up_file_->remove();
        }
        set_up_file_.reset();
        stored_set_up_ = {};
    } else if (StoredSetUp now = dealing->stored(); now != stored_set_up_) {
        stored_set_up_ = std::move(now);
        if (!set_up_file_) {
            set_up_file_ = store_.claim_set_up(false);
        }
        if (set_up_file_) {
            set_up_file_->save(to_json(stored_set_up_), parse_set_up);
        }
    }
}

void Host::poll_store() {
    for (const StorageWarning& warning : store_.take_warnings()) {
        messages_.warn(describe(warning));
    }
    if (const auto now = std::chrono::steady_clock::now(); store_.is_behind() && now >= next_retry_) {
        next_retry_ = now + retry_interval;
        for (const StorageWarning& ended : store_.catch_up()) {
            messages_.withdraw(describe(ended));
        }
    }
}

void Host::poll_phones() {
    if (auto* dealing = std::get_if<Dealing>(&stage_)) {
        dealing->drop_cards_of_lost_phones();
    }
    auto* playing = std::get_if<Playing>(&stage_);
    try {
        if (playing != nullptr) {
            playing->follow_phones();
        }
    } catch (const InputError& error) {
        messages_.warn(describe(error));
    }
    phones_.save_changes(playing != nullptr ? playing->id() : GameId());
}

Stage Host::stage() const {
    return std::visit([](const auto& current) { return current.stage(); }, stage_);
}

const RefereeStatus& Host::status() const {
    const auto* playing = std::get_if<Playing>(&stage_);
    return playing != nullptr ? playing->status() : aiming_.status();
}

bool Host::look() {
    const std::vector<Message> messages_before = messages_.all();
    const SourceView source_before = selector_.source();
    poll_phones();
    Playing* playing = std::get_if<Playing>(&stage_);
    selector_.run_game(playing != nullptr && !playing->is_paused());
    const bool fresh_frame = selector_.advance();
    note_source(source_before);
    follow_camera();

    bool news = selector_.source() != source_before;
    try {
        if (playing != nullptr) {
            news |= fresh_frame && playing->watch(selector_.frame());
            if (const std::optional<std::string> words = playing->take_colour_warning()) {
                messages_.inform(*words);
                announcer_.advise(*words);
            }
        } else {
            news |= aim(fresh_frame);
            news |= advance_rematch();
        }
    } catch (const std::exception& error) {
        messages_.warn(describe(error));
    }
    selector_.allow_interval(playing != nullptr ? playing->longest_interval() : Seconds(0));
    fall_back_on_demo();
    shows_cards_at_ = shows_cards_at_ == stage() ? shows_cards_at_ : std::nullopt;
    announce();
    save_set_up();
    poll_store();

    news |= viewfinder_.update(shows_cards_at_ ? Stage::aiming : stage(), selector_.frame(), status());
    if (!look_alike(status(), status_shown_)) {
        status_shown_ = status();
        news = true;
    }
    return news || messages_.all() != messages_before;
}

void Host::announce() {
    const auto* playing = std::get_if<Playing>(&stage_);
    const SourceView& source = selector_.source();
    const Circumstances circumstances{.has_sight = playing != nullptr && playing->has_sight(),
                                      .paused = playing != nullptr && playing->is_paused(),
                                      .loss = source.state == SourceView::State::lost ? source.loss : std::nullopt};
    announcer_.call(stage() == Stage::cards                          ? card_round_call(snapshot())
                    : stage() == Stage::aiming && circumstances.loss ? describe(*circumstances.loss)
                                                                     : "");
    announcer_.update(status(), circumstances, std::chrono::steady_clock::now().time_since_epoch());
    announcer_.offer_next_game(playing != nullptr && status().lone_diamond);
}

bool Host::aim(bool fresh_frame) {
    if (selector_.frame().picture.empty() || stage() == Stage::cards) {
        aiming_.reset();
        return false;
    }
    const bool news = aiming_.consider(selector_.frame(), table_.plan.options.colours);
    if (fresh_frame && stage() == Stage::aiming) {
        std::string words;
        for (const Advice advice : aiming_.advice_to_speak(selector_.frame().time)) {
            words = joined({words, describe(advice, aiming_.status().reading)});
        }
        if (!words.empty()) {
            announcer_.advise(words);
        }
    }
    return news;
}

bool Host::advance_rematch() {
    auto* dealing = std::get_if<Dealing>(&stage_);
    if (dealing == nullptr || !dealing->is_rematch()) {
        return false;
    }
    const Stage before = stage();
    if (selector_.source().state == SourceView::State::none || selector_.source().is_file ||
        aiming_.status().lone_diamond) {
        dealing->on(command::FinishAiming{});
    }
    if (stage() == Stage::cards && dealing->has_all_cards()) {
        on(command::Start{});
    }
    return stage() != before;
}

void Host::note_source(const SourceView& before) {
    const SourceView& source = selector_.source();
    Playing* playing = std::get_if<Playing>(&stage_);
    if (source.state != SourceView::State::delivering && playing != nullptr) {
        playing->lose_sight();
    }
    if (source.recording_fault && !before.recording_fault) {
        messages_.warn(describe_recording_fault(*source.recording_fault));
    }
    if (source.state == before.state) {
        return;
    }
    if (source.failure != LocalizedText()) {
        messages_.warn(source.failure.in(language()));
    } else if (source.state == SourceView::State::ended && source.loss) {
        messages_.warn(describe(*source.loss));
    } else if (playing != nullptr && before.state == SourceView::State::lost &&
               source.state == SourceView::State::delivering) {
        announcer_.advise(tr("The camera is back."));
    }
}

Snapshot Host::snapshot() const {
    Snapshot snapshot{.stage = stage(),
                      .settings = settings_,
                      .evening = table_.group.evening(),
                      .roster = table_.group.roster(),
                      .restores = restores_,
                      .messages = messages_.all(),
                      .resumable = stage() == Stage::planning ? table_.resumable : std::nullopt,
                      .plan = table_.plan,
                      .deck = table_.deck,
                      .people = table_.people(),
                      .phones = phones_.view(),
                      .cameras = selector_.cameras(),
                      .source = selector_.source(),
                      .picture = viewfinder_.picture(),
                      .shows_cards = shows_cards_at_ == stage(),
                      .status = status()};
    snapshot.status.frame.release();  // It may show a card.
    snapshot.status.reading = reading_to_show(std::move(snapshot.status.reading), stage());
    for (const std::string& name : table_.plan.names) {
        snapshot.seats.push_back({.on_phone = snapshot.phones.on && table_.seats.claim_on(name) != no_phone});
    }
    const CameraMirror* mirror = mirror_of_camera();
    snapshot.mirror_is_open = mirror == nullptr && !snapshot.source.is_file && !settings_.mirror_camera;
    snapshot.asks_about_mirror = stage() == Stage::playing && (mirror == nullptr || !mirror->by_figure);
    aiming_.show_in(snapshot);
    std::visit([&](const auto& current) { current.show_in(snapshot); }, stage_);
    return snapshot;
}

PhoneTable Host::secrets(std::shared_ptr<const Snapshot> shown) const {
    PhoneTable secrets{std::move(shown), std::vector<Hand>(table_.plan.names.size())};
    std::visit([&](const auto& current) { current.show_in(secrets); }, stage_);
    return secrets;
}

}  // namespace molus
