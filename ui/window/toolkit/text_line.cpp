#include "ui/window/toolkit/text_line.h"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <cfloat>
#include <cmath>
#include <map>
#include <tuple>
#include <vector>

#include "ui/window/toolkit/imgui_version.h"
#include "ui/window/toolkit/paint.h"
#include "ui/window/toolkit/system_fonts.h"

namespace molus {
namespace {

// ImGui sizes a font by its line height, and the system by its em. These are the bundled fonts' ratios to line height.
constexpr float em_share = 0.82F;
constexpr float baseline_share = 0.81F;
constexpr std::size_t most_kept_runs = 200;

struct TextRun {
    std::string_view text;
    bool by_system = false;
};

/// With `join`, adjacent words in the system font form one run, so that right-to-left text keeps its order.
std::vector<TextRun> runs_in(std::string_view line, Type type, bool join) {
    if (!needs_system_font(line, type)) {
        return {{line}};
    }
    std::vector<TextRun> runs;
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.front() == ' ' ? 1 : line.find(' '));
        const bool by_system = needs_system_font(word, type);
        if (join && by_system && runs.size() >= 2 && runs[runs.size() - 2].by_system) {
            runs.pop_back();
            runs.back().text = {runs.back().text.data(), word.data() + word.size()};
        } else {
            runs.push_back({word, by_system});
        }
        line.remove_prefix(word.size());
    }
    return runs;
}

SystemText system_text(std::string_view text, Type type, float em) {
    return {std::string(text), type >= Type::strong, em};
}

float width_of_run(const TextRun& run, Type type, float size) {
    if (!run.by_system) {
        return font_of(type)->CalcTextSizeA(size, FLT_MAX, 0, run.text.data(), run.text.data() + run.text.size()).x;
    }
    constexpr float measured_em = 64;
    static std::map<std::pair<std::string, Type>, float> widths;
    if (widths.size() > most_kept_runs) {
        widths.clear();
    }
    const auto [known, is_new] = widths.try_emplace({std::string(run.text), type});
    if (is_new) {
        known->second = width_in_system_font(system_text(run.text, type, measured_em)) / measured_em;
    }
    return known->second * size * em_share;
}

unsigned texture_of(const cv::Mat4b& pixels) {
    unsigned name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.cols, pixels.rows, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data);
    return name;
}

void paint_by_system(ImVec2 corner, const TextRun& run, Type type, float size, Ink ink) {
    struct Drawn {
        unsigned texture = 0;
        int last_frame = 0;
    };
    static std::map<std::tuple<std::string, Type, int, Ink>, Drawn> kept;
    const int em =
        std::max(1, static_cast<int>(std::lround(size * em_share * ImGui::GetIO().DisplayFramebufferScale.x)));
    const float units_per_pixel = size * em_share / static_cast<float>(em);
    // Some scripts reach far above and below the line.
    const int baseline = em * 3 / 2;
    const cv::Size pixels(
        std::min(4096, static_cast<int>(width_of_run(run, type, size) / units_per_pixel) + em / 4 + 2),
        baseline + em * 3 / 4);
    const auto [entry, is_new] = kept.try_emplace({std::string(run.text), type, em, ink | IM_COL32_A_MASK});
    if (is_new) {
        entry->second.texture = texture_of(draw_in_system_font(system_text(run.text, type, em), ink, pixels, baseline));
    }
    entry->second.last_frame = ImGui::GetFrameCount();
    const ImVec2 low{corner.x, corner.y + size * baseline_share - baseline * units_per_pixel};
    canvas().AddImage(texture_id(entry->second.texture), low,
                      {low.x + pixels.width * units_per_pixel, low.y + pixels.height * units_per_pixel}, {0, 0}, {1, 1},
                      ink | ~IM_COL32_A_MASK);
    for (auto each = kept.begin(); kept.size() > most_kept_runs && each != kept.end();) {
        if (each->second.last_frame < ImGui::GetFrameCount() - 1) {
            glDeleteTextures(1, &each->second.texture);
            each = kept.erase(each);
        } else {
            ++each;
        }
    }
}

}  // namespace

bool needs_system_font(std::string_view text, Type type) {
    for (const char* at = text.data(); at < text.data() + text.size();) {
        unsigned letter = 0;
        at += std::max(1, ImTextCharFromUtf8(&letter, at, text.data() + text.size()));
        if (letter > 127 && !has_glyph(*font_of(type), letter)) {
            return true;
        }
    }
    return false;
}

float width_of_line(std::string_view line, Type type, float size) {
    float width = 0;
    for (const TextRun& run : runs_in(line, type, true)) {
        width += width_of_run(run, type, size);
    }
    return width;
}

std::size_t length_that_fits(std::string_view line, Type type, float size, float width) {
    for (const TextRun& run : runs_in(line, type, false)) {
        const float needed = width_of_run(run, type, size);
        if (needed > width) {
            const char* stop = run.text.data();
            if (!run.by_system) {
                font_of(type)->CalcTextSizeA(size, width, 0, run.text.data(), run.text.data() + run.text.size(), &stop);
            }
            return static_cast<std::size_t>(stop - line.data());
        }
        width -= needed;
    }
    return line.size();
}

void paint_line(ImVec2 corner, std::string_view line, Type type, float size, Ink ink) {
    for (const TextRun& run : runs_in(line, type, true)) {
        if (run.by_system) {
            paint_by_system(corner, run, type, size, ink);
        } else {
            canvas().AddText(font_of(type), size, corner, ink, run.text.data(), run.text.data() + run.text.size());
        }
        corner.x += width_of_run(run, type, size);
    }
}

}  // namespace molus
