#include "ui/window/toolkit/layout.h"

namespace molus {
namespace {

bool layout_is_compact = false;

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
    return is_compact() ? room.cut_bottom(height, 4) : room.cut_right(width, gap);
}

Box cut_beside(Box& room, float width, float height, float gap) {
    return is_upright() ? room.cut_bottom(height, gap) : room.cut_right(width, gap);
}

Box part_of(Box box, int index, int count, float gap) {
    return is_upright() ? box.row(index, count, gap) : box.column(index, count, gap);
}

}  // namespace molus
