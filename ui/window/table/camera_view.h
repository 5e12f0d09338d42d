#pragma once

#include "ui/window/scene.h"
#include "ui/window/table/board.h"

namespace molus {

/// Whether a camera, a stream or a film has been chosen, even if it delivers nothing.
[[nodiscard]] inline bool has_source(const Snapshot& now) {
    return now.source.state != SourceView::State::none;
}
[[nodiscard]] bool has_picture(const Snapshot& now);
/// The text to show while `has_picture` is false.
[[nodiscard]] std::string why_no_picture(const Snapshot& now);

/// Nothing in a picture of stones tells whether it is a mirror image, so people are asked, once for each camera.
void ask_about_mirror(Scene& scene, Box& picture);

/// By a quarter, for this game and later ones.
void turn_picture(Scene& scene);

/// Paints the camera's picture, enlarged to show `part` between margins if that is given, or says why there is none.
std::optional<Placement> show_picture(Scene& scene, Box box, cv::Rect2f part = {}, float margin = 0);
/// The reading's grid, if it has one, bent so that each stone of the figure lies in the middle of its cell.
[[nodiscard]] std::optional<TableMap> map_on_picture(const Reading& reading, const Placement& placement);
void ring_stones(const Reading& reading, const Placement& placement);
/// Puts each stone's glyph beside it. Call it last, so that no other mark hides one.
void label_stones(const Reading& reading, const Placement& placement);
/// The picture with its stones and grid, for aiming.
void show_reading(Scene& scene, Box box);
/// The same, with the most important advice on the camera under it.
void show_reading_with_advice(Scene& scene, Box room);

}  // namespace molus
