#include "ui/window/toolkit/imgui_version.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <functional>
#include <utility>
#include <vector>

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

/// The four-byte UTF-8 sequences seen so far. The placeholder of the one at index i is U+E000 + i.
std::vector<std::string> replaced_letters;

std::string placeholder_at(std::size_t index) {
    return {'\xEE', static_cast<char>(0x80 + index / 64 % 64), static_cast<char>(0x80 + index % 64)};
}

void feed_letter(ImGuiIO& io, unsigned letter) {
    if (letter <= 0xFFFF) {
        io.AddInputCharacter(letter);
        return;
    }
    const auto bits = [&](unsigned shift) { return static_cast<char>(0x80U | ((letter >> shift) & 63U)); };
    const std::string bytes{static_cast<char>(0xF0U | (letter >> 18U)), bits(12), bits(6), bits(0)};
    io.AddInputCharactersUTF8(with_placeholders(bytes).c_str());
}

const char* clipboard_text() {
    static std::string text;
    const char* held = glfwGetClipboardString(nullptr);
    text = with_placeholders(held != nullptr ? held : "");
    return text.c_str();
}

void set_clipboard_text(const char* text) {
    glfwSetClipboardString(nullptr, without_placeholders(text).c_str());
}

}  // namespace

std::string with_placeholders(std::string_view text) {
    std::string changed;
    for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
        length = static_cast<unsigned char>(text.front()) >= 0xF0 && text.size() >= 4 ? 4 : 1;
        const std::string letter(text.substr(0, length));
        if (length == 4 && std::ranges::count(replaced_letters, letter) == 0) {
            replaced_letters.push_back(letter);
        }
        changed += length == 4 ? placeholder_at(std::ranges::find(replaced_letters, letter) - replaced_letters.begin())
                               : letter;
    }
    return changed;
}

std::string without_placeholders(std::string_view text) {
    std::string changed(text);
    for (std::size_t index = 0; index < replaced_letters.size(); ++index) {
        const std::string placeholder = placeholder_at(index);
        for (std::size_t at = changed.find(placeholder); at != std::string::npos; at = changed.find(placeholder, at)) {
            changed.replace(at, placeholder.size(), replaced_letters[index]);
        }
    }
    return changed;
}

bool has_glyph(ImFont& font, unsigned letter) {
#if IMGUI_VERSION_NUM >= 19200
    return letter <= IM_UNICODE_CODEPOINT_MAX && font.IsGlyphInFont(static_cast<ImWchar>(letter));
#else
    return letter <= IM_UNICODE_CODEPOINT_MAX && font.FindGlyphNoFallback(static_cast<ImWchar>(letter)) != nullptr;
#endif
}

void feed_imgui(const Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    // A key is down for one frame only: the system repeats it, since frames come at no steady rate.
    feed_key(io, input.kind == Input::Kind::key ? input : Input{});
    if (input.kind == Input::Kind::pointer) {
        feed_pointer(io, input.point);
    } else if (input.kind == Input::Kind::button) {
        feed_button(io, input.down);
    } else if (input.kind == Input::Kind::letter) {
        feed_letter(io, static_cast<unsigned>(input.code));
    } else if (input.kind == Input::Kind::focus_lost && io.MouseDown[0]) {
        feed_pointer(io, {-FLT_MAX, -FLT_MAX});
        feed_button(io, false);
    }
}

void use_glfw_clipboard() {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return clipboard_text(); };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { set_clipboard_text(text); };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.GetClipboardTextFn = [](void*) { return clipboard_text(); };
    io.SetClipboardTextFn = [](void*, const char* text) { set_clipboard_text(text); };
#endif
}

void upload_font_atlas() {
#if IMGUI_VERSION_NUM < 19200
    // Recreate only the texture: the back end of 1.86 would use the old sizes for recreated buffers.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    ImGui::GetIO().Fonts->ClearTexData();
#endif
}

void sharpen_edges(ImDrawList& list, float pixels_per_unit) {
    list._FringeScale = 1 / pixels_per_unit;
}

std::size_t texture_number(const ImDrawCmd& command) {
#if IMGUI_VERSION_NUM >= 19200
    return std::hash<ImTextureID>{}(command.TexRef._TexID);
#else
    return std::hash<ImTextureID>{}(command.TextureId);
#endif
}

ImTextureID texture_id(unsigned gl_name) {
    return (ImTextureID) static_cast<std::intptr_t>(gl_name);
}

}  // namespace molus
