#include "ui/window/toolkit/imgui_version.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>

#include <array>
#include <cfloat>
#include <utility>

namespace molus {
namespace {

constexpr std::array<std::pair<int, ImGuiKey>, 11> editing_keys{{{GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
                                                                 {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
                                                                 {GLFW_KEY_HOME, ImGuiKey_Home},
                                                                 {GLFW_KEY_END, ImGuiKey_End},
                                                                 {GLFW_KEY_DELETE, ImGuiKey_Delete},
                                                                 {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
                                                                 {GLFW_KEY_A, ImGuiKey_A},
                                                                 {GLFW_KEY_C, ImGuiKey_C},
                                                                 {GLFW_KEY_V, ImGuiKey_V},
                                                                 {GLFW_KEY_X, ImGuiKey_X},
                                                                 {GLFW_KEY_Z, ImGuiKey_Z}}};

#if IMGUI_VERSION_NUM >= 18900
void feed_pointer(ImGuiIO& io, ImVec2 point) {
    io.AddMousePosEvent(point.x, point.y);
}
void feed_button(ImGuiIO& io, bool down) {
    io.AddMouseButtonEvent(0, down);
}
void feed_key(ImGuiIO& io, const Input& input) {
    io.AddKeyEvent(ImGuiMod_Ctrl, input.control);
    io.AddKeyEvent(ImGuiMod_Shift, input.shift);
    for (const auto& [code, key] : editing_keys) {
        io.AddKeyEvent(key, input.down && code == input.code);
    }
}
#else
void feed_pointer(ImGuiIO& io, ImVec2 point) {
    io.MousePos = point;
}
void feed_button(ImGuiIO& io, bool down) {
    io.MouseDown[0] = down;
}
void feed_key(ImGuiIO& io, const Input& input) {
    io.KeyCtrl = input.control;
    io.KeyShift = input.shift;
    for (const auto& [code, key] : editing_keys) {
        io.KeyMap[key] = code;
        io.KeysDown[code] = input.down && code == input.code;
    }
}
#endif

}  // namespace

void feed_imgui(const Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    // A key is down for one frame only: the system repeats it, since frames come at no steady rate.
    feed_key(io, input.kind == Input::Kind::key ? input : Input{});
    if (input.kind == Input::Kind::pointer) {
        feed_pointer(io, input.point);
    } else if (input.kind == Input::Kind::button) {
        feed_button(io, input.down);
    } else if (input.kind == Input::Kind::letter) {
        io.AddInputCharacter(static_cast<unsigned>(input.code));
    } else if (input.kind == Input::Kind::focus_lost && io.MouseDown[0]) {
        feed_pointer(io, {-FLT_MAX, -FLT_MAX});
        feed_button(io, false);
    }
}

void use_glfw_clipboard() {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return glfwGetClipboardString(nullptr); };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { glfwSetClipboardString(nullptr, text); };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
    io.SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
#endif
}

void upload_font_atlas() {
#if IMGUI_VERSION_NUM < 19200
    // Only the texture: if its buffers were made anew too, the back end of 1.86 would go by their old sizes.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    ImGui::GetIO().Fonts->ClearTexData();
#endif
}

void sharpen_edges(ImDrawList& list, float pixels_per_unit) {
    list._FringeScale = 1 / pixels_per_unit;
}

ImTextureID texture_id(unsigned gl_name) {
    return (ImTextureID) static_cast<std::intptr_t>(gl_name);
}

}  // namespace molus
