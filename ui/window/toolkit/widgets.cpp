#include "ui/window/toolkit/widgets.h"

#include <fmt/core.h>

#include "ui/platform/system.h"
#include "ui/window/toolkit/imgui_version.h"
#include "ui/window/toolkit/text_line.h"

namespace molus {
namespace {

Ink under_touch(Ink ink, const Touch& touch) {
    if (touch.held) {
        return blend(ink, theme::black, 0.15F);
    }
    return touch.hovered ? blend(ink, theme::white, 0.12F) : ink;
}

struct ButtonInks {
    Ink face;
    Ink label;
};

ButtonInks inks_for(const ButtonLook& look) {
    if (!look.enabled) {
        return {faded(theme::raised, 0.35F), faded(theme::quiet, 0.45F)};
    }
    switch (look.emphasis) {
        case Emphasis::primary:
            return {theme::gold, theme::dark_text};
        case Emphasis::chosen:
            return {theme::paper, theme::dark_text};
        case Emphasis::quiet:
            return {theme::panel, theme::quiet};
        case Emphasis::danger:
            return {blend(theme::raised, theme::alarm, 0.3F), theme::text};
        case Emphasis::plain:
            break;
    }
    return {theme::raised, theme::text};
}

void offer_as_main(Controls& controls, const std::string& name) {
    controls.prefer(name);
    if (!controls.is_inert()) {
        controls.announce("main", name);
    }
}

}  // namespace

bool button(Controls& controls, const std::string& name, Box box, std::string_view label, const ButtonLook& look) {
    const Touch touch = look.enabled ? controls.add(name, box) : Touch{};
    if (look.enabled && look.emphasis == Emphasis::primary) {
        offer_as_main(controls, name);
    }
    const ButtonInks inks = inks_for(look);
    paint_panel(box, under_touch(inks.face, touch));
    Box inner = box.inset(std::min(10.F, box.width / 8), 3);
    if (look.key >= '0' && look.key <= 'Z' && !is_compact() && box.width > 96) {
        const Box cap = inner.cut_left(20, 4).middle(20, 22);
        paint_panel(cap, faded(inks.label, 0.14F), 5);
        paint_text(cap, std::string(1, static_cast<char>(look.key)),
                   {Type::small, faded(inks.label, 0.8F), Align::centre});
    }
    paint_text(inner, label, {look.type, inks.label, Align::centre});
    return touch.pressed || (look.enabled && look.key != 0 && controls.shortcut(look.key));
}

bool icon_button(Controls& controls, const std::string& name, Box box, Icon icon, std::string_view label,
                 const ButtonLook& look) {
    const bool is_narrow = is_compact() && box.width < 1.5F * finger;
    const bool pressed = button(controls, name, box, is_narrow ? "" : label, look);
    if (is_narrow) {
        paint_icon(box.centre(), icon, inks_for(look).label);
    }
    return pressed;
}

Touch tile(Controls& controls, const std::string& name, Box box, bool chosen, Ink ink) {
    const Touch touch = controls.add(name, box);
    paint_panel(box, under_touch(chosen ? blend(ink, theme::gold, 0.25F) : ink, touch));
    if (chosen) {
        paint_outline(box.inset(1), theme::gold, 3);
    }
    return touch;
}

bool hold_button(Controls& controls, const std::string& name, Box box, std::string_view label, Stopwatch& held,
                 Motion& motion) {
    const Touch touch = tile(controls, name, box, false, theme::gold);
    offer_as_main(controls, name);
    const bool is_down = touch.held && !(touch.grabbed && ImGui::IsMouseDragging(ImGuiMouseButton_Left, finger));
    if (!is_down) {
        held = {};
    }
    const float share = is_down ? held.share_of(Motion::Seconds(0.5), motion) : 0;
    if (share > 0 && share < 1) {
        paint_panel({box.x, box.y, box.width * share, box.height}, faded(theme::white, 0.5F));
    }
    paint_text(box.inset(12, 4), label, {Type::heading, theme::dark_text, Align::centre});
    return share >= 1;
}

bool radio(Controls& controls, const std::string& name, Box box, std::string_view label, bool set) {
    const Touch touch = tile(controls, name, box, false, theme::panel);
    Box inner = box.inset(6, 0);
    const ImVec2 centre = inner.cut_left(22, 8).centre();
    canvas().AddCircle(centre, 10, set ? theme::gold : theme::quiet, 0, 2);
    if (set) {
        canvas().AddCircleFilled(centre, 6, theme::gold);
    }
    paint_text(inner, label, {Type::small, set ? theme::gold : theme::quiet});
    return touch.pressed;
}

bool toggle(Controls& controls, const std::string& name, Box box, std::string_view label, bool& value) {
    const Touch touch = controls.add(name, box);
    value = value != touch.pressed;
    if (touch.hovered) {
        paint_panel(box, faded(theme::white, 0.05F));
    }
    Box inner = box.inset(4, 0);
    const Box track = inner.cut_left(50, 12).middle(50, 28);
    paint_panel(track, value ? theme::gold : theme::raised, 14);
    const ImVec2 knob{value ? track.right() - 14 : track.x + 14, track.centre().y};
    canvas().AddCircleFilled(knob, 11, value ? theme::dark_text : theme::quiet);
    if (value) {
        paint_tick(knob, 5, theme::gold, 2);
    }
    paint_text(inner, label);
    return touch.pressed;
}

bool segmented(Controls& controls, const std::string& name, Box box, const std::vector<std::string>& labels,
               int& index) {
    const int before = index;
    const int count = static_cast<int>(labels.size());
    paint_panel(box, theme::well);
    for (int option = 0; option < count; ++option) {
        const Box place = box.inset(by_layout(3, 0)).column(option, count, 3);
        const Touch touch = controls.add(fmt::format("{}:{}", name, option), place);
        const bool chosen = option == before;
        paint_panel(place, under_touch(chosen ? theme::paper : theme::well, touch), theme::rounding - 2);
        paint_text(place.inset(6, 1), labels[option],
                   {Type::body, chosen ? theme::dark_text : theme::quiet, Align::centre});
        index = touch.pressed ? option : index;
    }
    return index != before;
}

bool stepper(Controls& controls, const std::string& name, Box box, int& value, int least, int most) {
    const int before = value;
    if (button(controls, name + ":less", box.cut_left(box.height), "−", {.enabled = before > least})) {
        --value;
    }
    if (button(controls, name + ":more", box.cut_right(box.height), "+", {.enabled = before < most})) {
        ++value;
    }
    paint_text(box, std::to_string(value), {Type::heading, theme::text, Align::centre});
    return value != before;
}

bool text_field(Controls& controls, const std::string& name, Box box, std::string& text, std::string_view hint,
                std::size_t most_bytes, std::string_view masked) {
    const Touch touch = controls.add_field(name, box);
    paint_panel(box, under_touch(theme::well, touch));
    constexpr float margin = 14;
    const bool paints_own_text = !masked.empty() || needs_system_font(text, Type::body);
    if (!touch.focused || text.empty() || paints_own_text) {
        const std::string_view shown = masked.empty() ? text : masked;
        paint_text(box.inset(margin, 4), text.empty() ? hint : shown,
                   {Type::body, text.empty() ? faded(theme::quiet, 0.6F) : theme::text});
    }
    if (!touch.focused) {
        return false;
    }
    if (runs_in_browser()) {
        const std::optional<std::string> typed = controls.use_system_field({name, box, text, std::string(hint)});
        text = typed && typed->size() <= std::max(most_bytes, text.size()) ? *typed : text;
        return touch.pressed;
    }
    paint_outline(box, theme::gold);
    std::string buffer = with_placeholders(text);
    buffer.resize(std::max(most_bytes, text.size()) + 1);
    ImGui::PushFont(font_of(Type::body));
    ImGui::PushStyleColor(ImGuiCol_Text, paints_own_text ? 0 : theme::text);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(margin, (box.height - size_of(Type::body)) / 2));
    ImGui::SetCursorScreenPos(box.low());
    ImGui::SetNextItemWidth(box.width);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
    }
    if (ImGui::InputText(("##" + name).c_str(), buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll)) {
        text = without_placeholders(buffer.substr(0, buffer.find('\0')));
    }
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::PopFont();
    return touch.pressed;
}

PageOfItems pager(Controls& controls, const std::string& name, Box box, int& page, int items, int items_a_page) {
    const int pages = std::max(1, (items + items_a_page - 1) / items_a_page);
    page = std::clamp(page, 0, pages - 1);
    if (pages > 1) {
        const int shown = page;
        page -= static_cast<int>(button(controls, name + ":previous", box.cut_left(box.height, 4), "←",
                                        {.key = keys::page_up, .enabled = shown > 0}));
        page += static_cast<int>(button(controls, name + ":next", box.cut_right(box.height, 4), "→",
                                        {.key = keys::page_down, .enabled = shown + 1 < pages}));
        paint_text(box, fmt::format("{} / {}", page + 1, pages), {Type::body, theme::quiet, Align::centre});
    }
    return {page * items_a_page, std::min(items, (page + 1) * items_a_page)};
}

Box banner(Box box, Ink accent) {
    paint_panel(box, blend(theme::panel, accent, 0.16F));
    Box inner = box.inset(10, 8);
    paint_panel(inner.cut_left(5, 12), accent, 2.5F);
    return inner;
}

void remark(Controls& controls, const std::string& name, Box box, std::string_view text, Ink accent) {
    paint_text(banner(box, accent).inset(0, -3), text, {Type::small});
    controls.announce(name, text);
}

Box section(Box box, std::string_view caption) {
    paint_panel(box);
    Box inner = box.inset(by_layout(16, 10), 12);
    paint_text(inner.cut_top(26, 8), caption, {Type::strong, theme::gold});
    return inner;
}

Box dialog(float width, float height, std::string_view title, float upright_height) {
    paint_panel(whole_window(), faded(theme::well, 0.8F), 0);
    const Box window = whole_window().inset(by_layout(16, 6));
    const Box box =
        window.middle(by_layout(width, 520.F, 780.F), is_upright() && upright_height > 0 ? upright_height : height);
    paint_panel(box, theme::panel, 20);
    paint_outline(box, theme::raised, 1.5F, 20);
    Box inner = is_compact() ? box.inset(12) : box.inset(24, 20);
    paint_text(inner.cut_top(40, 14).cut_left(inner.width - 56), title, {Type::heading});
    return inner;
}

}  // namespace molus
