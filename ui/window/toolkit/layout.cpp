#include "ui/window/toolkit/layout.h"

namespace molus {
namespace {

bool layout_is_compact = false;
float scrolled_by = 0;
float too_tall_by = 0;

}  // namespace

void set_compact(bool compact) {
    layout_is_compact = compact;
}

bool is_compact() {
    return layout_is_compact;
}

bool is_upright() {
    return is_compact() && ImGui::GetIO().DisplaySize.x < ImGui::GetIO().DisplaySize.y;
}

bool is_on_its_side() {
    return is_compact() && !is_upright();
}

Box cut_side(Box& room, float width, float height, float gap) {
    return is_compact() ? room.cut_bottom(height) : room.cut_right(width, gap);
}

Box part_of(Box box, int index, int count, float gap) {
    return is_compact() ? box.row(index, count, gap) : box.column(index, count, gap);
}

Box scrolling(Box box, float height) {
    if (!is_compact() || height <= box.height) {
        return box;
    }
    too_tall_by = height - box.height;
    return {box.x, box.y - std::min(scrolled_by, too_tall_by), box.width, height};
}

void begin_scrolling(float offset) {
    scrolled_by = offset;
    too_tall_by = 0;
}

float scrolling_range() {
    return too_tall_by;
}

}  // namespace molus
