#include <fmt/chrono.h>

#include "engine/base/input_error.h"
#include "ui/platform/durable_file.h"
#include "ui/platform/local_time.h"
#include "ui/platform/system.h"
#include "ui/session/host.h"
#include "ui/storage/samples.h"
#include "ui/text/wording.h"

namespace molus {
namespace {

/// Makes the folder for its owner only, since recordings and samples are raw pictures that may show a card.
std::filesystem::path private_folder(std::filesystem::path folder) {
    try {
        make_private_folders(folder);
    } catch (const std::system_error& error) {
        throw InputError(placed(folder.string(), cause_of(error.code())));
    }
    return folder;
}

}  // namespace

void Host::change_settings(const std::function<void(Settings&)>& change) {
    // The stored settings are changed separately, so that this launch's flags are not saved, and another running
    // copy's changes are not lost.
    const std::optional<LockedFile> lock = store_.lock();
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
    selector_.mirror(settings_.mirror_camera);
    table_.plan.hints_allowed = settings_.hints_allowed;
}

void Host::on(const command::NextVoice& /*command*/) {
    change_settings([next = announcer_.next_voice()](Settings& settings) { settings.voice = next; });
    announcer_.try_voice();
}

void Host::trim_storage() {
    constexpr int megabytes_in_browser = 50;  // A page holds all its files in memory.
    const int megabytes = runs_in_browser() ? megabytes_in_browser : settings_.storage_megabytes;
    store_.trim_to(static_cast<std::uintmax_t>(megabytes) << 20U);
}

void Host::open_named_source(const std::string& name) {
    if (!selector_.open_at_once(name)) {
        return;
    }
    change_settings([&](Settings& settings) { settings.camera = camera_id(name); });
}

std::string Host::camera_id(const std::string& name) const {
    // Device numbers can change after a restart, and ids don't.
    const auto camera = std::ranges::find_if(selector_.cameras(), [&](const Camera& each) {
        return each.device == name || each.device == "/dev/video" + name;
    });
    return camera == selector_.cameras().end() ? name : camera->id;
}

bool Host::forget_refusal() {
    if (settings_.camera != refused_camera) {
        return false;
    }
    change_settings([](Settings& settings) { settings.camera.clear(); });
    return true;
}

void Host::on(const command::ChooseSource& command) {
    if (const auto* playing = std::get_if<Playing>(&stage_);
        playing != nullptr && playing->is_demo() && !playing->is_lesson()) {
        leave_stage();
    }
    selector_.open(command.name);
    if (std::error_code unknown; !std::filesystem::is_regular_file(command.name, unknown)) {
        const std::string_view none = command.refused ? refused_camera : no_camera;
        change_settings([&](Settings& settings) { settings.camera = command.name.empty() ? none : command.name; });
    }
}

void Host::on(const command::SetMains& command) {
    selector_.set_mains(command.hertz);
}

void Host::on(const command::RefreshDevices& command) {
    if (command.with_failed) {
        selector_.forget_failures();
    }
    selector_.list_cameras_again();
    phones_.list_addresses_again();
}

void Host::on(const command::ChangeSettings& command) {
    const int megabytes_before = settings_.storage_megabytes;
    const bool mirrored_before = settings_.mirror_camera;
    change_settings(command.change);
    if (settings_.mirror_camera != mirrored_before) {
        note_mirror(mirrored_before, false);
    }
    if (settings_.storage_megabytes < megabytes_before) {
        trim_storage();
    }
}

void Host::on(const command::Record& command) {
    if (!command.on || !command.path.empty()) {
        selector_.record_to(command.on ? command.path : "");
        return;
    }
    const std::filesystem::path folder = private_folder(store_.folders().recordings());
    const std::filesystem::path file = folder / fmt::format("{:%Y-%m-%d-%H%M%S}.mkv", local_time());
    selector_.record_to(file, settings_.recording_megabytes);
    messages_.inform(tr("Recording to {}", file.string()));
}

void Host::on(const command::SaveProblem& /*command*/) {
    if (stage() != Stage::aiming) {
        refuse_at_this_stage();
    }
    // A reading goes with the picture that it was made from.
    const cv::Mat picture = status().frame.empty() ? selector_.frame().picture : status().raw_picture();
    if (picture.empty()) {
        throw InputError(translated("There is no picture to save."));
    }
    const std::filesystem::path folder = private_folder(store_.folders().samples());
    const std::filesystem::path saved = save_sample(folder, picture, status().reading);
    hand_over(saved);
    hand_over(std::filesystem::path(saved).replace_extension(".json"));
    messages_.inform(saved_as(saved.string()));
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
    if (command.seat >= 0 && command.seat < std::ssize(table_.plan.names)) {
        table_.seats.free(table_.plan.names[command.seat]);
    }
}

void Host::on(const command::DismissMessage& command) {
    messages_.dismiss(command.serial);
}

}  // namespace molus
