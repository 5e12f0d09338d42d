#include <fmt/chrono.h>

#include "engine/game_file.h"
#include "engine/input_error.h"
#include "ui/platform/demo_files.h"
#include "ui/platform/durable_file.h"
#include "ui/session/host.h"
#include "ui/storage/samples.h"
#include "ui/text/wording.h"

namespace molus {
namespace {

/// Replay and training need the camera's own pictures, in which a card may lie. So only their owner can get at them.
std::filesystem::path folder_for_unblurred(std::filesystem::path folder) {
    try {
        make_private_folders(folder);
    } catch (const std::system_error& error) {
        throw InputError(placed(folder.string(), cause_of(error.code())));
    }
    return folder;
}

}  // namespace

void Host::on(const command::ChooseSource& command) {
    if (table_.is_demo()) {
        table_.new_game();
        announcer_.hush();
    }
    eye_.open(command.name);
    if (std::error_code unknown; !std::filesystem::is_regular_file(command.name, unknown)) {
        change_settings([&](Settings& settings) { settings.camera = command.name.empty() ? no_camera : command.name; });
    }
}

void Host::on(const command::RefreshDevices& /*command*/) {
    eye_.list_cameras_again();
    phones_.list_addresses_again();
}

void Host::on(const command::ChangeSettings& command) {
    const int megabytes_before = settings_.storage_megabytes;
    change_settings(command.change);
    if (settings_.storage_megabytes < megabytes_before) {
        trim_storage();
    }
}

void Host::on(const command::Record& command) {
    if (!command.on || !command.path.empty()) {
        eye_.record_to(command.on ? command.path : "");
        return;
    }
    const std::filesystem::path folder = folder_for_unblurred(store_.folders().recordings());
    const std::filesystem::path file =
        folder / fmt::format("{:%Y-%m-%d-%H%M%S}.mkv", fmt::localtime(std::time(nullptr)));
    eye_.record_to(file);
    messages_.inform(Phrase{"Recording to {}", "Nagrywam do pliku {}"}(file.string()));
}

void Host::on(const command::SaveProblem& /*command*/) {
    // A reading goes with the picture that it was made from.
    const cv::Mat& picture = outlook().read_from.empty() ? eye_.frame().picture : outlook().read_from;
    if (picture.empty()) {
        throw InputError("There is no picture to save.", "Nie ma obrazu do zapisania.");
    }
    const std::filesystem::path folder = folder_for_unblurred(store_.folders().samples());
    messages_.inform(saved_as(save_sample(folder, picture, outlook().reading).string()));
}

void Host::on(const command::ChooseDeck& command) {
    table_.use_deck(command.id);
    change_settings([&](Settings& settings) { settings.deck = command.id; });
}

void Host::on(const command::SetUp& command) {
    const bool after_game = table_.match() != nullptr;
    table_.set_up(command.plan);
    clear_for_next_game(after_game);
    change_settings([plan = table_.plan()](Settings& settings) {
        settings.options = plan.options;
        settings.cards_each = plan.cards_each;
        settings.hints_allowed = plan.hints_allowed;
    });
}

void Host::on(const command::NewGame& /*command*/) {
    table_.new_game();
    clear_for_next_game(true);
}

void Host::on(const command::EnterCards& command) {
    table_.dealer_for(command.seat, command.by).enter(command.seat, command.cards, command.by);
}

void Host::on(const command::Deal& command) {
    if (command.seat) {
        table_.dealer_for(*command.seat, command.by).deal(*command.seat, command.by);
    } else {
        table_.deal_to_the_rest();
    }
}

void Host::on(const command::Keep& command) {
    table_.dealer_for(command.seat, command.by).keep(command.seat, command.index, command.by);
}

void Host::on(const command::ClearCards& command) {
    table_.dealer_for(command.seat, on_the_laptop).clear(command.seat);
}

void Host::on(const command::Start& /*command*/) {
    table_.start();
    greet_game();
}

void Host::on(const command::Enter& command) {
    if (const auto* change = std::get_if<ChangeCard>(&command.entry)) {
        check_cards({change->card}, 1, table_.plan().options.colours);
    }
    Match& playing = match();
    try {
        tell(playing.enter(command.entry));
    } catch (const InputError& error) {
        throw InputError("That can't be done: {}.", "Nie można tego zrobić: {}.", error.cause());
    }
}

void Host::on(const command::Answer& command) {
    tell(match().answer(command.index));
}

void Host::on(const command::Reattribute& /*command*/) {
    if (const std::optional<Attribution> attribution = match().outlook().attribution) {
        tell(match().reattribute(), describe_reattribution(attribution->hand, table_.plan().names));
    }
}

void Host::on(const command::RejectAmendment& /*command*/) {
    tell(match().reject_amendment(),
         describe(Event{.kind = Event::Kind::corrected, .correction = Correction::undo}, {}));
}

void Host::on(const command::PointOut& command) {
    match().point_out(command.pixel, command.colour);
}

void Host::on(const command::Pause& command) {
    match().pause(command.paused);
    if (command.paused) {
        announcer_.hush();
    }
}

void Host::on(const command::Reveal& command) {
    match().reveal(command.everybody);
}

void Host::on(const command::Rematch& /*command*/) {
    if (table_.is_demo()) {
        on(command::PlayDemo{});
        return;
    }
    // A film that has laid the table again goes on to its next game.
    const bool rewind = !match().outlook().lone_diamond || eye_.source().state == SourceView::State::ended;
    clear_for_next_game(rewind);
    table_.rematch();
}

void Host::on(const command::PlayerLeaves& command) {
    if (table_.match() != nullptr) {
        on(command::Enter{Leave{command.seat}});
    } else {
        table_.send_home(command.seat);
    }
}

void Host::on(const command::NewGroup& /*command*/) {
    if (std::filesystem::path(eye_.source().recording_to).parent_path() == store_.folders().recordings()) {
        eye_.record_to({});
    }
    table_.new_group();
    clear_for_next_game(true);
}

void Host::on(const command::Resume& command) {
    table_.resume(command.go_on);
    if (table_.match() != nullptr) {
        greet_game();
    }
}

void Host::on(const command::PlayDemo& /*command*/) {
    const DemoFiles demo = find_demo();
    table_.start_demo(read_game_file(demo.game).setup);
    eye_.open_demo(demo.video);
    greet_game();
}

void Host::on(const command::Phones& command) {
    if (!command.on) {
        phones_.turn_off();
        return;
    }
    // A browser keeps a seat's token for one address and port, and a firewall is opened for one port.
    constexpr int usual_port = 8642;
    phones_.turn_on(command.address.empty() ? settings_.phone_address : command.address,
                    settings_.phone_port > 0 ? settings_.phone_port : usual_port);
    if (!command.address.empty()) {
        change_settings([this](Settings& settings) { settings.phone_address = phones_.address(); });
    }
}

void Host::on(const command::FreeSeat& command) {
    if (command.seat >= 0 && command.seat < std::ssize(table_.plan().names)) {
        seats_.free(table_.plan().names[command.seat]);
    }
}

void Host::on(const command::DismissMessage& command) {
    messages_.dismiss(command.serial);
}

}  // namespace molus
