#include "ui/window/table/camera_view.h"

#include "ui/text/troubles.h"
#include "ui/window/table/marks.h"

namespace molus {

bool has_picture(const Snapshot& now) {
    const bool has_source =
        now.source.state == SourceView::State::delivering || now.source.state == SourceView::State::ended;
    return has_source && !now.picture.pixels.empty();
}

std::string why_no_picture(const Snapshot& now) {
    if (has_picture(now)) {
        return {};
    }
    switch (now.source.state) {
        case SourceView::State::none:
            return Phrase{"No camera: moves are made with the mouse or the keyboard.",
                          "Bez kamery: ruchy wykonuje się myszą lub klawiaturą."}();
        case SourceView::State::lost:
            return now.source.loss ? describe(*now.source.loss) : Phrase{"The picture is lost.", "Brak obrazu."}();
        case SourceView::State::failed:
            return now.source.failure;
        default:
            return Phrase{"Waiting for the picture…", "Czekam na obraz…"}();
    }
}

std::optional<Placement> show_picture(Scene& scene, Box box) {
    paint_panel(box, theme::well);
    if (!has_picture(scene.now)) {
        paint_text(box.inset(20), why_no_picture(scene.now), {Type::body, theme::quiet, Align::centre});
        return std::nullopt;
    }
    const Picture& picture = scene.now.picture;
    const int turns = scene.now.settings.picture_quarter_turns;
    scene.camera_texture.paint(picture.pixels, Placement(picture.pixels.size(), box, turns));
    scene.controls.announce("picture", "");
    return Placement(picture.camera_size, box, turns);
}

TableMap map_on_picture(const Grid& grid, const Placement& placement) {
    return {[=](double x, double y) { return placement.point_of(grid.pixel_at(x, y)); }};
}

void mark_stones(const Reading& reading, const Placement& placement) {
    const auto radius_of = [&](const ReadStone& read) { return read.stone.radius * placement.units_per_pixel(); };
    for (const ReadStone& read : reading.stones) {
        const Ink ink = faded(blend(ink_of(read.colour), theme::white, 0.25F), read.confidence < sure_stone ? 0.4F : 1);
        canvas().AddCircle(placement.point_of(read.stone.centre), radius_of(read) + 1, ink, 0, read.cell ? 2.5F : 1.5F);
    }
    for (const ReadStone& read : reading.stones) {
        const ImVec2 centre = placement.point_of(read.stone.centre);
        const float radius = radius_of(read);
        const float badge = std::min(radius * 0.8F, read.cell ? std::max(9.F, radius * 0.5F) : 7.F);
        paint_gem({centre.x + radius * 0.7F, centre.y - radius * 0.7F}, badge, read.colour);
    }
}

void show_reading(Scene& scene, Box box) {
    const std::optional<Placement> placement = show_picture(scene, box);
    if (!placement) {
        return;
    }
    const Clipped clipped(placement->box());
    const Reading& reading = scene.now.outlook.reading;
    if (reading.grid) {
        Figure figure;
        for (const ReadStone& read : reading.stones) {
            if (read.cell) {
                figure[*read.cell] = read.colour;
            }
        }
        mark_grid(map_on_picture(*reading.grid, *placement), figure);
    }
    mark_stones(reading, *placement);
}

}  // namespace molus
