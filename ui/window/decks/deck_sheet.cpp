#include "ui/window/decks/deck_sheet.h"

#include "ui/text/phrase.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

std::string html_text(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        html += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return html;
}

std::string css_colour(Ink ink) {
    const auto part = [&](unsigned shift) { return (ink >> shift) & 255U; };
    return fmt::format("#{:02x}{:02x}{:02x}", part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT));
}

/// The window's glyphs, from -1 to 1.
std::string_view svg_glyph(Colour colour) {
    constexpr std::array<std::string_view, 12> paths{
        "M0 1L-.85 0A.5.5 0 0 1 0-.55A.5.5 0 0 1 .85 0Z",
        "M0-1L.87-.5V.5L0 1L-.87.5V-.5Z",
        "M0-1.15L.68.93L-1.09-.36H1.09L-.68.93Z",
        "M0-1.05L.95.65H-.95Z",
        "M-.75-.75H.75V.75H-.75Z",
        "M.35-.88A.95.95 0 1 0 .8.5A.75.75 0 0 1 .35-.88Z",
        "M-.3-.42A.38.38 0 1 1 .3-.42A.38.38 0 1 1 .49.16A.38.38 0 1 1 0 .52A.38.38 0 1 1-.49.16A.38.38 0 1 1-.3-.42Z",
        "M-1-.34H1V.34H-1Z",
        "M-.95 0A.95.95 0 0 1 .95 0A.95.95 0 0 1-.95 0M-.6 0A.6.6 0 0 0 .6 0A.6.6 0 0 0-.6 0Z",
        "M-.95-.27H.95V.27H-.95ZM-.27-.95H.27V.95H-.27Z",
        "M-.72 0A.72.72 0 0 1 .72 0A.72.72 0 0 1-.72 0Z",
        "M0-1.2L.85 0L0 1.2L-.85 0Z"};
    return paths[static_cast<std::size_t>(colour)];
}

/// In millimetres.
std::string svg_card(const Card& card, const std::string& caption) {
    std::string svg =
        R"(<svg viewBox="0 0 60 82"><rect width="60" height="82" fill="none" stroke="#999" stroke-width=".3"/>)";
    const Cell size = size_of(card.shape);
    const double pitch = 50.0 / std::max({size.x, size.y, 3});
    for (const Cell cell : card.shape) {
        svg += fmt::format(
            R"svg(<g transform="translate({:.2f} {:.2f}) rotate(45) scale({:.2f})"><circle r="1" fill="{}"/>)svg"
            R"(<path d="M0 1A1 1 0 0 1 0-1Z" fill="{}"/><circle r="1" fill="none" stroke="#222" stroke-width=".06"/></g>)",
            30 + pitch * (cell.x - (size.x - 1) / 2.0), 31 + pitch * (cell.y - (size.y - 1) / 2.0), pitch * 0.45,
            css_colour(ink_of(card.colours[1])), css_colour(ink_of(card.colours[0])));
    }
    int x = 22;
    for (const Colour colour : card.colours) {
        svg += fmt::format(
            R"svg(<g transform="translate({} 67) scale(3.2)"><circle r="2" fill="{}" stroke="#222" stroke-width=".1"/>)svg"
            R"(<path d="{}" fill="{}"/></g>)",
            x, css_colour(ink_of(colour)), svg_glyph(colour), css_colour(glyph_ink(colour)));
        x += 16;
    }
    return svg + fmt::format(R"(<text x="30" y="79" font-size="2.8" text-anchor="middle" fill="#666">{}</text></svg>)",
                             caption);
}

}  // namespace

std::string printable_sheet(const Deck& deck) {
    const std::string title = html_text(title_of(deck));
    std::string html = fmt::format(
        "<!DOCTYPE html>\n<html lang=\"{}\"><meta charset=\"utf-8\"><title>{}</title>\n"
        "<style>@page{{margin:10mm}} body{{font-family:sans-serif;width:180mm;margin:auto}} "
        "svg{{width:60mm;height:82mm;vertical-align:top;break-inside:avoid}} @media "
        "print{{header{{display:none}}}}</style>\n"
        "<header><h1>{}</h1><p>{}</p></header>\n<main>",
        code_of(language()), title, title, tr("Print this page (Ctrl+P) on thick paper, and cut along the lines."));
    for (const Card& card : deck.cards) {
        html += svg_card(card, title);
    }
    return html + "</main></html>\n";
}

}  // namespace molus
