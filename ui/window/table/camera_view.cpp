#include "ui/window/table/camera_view.h"

#include "ui/text/troubles.h"
#include "ui/window/parts.h"
#include "ui/window/table/framing.h"
#include "ui/window/table/marks.h"

namespace molus {

bool has_picture(const Snapshot& now) {
    const bool is_open =
        now.source.state == SourceView::State::delivering || now.source.state == SourceView::State::ended;
    return is_open && !now.picture.pixels.empty();
}

std::string why_no_picture(const Snapshot& now) {
    switch (now.source.state) {
        case SourceView::State::none:
            return by_layout(tr("No camera: moves are made with the mouse or the keyboard."),
                             tr("Moves are made on the screen."));
        case SourceView::State::lost:
            if (now.source.failure != LocalizedText()) {
                return tr("No picture: {}", now.source.failure);
            }
            return now.source.loss ? describe(*now.source.loss) : tr("The picture is lost.");
        case SourceView::State::failed:
            return tr("No picture: {}", now.source.failure);
        default:
            return tr("Waiting for the picture…");
    }
}

void ask_about_mirror(Scene& scene, Box& picture) {
    if (!scene.now.mirror_is_open || !has_picture(scene.now)) {
        return;
    }
    Box room = picture.cut_bottom(by_layout(row_height, finger + 26), 4);
    const Box answers = cut_side(room, 360, finger, by_layout(usual_gap, 2.F));
    paint_text(room, tr("Hold some writing under the camera. Can you read it here?"),
               {by_layout(Type::body, Type::small)});
    for (const bool backwards : {false, true}) {
        if (button(scene.controls, backwards ? "reads_backwards" : "reads_well",
                   answers.column(backwards ? 1 : 0, 2, 6), backwards ? tr("It is backwards") : tr("Yes"),
                   {.type = Type::body})) {
            scene.post(command::SettleMirror{backwards});
        }
    }
}

void turn_picture(Scene& scene) {
    scene.change(&Settings::picture_quarter_turns, (scene.now.settings.picture_quarter_turns + 1) & 3);
}

std::optional<Placement> show_picture(Scene& scene, Box box, cv::Rect2f part, float margin) {
    paint_panel(box, theme::well);
    if (!has_picture(scene.now)) {
        paint_text(box.inset(20), why_no_picture(scene.now), {Type::body, theme::quiet, Align::centre});
        return std::nullopt;
    }
    const Picture& picture = scene.now.picture;
    const int turns = scene.now.settings.picture_quarter_turns;
    const Box room = room_to_zoom(picture.camera_size, part, box, margin, turns);
    const Clipped clipped(box);
    scene.camera_texture.paint(picture.pixels, Placement(picture.pixels.size(), room, turns));
    scene.controls.announce("picture", "");
    return Placement(picture.camera_size, room, turns);
}

std::optional<TableMap> map_on_picture(const Reading& reading, const Placement& placement) {
    if (!reading.grid) {
        return std::nullopt;
    }
    std::vector<std::pair<Cell, Pixel>> offsets;
    for (const ReadStone& read : reading.stones) {
        if (read.cell) {
            offsets.emplace_back(*read.cell, read.stone.centre - reading.grid->pixel_of(*read.cell));
        }
    }
    return TableMap{[grid = *reading.grid, offsets, placement](double x, double y) {
        Pixel sum;
        double weights = 1e-6;
        for (const auto& [cell, offset] : offsets) {
            const double squared = (cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y) + 0.05;
            sum += offset / (squared * squared);
            weights += 1 / (squared * squared);
        }
        return placement.point_of(grid.pixel_at(x, y) + sum / weights);
    }};
}

void ring_stones(const Reading& reading, const Placement& placement) {
    for (const ReadStone& read : reading.stones) {
        const Ink ink = faded(blend(ink_of(read.colour), theme::white, 0.25F), read.confidence < sure_stone ? 0.4F : 1);
        canvas().AddCircle(placement.point_of(read.stone.centre), read.stone.radius * placement.units_per_pixel() + 1,
                           ink, 0, 2.5F);
    }
}

void label_stones(const Reading& reading, const Placement& placement) {
    for (const ReadStone& read : reading.stones) {
        const ImVec2 centre = placement.point_of(read.stone.centre);
        const float radius = read.stone.radius * placement.units_per_pixel();
        const float badge = std::min(radius * 0.8F, std::max(9.F, radius * 0.42F));
        paint_gem({centre.x + radius * 0.7F, centre.y - radius * 0.7F}, badge, read.colour);
    }
}

void show_reading(Scene& scene, Box box) {
    const std::optional<Placement> placement = show_picture(scene, box);
    if (!placement) {
        return;
    }
    const Clipped clipped(placement->box());
    const Reading& reading = scene.now.status.reading;
    if (const std::optional<TableMap> map = map_on_picture(reading, *placement)) {
        Figure figure;
        for (const ReadStone& read : reading.stones) {
            if (read.cell) {
                figure[*read.cell] = read.colour;
            }
        }
        mark_grid(*map, figure);
    }
    ring_stones(reading, *placement);
    label_stones(reading, *placement);
}

void show_reading_with_advice(Scene& scene, Box room) {
    const Snapshot& now = scene.now;
    if (has_picture(now) && !now.advice.empty()) {
        remark(scene.controls, "camera_advice", room.cut_bottom(row_height),
               describe(now.advice.front(), now.status.reading),
               now.advice.front() == Advice::all_is_well ? theme::good : theme::gold);
    }
    show_reading(scene, room);
}

}  // namespace molus
