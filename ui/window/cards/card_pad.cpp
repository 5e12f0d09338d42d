#include "ui/window/cards/card_pad.h"

#include <cmath>

#include "ui/text/phrase.h"
#include "ui/text/troubles.h"
#include "ui/text/wording.h"

namespace molus {

CardPad::CardPad(const Shape& shape, const std::optional<std::array<Colour, 2>>& colours) {
    if (colours) {
        colours_.assign(colours->begin(), colours->end());
    }
    const Cell size = size_of(shape);
    side_ = std::max({side_, size.x, size.y});
    for (const Cell cell : shape) {
        cells_.insert(cell + Cell{(side_ - size.x) / 2, (side_ - size.y) / 2});
    }
}

std::optional<Card> CardPad::card() const {
    if (cells_.empty() || colours_.size() < 2) {
        return std::nullopt;
    }
    return Card{shape_of({cells_.begin(), cells_.end()}), {colours_[0], colours_[1]}};
}

void CardPad::follow_pointer(Stroke& stroke, Box grid) {
    constexpr int steps = 32;  // A quick pointer passes several cells between two frames.
    const ImVec2 pointer = ImGui::GetMousePos();
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / steps;
        const ImVec2 point{std::lerp(stroke.reached.x, pointer.x, share),
                           std::lerp(stroke.reached.y, pointer.y, share)};
        for (int index = 0; index < side_ * rows_; ++index) {
            // A cell's rim is left out, so that cutting a corner paints nothing.
            if (grid.tile(index, side_, rows_, 4).inset(grid.width / side_ / 6).holds(point)) {
                set({index % side_, index / side_}, stroke.paints);
            }
        }
    }
    stroke.reached = pointer;
}

void CardPad::set(Cell cell, bool stone) {
    if (stone) {
        cells_.insert(cell);
    } else {
        cells_.erase(cell);
    }
}

void CardPad::show_grid(Controls& controls, Box room) {
    rows_ = std::clamp(static_cast<int>((room.height + 2) / (finger + 2)), 5, side_);
    for (const Cell cell : cells_) {
        rows_ = std::max(rows_, cell.y + 1);
    }
    const Box grid = room.fitting(static_cast<float>(side_) / static_cast<float>(rows_));
    if (stroke_ && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        follow_pointer(*stroke_, grid);
        controls.keep_drag();
    } else {
        stroke_.reset();
    }
    controls.prefer("shape:" + to_text(Cell{side_ / 2, side_ / 2}));
    for (int index = 0; index < side_ * rows_; ++index) {
        const Cell cell{index % side_, index / side_};
        const Box box = grid.tile(index, side_, rows_, by_layout(4, 2));
        const Touch touch = tile(controls, "shape:" + to_text(cell), box);
        if (touch.grabbed && !stroke_) {
            stroke_ = {!cells_.contains(cell), ImGui::GetMousePos()};
            set(cell, !cells_.contains(cell));
        } else if (touch.pressed && !touch.by_pointer) {
            set(cell, !cells_.contains(cell));
        }
        if (cells_.contains(cell)) {
            const bool coloured = colours_.size() == 2;
            paint_either(box.centre(), box.width * 0.42F,
                         {coloured ? colours_[0] : Colour::white, coloured ? colours_[1] : Colour::white});
        }
    }
}

void CardPad::show(Controls& controls, const CardLayout& layout, const std::array<Colour, 4>& colours) {
    Box room = layout.grid;
    Box side = layout.colours;
    if (!is_compact()) {
        paint_text(room.cut_top(26, 8), tr("1. Its shape"), {Type::strong, theme::gold});
        paint_text(side.cut_top(26, 8), tr("2. Its two colours"), {Type::strong, theme::gold});
    }
    show_grid(controls, room);
    show_colours(controls, side, colours);
}

void CardPad::show_colours(Controls& controls, Box side, const std::array<Colour, 4>& colours) {
    const Box clear = is_compact() ? side.cut_right(90, 6) : side.cut_bottom(row_height);
    for (int index = 0; index < 4; ++index) {
        const Colour colour = colours[index];
        const Box box = is_compact() ? side.column(index, 4, 4) : side.cut_top(68);
        const bool chosen = std::ranges::count(colours_, colour) > 0;
        if (tile(controls, "ink:" + std::string(to_text(colour)), box, chosen).pressed &&
            std::erase(colours_, colour) == 0) {
            colours_.push_back(colour);
            colours_.erase(colours_.begin(), colours_.end() - std::min<std::ptrdiff_t>(2, std::ssize(colours_)));
        }
        if (is_compact()) {
            paint_gem(box.inset(6), colour);
            continue;
        }
        Box inner = box.inset(10);
        paint_gem(inner.cut_left(48), colour);
        if (chosen) {
            paint_tick(inner.cut_right(24, 4).centre(), 9, theme::gold, 4);
        }
        paint_text(inner, colour_word(colour));
    }
    if (button(controls, "clear", clear, tr("Clear"), {.type = Type::body})) {
        *this = {};
    }
}

Box CardPad::cut_remark(Box& preview) {
    if (!is_compact()) {
        return preview.cut_bottom(76);
    }
    const float width = std::max(preview.width - preview.height * card_ratio - 4, 110.F);
    return preview.cut_right(width, 4).cut_top(is_upright() ? preview.height : 72);
}

void CardPad::paint_preview(Box room) const {
    if (const std::optional<Card> drawn = card()) {
        paint_card(room, *drawn);
        return;
    }
    const Box outline = room.fitting(card_ratio);
    paint_outline(outline, theme::raised, 3, by_layout(20, 8));
    paint_text(outline, "?", {Type::title, theme::raised, Align::centre});
}

bool CardPad::show_validation(Controls& controls, Box box, const std::array<Colour, 4>& colours) const {
    const std::optional<Card> drawn = card();
    if (!drawn) {
        if (!cells_.empty()) {
            paint_text(box, tr("Choose two colours."), {Type::body, theme::quiet, Align::centre});
        }
        return false;
    }
    const std::optional<CardFlaw> flaw = flaw_of(*drawn, colours);
    if (flaw) {
        paint_text(box, describe(*flaw), {Type::small, theme::alarm, Align::centre});
        controls.announce("flaw", describe(*flaw));
    }
    return !flaw;
}

}  // namespace molus
