#include "ui/window/toolkit/theme.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "embedded/display_font.h"
#include "embedded/text_font.h"
#include "ui/window/toolkit/layout.h"

namespace molus {
namespace {

constexpr std::array<float, 6> type_sizes{19, 23, 26, 37, 60, 88};
constexpr std::array<float, 6> compact_type_sizes{16, 19, 21, 26, 36, 48};
/// The title and giant sizes share one font. On a very large screen it is scaled up, to keep the atlas small.
constexpr float most_giant_pixels = 132;
constexpr std::array<ImWchar, 5> latin_letters{0x20, 0x17F, 0x2010, 0x2027, 0};
/// Romanian, Greek and Cyrillic for names, and arrows. Only the text font has them.
constexpr std::array<ImWchar, 15> other_letters{0x218,  0x21B,  0x384,  0x3CE,  0x400,  0x45F,  0x490, 0x491,
                                                0x2039, 0x203A, 0x2190, 0x2194, 0x2212, 0x2212, 0};

void add_font(std::string_view file, float pixels, const ImWchar* letters, bool merged) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merged;
    config.OversampleH = pixels < 40 ? 2 : 1;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), pixels,
                                               &config, letters);
}

}  // namespace

Ink blend(Ink from, Ink to, float share) {
    const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
    const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
    return ImGui::ColorConvertFloat4ToU32(
        {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share, a.w});
}

Ink faded(Ink ink, float opacity) {
    ImVec4 colour = ImGui::ColorConvertU32ToFloat4(ink);
    colour.w *= opacity;
    return ImGui::ColorConvertFloat4ToU32(colour);
}

void load_fonts(float pixels_per_unit) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    for (std::size_t index = 0; index + 1 < type_sizes.size(); ++index) {
        float pixels = size_of(static_cast<Type>(index)) * pixels_per_unit;
        if (static_cast<Type>(index) == Type::title) {
            pixels = std::max(pixels, std::min(size_of(Type::giant) * pixels_per_unit, most_giant_pixels));
        }
        const bool running_text = static_cast<Type>(index) <= Type::body;
        add_font(running_text ? embedded::text_font() : embedded::display_font(), pixels, latin_letters.data(), false);
        add_font(embedded::text_font(), pixels, other_letters.data(), true);
    }
    io.FontGlobalScale = 1 / pixels_per_unit;
}

ImFont* font_of(Type type) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(std::min(type, Type::title))];
}

float size_of(Type type) {
    return (is_compact() ? compact_type_sizes : type_sizes)[static_cast<std::size_t>(type)];
}

void apply_theme(float pixels_per_unit) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = 0;
    style.AntiAliasedLinesUseTex = false;
    style.CircleTessellationMaxError = 0.2F / pixels_per_unit;
    style.Colors[ImGuiCol_Text] = ImGui::ColorConvertU32ToFloat4(theme::text);
    style.Colors[ImGuiCol_FrameBg] = {0, 0, 0, 0};
    style.Colors[ImGuiCol_TextSelectedBg] = ImGui::ColorConvertU32ToFloat4(faded(theme::gold, 0.35F));
}

}  // namespace molus
