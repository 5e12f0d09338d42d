#include "ui/window/toolkit/shell.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>

#include <cmath>
#include <utility>

#include "ui/window/toolkit/imgui_version.h"
#include "ui/window/toolkit/paint.h"
#include "ui/window/toolkit/texture.h"

namespace molus {
namespace {

/// A press changes the state, the next frame shows new controls, and a text field takes two more to get the keys.
constexpr int frames_to_settle = 4;

}  // namespace

void Shell::start_imgui(const char* shader_version) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;
    ImGui_ImplOpenGL3_Init(shader_version);
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

void Shell::give(Input input) {
    if (input.kind == Input::Kind::pointer) {
        input.point = {input.point.x / screen_units_per_unit_, input.point.y / screen_units_per_unit_};
        if (!inputs_.empty() && inputs_.back().kind == Input::Kind::pointer) {
            inputs_.pop_back();
        }
    }
    inputs_.push_back(std::move(input));
}

bool Shell::fit_to_size() {
    const Screen now = screen();
    const auto [width, height] = now.pixels;
    // A window manager may ignore the minimum size, and fonts can't be built arbitrarily small.
    if (width < design_width / 10 || height < design_height / 10) {
        return false;
    }
    // A tablet has room to show the compact layout larger, and the smallest phones must show it smaller.
    const float shorter = std::min(width, height);
    const float compact_scale =
        std::clamp(shorter / 520, std::min(now.pixels_per_unit, width / 360.F), 1.5F * now.pixels_per_unit);
    const float scale = now.compact ? compact_scale : std::min(width / design_width, height / design_height);
    screen_units_per_unit_ = scale / now.pixels_per_unit;
    ImGuiIO& io = ImGui::GetIO();
    // The back end rounds the size in pixels down.
    io.DisplaySize = {(width + 0.01F) / scale, (height + 0.01F) / scale};
    io.DisplayFramebufferScale = {scale, scale};
    // In steps, so that resizing the window does not rebuild the fonts for each pixel.
    const float font_scale = std::min(4.F, std::ceil(scale * 8 - 0.01F) / 8);
    if (font_scale != font_scale_ || now.compact != is_compact()) {
        set_compact(now.compact);
        font_scale_ = font_scale;
        apply_theme(font_scale);
        load_fonts(font_scale);
        upload_font_atlas();
    }
    return true;
}

void Shell::run_frame(const Input& input, const std::function<void(const Input&)>& lay_out) {
    const double now = std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    ImGui::GetIO().DeltaTime =
        static_cast<float>(std::clamp(now - std::exchange(last_frame_seconds_, now), 1e-4, 60.0));
    feed_imgui(input);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("molus", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
    sharpen_edges(canvas(), ImGui::GetIO().DisplayFramebufferScale.x);
    lay_out(input);
    ImGui::End();
    ImGui::Render();
}

void Shell::draw(const std::function<void(const Input&)>& lay_out) {
    if (!fit_to_size()) {
        inputs_.clear();
        return;
    }
    // Lay out the newest snapshot before any input. Its controls may take a frame to get the focus.
    run_frame({}, lay_out);
    run_frame({}, lay_out);
    bool after_shortcut = false;
    for (const Input& input : std::exchange(inputs_, {})) {
        // A key event is followed by its letter, which must not be typed into a field that the key has just opened.
        const bool is_shortcut = input.kind == Input::Kind::key && !ImGui::IsAnyItemActive();
        if (std::exchange(after_shortcut, is_shortcut) && input.kind == Input::Kind::letter) {
            continue;
        }
        run_frame(input, lay_out);
        for (int frame = 0; frame < frames_to_settle && input.kind != Input::Kind::pointer; ++frame) {
            run_frame({}, lay_out);
        }
    }
    present();
}

void Shell::present() {
    ImDrawData& data = *ImGui::GetDrawData();
    const int width = static_cast<int>(data.DisplaySize.x * data.FramebufferScale.x);
    const int height = static_cast<int>(data.DisplaySize.y * data.FramebufferScale.y);
    std::size_t hash = (Texture::uploads() * 31 + width) * 31 + height;
    for (int list = 0; list < data.CmdListsCount; ++list) {
        const ImVector<ImDrawVert>& corners = data.CmdLists[list]->VtxBuffer;
        const std::string_view bytes(reinterpret_cast<const char*>(corners.Data), corners.size_in_bytes());
        hash = hash * 31 + std::hash<std::string_view>{}(bytes);
        for (const ImDrawCmd& command : data.CmdLists[list]->CmdBuffer) {
            hash = hash * 31 + texture_number(command);
        }
    }
    if (std::exchange(shown_hash_, hash) == hash) {
        return;
    }
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(theme::backdrop);
    glViewport(0, 0, width, height);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(&data);
    show_drawn();
}

}  // namespace molus
