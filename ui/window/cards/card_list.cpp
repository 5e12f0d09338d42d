#include "ui/window/cards/card_list.h"

#include <algorithm>

namespace molus {

void show_tiles(Controls& controls, Scroller& scroller, Box room, int count, float ratio, float least_width,
                const std::function<void(int index, Box box)>& show) {
    constexpr float bar = 8;
    const auto rows_at = [&](int columns) { return std::max(1, (count + columns - 1) / columns); };
    const auto width_at = [&](int columns) { return (room.width - bar) / static_cast<float>(columns); };
    const auto height_at = [&](int columns) {
        return width_at(columns) / ratio * static_cast<float>(rows_at(columns));
    };
    int columns = 1;
    // A tile may be a little squat, if that saves a column.
    while ((0.85F * height_at(columns) > room.height || width_at(columns) > 2.5F * least_width) &&
           width_at(columns + 1) >= least_width) {
        ++columns;
    }
    const float height =
        0.85F * height_at(columns) > room.height ? height_at(columns) : std::min(height_at(columns), room.height);
    const ScrolledList list(controls, scroller, room, height);
    const Box tiles{room.x, list.room().y, room.width - bar, height};
    for (int index = 0; index < count; ++index) {
        show(index, tiles.tile(index, columns, rows_at(columns), 4));
    }
}

}  // namespace molus
