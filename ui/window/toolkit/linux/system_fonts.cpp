#include "ui/window/toolkit/system_fonts.h"

#include <pango/pangocairo.h>

#include <memory>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

using PangoLine = std::unique_ptr<PangoLayout, decltype(&g_object_unref)>;

PangoLine pango_line(const SystemText& text) {
    static PangoContext* const context = [] {
        PangoContext* made = pango_font_map_create_context(pango_cairo_font_map_get_default());
        pango_context_set_round_glyph_positions(made, FALSE);  // So that a width is in proportion to the size.
        return made;
    }();
    PangoLine line(pango_layout_new(context), g_object_unref);
    PangoFontDescription* font = pango_font_description_from_string(text.bold ? "sans-serif bold" : "sans-serif");
    pango_font_description_set_absolute_size(font, text.em * PANGO_SCALE);
    pango_layout_set_font_description(line.get(), font);
    pango_font_description_free(font);
    // A file's name may be any bytes.
    gchar* valid = g_utf8_make_valid(text.text.data(), static_cast<gssize>(text.text.size()));
    pango_layout_set_text(line.get(), valid, -1);
    g_free(valid);
    return line;
}

}  // namespace

float width_in_system_font(const SystemText& text) {
    int width = 0;
    pango_layout_get_size(pango_line(text).get(), &width, nullptr);
    return static_cast<float>(width) / PANGO_SCALE;
}

cv::Mat4b draw_in_system_font(const SystemText& text, Ink ink, cv::Size size, int baseline) {
    cv::Mat4b pixels = cv::Mat4b::zeros(size);
    cairo_surface_t* surface = cairo_image_surface_create_for_data(pixels.data, CAIRO_FORMAT_ARGB32, size.width,
                                                                   size.height, static_cast<int>(pixels.step));
    cairo_t* cairo = cairo_create(surface);
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(ink);
    cairo_set_source_rgb(cairo, colour.x, colour.y, colour.z);
    const PangoLine line = pango_line(text);
    cairo_move_to(cairo, 0, baseline - pango_units_to_double(pango_layout_get_baseline(line.get())));
    pango_cairo_show_layout(cairo, line.get());
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    cv::Mat4b straight;
    cv::cvtColor(pixels, straight, cv::COLOR_mRGBA2RGBA);
    cv::cvtColor(straight, pixels, cv::COLOR_BGRA2RGBA);
    return pixels;
}

}  // namespace molus
