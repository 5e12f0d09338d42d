// Remembers for each camera whether it sends a mirror image.

#include <algorithm>
#include <tuple>
#include <utility>

#include "ui/session/host.h"
#include "vision/sources/address.h"

namespace molus {

const CameraMirror* Host::mirror_of_camera() const {
    const auto known = std::ranges::find(settings_.camera_mirrors, camera_, &CameraMirror::camera);
    return known != settings_.camera_mirrors.end() ? &*known : nullptr;
}

void Host::follow_camera() {
    const std::string& name = selector_.source().name;
    if (name.empty() || selector_.is_in_demo() || std::exchange(last_source_name_, name) == name) {
        return;
    }
    camera_ = without_password(camera_id(name));
    if (auto* playing = std::get_if<Playing>(&stage_)) {
        playing->change_camera();
    }
    // Older settings have only `mirror_camera`, which then holds for every camera.
    if (!std::exchange(mirror_from_command_line_, false) && !settings_.camera_mirrors.empty()) {
        const bool mirrored = mirror_of_camera() != nullptr && mirror_of_camera()->mirrored;
        change_settings([&](Settings& settings) { settings.mirror_camera = mirrored; });
    }
}

void Host::note_mirror(bool before, bool by_figure) {
    const CameraMirror said{camera_, settings_.mirror_camera, by_figure};
    if (!camera_.empty() && !selector_.source().is_file) {
        change_settings([&](Settings& settings) {
            std::vector<CameraMirror>& mirrors = settings.camera_mirrors;
            std::erase_if(mirrors, [&](const CameraMirror& known) { return known.camera == said.camera; });
            if (mirrors.size() >= most_remembered_cameras) {
                mirrors.erase(mirrors.begin());
            }
            mirrors.push_back(said);
        });
    }
    if (said.mirrored != before) {
        aiming_.set_bare_table({});  // It is the mirror image of the frames to come.
    }
    auto* playing = std::get_if<Playing>(&stage_);
    if (said.mirrored != before && playing != nullptr && !selector_.is_in_demo()) {
        playing->flip();
    }
}

void Host::on(const command::SettleMirror& command) {
    const bool before = settings_.mirror_camera;
    change_settings([&](Settings& settings) { settings.mirror_camera = command.mirrored; });
    note_mirror(before, stage() == Stage::playing);
}

}  // namespace molus
