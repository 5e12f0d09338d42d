#include "ui/window/setup/camera_panel.h"

#include <utility>

#include "engine/base/text.h"
#include "ui/platform/system.h"
#include "ui/window/parts.h"
#include "ui/window/setup/mounts.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/toolkit/scroller.h"
#include "vision/sources/address.h"

namespace molus {
namespace {

bool is_source(const Camera& camera, const SourceView& source) {
    return camera.id == source.name ||
           (!camera.device.empty() && (camera.device == source.name || camera.device == "/dev/video" + source.name));
}

void choose_source(Scene& scene, const std::string& name) {
    ask_if_playing(scene, tr("Change the camera during a game?"), tr("I remember only the one that was used last."),
                   [name](Scene& later) { later.post(command::ChooseSource{name}); });
}

void offer_film(Scene& scene, Box box) {
    if (button(scene.controls, "open_film", box, tr("A video or a photo…"), {.type = Type::body})) {
        ask_system_for_file("video/*,image/*");
    }
    if (const std::optional<std::filesystem::path> file = scene.controls.dropped_file()) {
        choose_source(scene, file->string());
    }
}

/// Offers the other mains frequency while the picture flickers, if the camera has such a control.
void offer_other_mains(Scene& scene, Box& room) {
    const Snapshot& now = scene.now;
    const auto camera =
        std::ranges::find_if(now.cameras, [&](const Camera& each) { return is_source(each, now.source); });
    const bool flickers =
        std::ranges::count(now.advice, Advice::banding) > 0 || now.status.hindrance == Hindrance::unsteady;
    bool on = now.source.mains_hertz != 0;
    if (camera == now.cameras.end() || !camera->mains_hertz || !(flickers || on)) {
        return;
    }
    const int hertz = on ? now.source.mains_hertz : camera->mains_hertz == 50 ? 60 : 50;
    if (toggle(scene.controls, "mains", room.cut_bottom(row_height, 6), tr("Set it to {} Hz lamps", hertz), on)) {
        scene.post(command::SetMains{on ? hertz : 0});
    }
}

}  // namespace

void CameraPanel::list_sources(Scene& scene, Box room) {
    const SourceView& source = scene.now.source;
    std::vector<Camera> sources = scene.now.cameras;
    const auto is_current = [&](const Camera& camera) { return is_source(camera, source); };
    if (!source.name.empty() && std::ranges::none_of(sources, is_current)) {
        const std::string label =
            source.is_file ? std::filesystem::path(source.name).filename().string() : without_password(source.name);
        sources.push_back({label, source.name});
    }
    sources.push_back({tr("No camera"), ""});
    Box foot = room.cut_bottom(by_layout(row_height - 4, finger), 6);
    const int rows = std::max(1, static_cast<int>((room.height + 6) / (row_height + 6)));
    const Box pages = std::ssize(sources) > rows ? foot.cut_right(150) : Box{};
    const auto [first, end] = pager(scene.controls, "sources", pages, page_, sources.size(), rows);
    for (int index = first; index < end; ++index) {
        const bool current = is_current(sources[index]);
        if (button(scene.controls, numbered("source", index), room.cut_top(row_height, 6), sources[index].name,
                   {.emphasis = current ? Emphasis::chosen : Emphasis::plain, .type = Type::body})) {
            choose_source(scene, sources[index].id);
        }
    }
    const bool pressed = button(scene.controls, "refresh", foot, tr("Look for cameras"), {.type = Type::small});
    if (!std::exchange(refreshed_, true) || pressed) {
        scene.post(command::RefreshDevices{pressed});
    }
}

void CameraPanel::offer_stream(Scene& scene, Box address) {
    const Box connect = address.cut_right(row_height, 6);
    const std::string starred = with_stars(address_);
    const bool entered = text_field(scene.controls, "address", address, address_, "http://…/video", 500,
                                    starred == address_ ? "" : starred);
    if ((button(scene.controls, "connect", connect, "→", {.enabled = !address_.empty()}) || entered) &&
        !address_.empty()) {
        choose_source(scene, trimmed(std::exchange(address_, {})));
        scene.controls.focus({});
    }
}

void CameraPanel::show(Scene& scene, Box room) {
    const Box turn = room.cut_bottom(row_height, 6);
    const Box mirror = room.cut_bottom(row_height, 6);
    offer_other_mains(scene, room);
    Box address = room.cut_bottom(row_height, 4);
    if (!runs_in_browser()) {
        paint_text(room.cut_bottom(24, 14), tr("Or a phone's stream:"), {Type::small, theme::quiet});
    }
    list_sources(scene, room);
    runs_in_browser() ? offer_film(scene, address) : offer_stream(scene, address);
    setting_toggle(scene, "mirror_camera", mirror, tr("It sends a mirror image"), &Settings::mirror_camera);
    if (button(scene.controls, "turn_picture", turn, tr("Turn the picture"), {.key = 'O', .type = Type::body})) {
        turn_picture(scene);
    }
}

Layer camera_dialog() {
    return {.show = [camera = CameraPanel(), scroller = Scroller()](Scene& scene) mutable {
        Box room = closable_dialog(scene, 1160, 600, tr("Camera"), 628);
        {
            const float panel_height = 300 + 50.F * static_cast<float>(scene.now.cameras.size() + 1);
            const ScrolledList list(scene.controls, scroller, cut_beside(room, 320, room.height * 0.52F, 14),
                                    by_layout(0.F, panel_height + 170));
            Box panel = list.room();
            if (is_compact()) {
                show_mounts(scene, panel.cut_bottom(160));
            }
            camera.show(scene, panel);
        }
        show_reading_with_advice(scene, room);
    }};
}

}  // namespace molus
