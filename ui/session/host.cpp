#include "ui/session/host.h"

#include <bit>

#include "engine/game_file.h"
#include "engine/input_error.h"
#include "ui/platform/network.h"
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

std::uint64_t unforeseeable_seed() {
    std::array<unsigned char, sizeof(std::uint64_t)> bytes{};
    fill_with_random(bytes);
    return std::bit_cast<std::uint64_t>(bytes);
}

}  // namespace

Host::Host(const SessionOptions& options, Store store, PhoneHost for_phones, std::function<void()> wake)
    : store_(std::move(store)),
      settings_(settings_at_launch(store_, options)),
      table_(store_, settings_, seats_, options.seed ? *options.seed : unforeseeable_seed()),
      eye_(options, settings_.mirror_camera, std::move(wake)),
      announcer_(options.speaker ? options.speaker : open_speaker()),
      phones_(seats_, std::move(for_phones)) {
    follow_settings();
    launch(options);
}

void Host::launch(const SessionOptions& options) {
    std::optional<GameFile> game;
    if (!options.game_file.empty()) {
        game = read_game_file(options.game_file,
                              [this](const Bilingual& remark) { messages_.warn(remark.in(language())); });
    }
    eye_.list_cameras_again();
    const bool by_mouse = options.no_camera || settings_.camera == no_camera;
    const std::string usual_camera =
        !settings_.camera.empty() || eye_.cameras().empty() ? settings_.camera : eye_.cameras().front().id;

    if (!options.source.empty() && !options.no_camera) {
        eye_.open_at_once(options.source);
    } else if (!by_mouse && !usual_camera.empty()) {
        eye_.open(usual_camera);
    } else if (!by_mouse && !game && !options.demo && !table_.can_resume()) {
        carry_out(command::PlayDemo{});
    }

    if (options.demo) {
        on(command::PlayDemo{});
    } else if (game) {
        table_.start(game->setup);
        greet_game();
    }
}

void Host::carry_out(const Command& command) {
    try {
        std::visit([this](const auto& which) { on(which); }, command);
    } catch (const std::exception& error) {
        messages_.warn(describe(error));
    }
}

void Host::change_settings(const std::function<void(Settings&)>& change) {
    // The stored ones are changed apart, so that this launch's flags and another copy's changes stay as they are.
    const Settings stored = store_.load_settings();
    Settings changed = stored;
    change(changed);
    if (changed != stored) {
        store_.save_settings(changed);
    }
    change(settings_);
    follow_settings();
}

void Host::follow_settings() {
    set_language(language_coded(settings_.language).value_or(system_language()));
    announcer_.follow(settings_);
    eye_.mirror(settings_.mirror_camera);
    table_.allow_hints(settings_.hints_allowed);
    if (Match* playing = table_.match()) {
        playing->keep_pictures(settings_.keep_pictures);
    }
}

void Host::trim_storage() {
    store_.trim_to(static_cast<std::uintmax_t>(settings_.storage_megabytes) << 20U);
}

void Host::greet_game() {
    match().keep_pictures(settings_.keep_pictures);
    aiming_.forget();
    announcer_.hush();
    announcer_.tell_turn(public_view(match().game()));
    if (!table_.is_demo()) {
        trim_storage();
    }
}

void Host::clear_for_next_game(bool rewind) {
    announcer_.hush();
    if (rewind) {
        eye_.rewind_file();
    }
    eye_.leave_demo();
}

Match& Host::match() {
    if (table_.match() == nullptr) {
        throw InputError("No game is being played.", "Teraz nie trwa żadna gra.");
    }
    return *table_.match();
}

void Host::tell(const std::vector<Event>& events, const std::string& summary) {
    if (!events.empty()) {
        table_.update_tally();
        announcer_.tell(events, match().view(), match().outlook(), summary);
    }
}

const Outlook& Host::outlook() const {
    return table_.match() != nullptr ? table_.match()->outlook() : aiming_.outlook();
}

bool Host::look() {
    const std::vector<Message> messages_before = messages_.all();
    const SourceView source_before = eye_.source();
    eye_.run_file(table_.match() != nullptr && !match().is_paused());
    const bool fresh_frame = eye_.advance();
    note_source(source_before);

    bool news = eye_.source() != source_before;
    try {
        if (table_.match() != nullptr) {
            news |= fresh_frame && judge_frame();
        } else {
            news |= aim(fresh_frame);
            news |= start_rematch_if_ready();
        }
    } catch (const std::exception& error) {
        messages_.warn(describe(error));
    }
    announcer_.heed(outlook(), table_.plan().names);
    announcer_.offer_next_game(table_.match() != nullptr && outlook().lone_diamond);
    for (const StorageWarning& warning : store_.take_warnings()) {
        messages_.warn(describe(warning));
    }

    news |= viewfinder_.update(table_.stage(), eye_.frame().picture, eye_.thumbnail(), outlook());
    if (!look_alike(outlook(), outlook_shown_)) {
        outlook_shown_ = outlook();
        news = true;
    }
    return news || messages_.all() != messages_before;
}

bool Host::judge_frame() {
    const std::vector<Event> events = match().watch(eye_.frame());
    tell(events);
    return !events.empty();
}

bool Host::aim(bool fresh_frame) {
    if (eye_.frame().picture.empty() || table_.stage() == Stage::cards) {
        aiming_.forget();
        return false;
    }
    const bool looked = aiming_.consider(eye_.frame(), eye_.thumbnail(), table_.plan().options.colours);
    if (fresh_frame && table_.stage() == Stage::aiming) {
        if (const std::optional<Advice> advice = aiming_.advice_to_speak(eye_.frame().time)) {
            announcer_.advise(describe(*advice, aiming_.outlook().reading));
        }
    }
    return looked;
}

bool Host::start_rematch_if_ready() {
    const bool nothing_to_aim = eye_.source().state == SourceView::State::none || eye_.source().is_file;
    if (!table_.starts_by_itself() || table_.stage() != Stage::aiming ||
        !(nothing_to_aim || aiming_.outlook().lone_diamond)) {
        return false;
    }
    on(command::Start{});
    return true;
}

void Host::note_source(const SourceView& before) {
    const SourceView& source = eye_.source();
    if (source.state != SourceView::State::delivering && table_.match() != nullptr) {
        match().lose_sight();
    }
    if (source.recording_fault && !before.recording_fault) {
        messages_.warn(describe_recording_fault(*source.recording_fault));
    }
    if (source.state == before.state) {
        return;
    }
    if (source.state == SourceView::State::failed) {
        messages_.warn(source.failure.in(language()));
    } else if (source.state == SourceView::State::ended && source.loss) {
        messages_.warn(describe(*source.loss));
    } else if (table_.match() != nullptr && source.state == SourceView::State::lost && source.loss) {
        announcer_.advise(describe(*source.loss));
    } else if (table_.match() != nullptr && before.state == SourceView::State::lost &&
               source.state == SourceView::State::delivering) {
        announcer_.advise(Phrase{"The camera is back.", "Kamera znów działa."}());
    }
}

Snapshot Host::snapshot() const {
    Snapshot snapshot{.settings = settings_,
                      .messages = messages_.all(),
                      .phones = phones_.view(),
                      .cameras = eye_.cameras(),
                      .source = eye_.source(),
                      .picture = viewfinder_.picture(),
                      .outlook = outlook()};
    snapshot.outlook.read_from.release();  // It is not blurred.
    table_.show_in(snapshot);
    aiming_.show_in(snapshot);
    const bool no_frames = snapshot.source.is_cut_off() || snapshot.source.state == SourceView::State::opening;
    if (no_frames && snapshot.view && !snapshot.view->outcome && !snapshot.paused) {
        snapshot.outlook.attention = Attention::blind;
        snapshot.outlook.hindrance.reset();
    }
    return snapshot;
}

}  // namespace molus
