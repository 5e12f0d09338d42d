#include "ui/window/play/seats.h"

#include "ui/window/parts.h"
#include "ui/window/play/players.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

bool tags_overlap(Box a, Box b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

Box kept_within(Box tag, Box room) {
    tag.x = std::max(room.x, std::min(tag.x, room.right() - tag.width));
    tag.y = std::max(room.y, std::min(tag.y, room.bottom() - tag.height));
    return tag;
}

}  // namespace

void show_seats(Scene& scene, const PublicView& view, const Placement& placement, Box in_sight) {
    constexpr float height = 40;
    const std::vector<std::optional<Pixel>>& seats = scene.now.status.seats;
    std::vector<Box> tags;
    for (Seat seat = 0; seat < std::ssize(seats) && seat < std::ssize(view.players); ++seat) {
        const PublicPlayer& player = view.players[seat];
        if (!seats[seat] || player.presence != Presence::playing) {
            continue;
        }
        const ImVec2 arm = placement.point_of(*seats[seat]);
        const float width = std::min(220.F, text_width(player.name, Type::small) + height + 18);
        Box tag = kept_within({arm.x - width / 2, arm.y - height / 2, width, height}, placement.box().inset(6));
        tag = kept_within(tag, in_sight.inset(6));
        // Neighbours on one sofa are stacked towards the middle.
        const float step = (tag.centre().y < in_sight.centre().y ? 1.F : -1.F) * (height + 4);
        while (std::ranges::any_of(tags, [&](Box other) { return tags_overlap(tag, other); })) {
            tag.y += step;
        }
        tags.push_back(tag);

        const bool highlighted = highlighted_seat(scene.now, view) == seat;
        paint_panel(tag, highlighted ? theme::gold : faded(theme::well, 0.85F), height / 2);
        Box inner = tag.inset(3);
        paint_badge(inner.cut_left(inner.height, 4), scene.now.people[seat]);
        paint_text(inner.cut_left(inner.width - 8), player.name,
                   {Type::small, highlighted ? theme::dark_text : theme::text, Align::centre});
        scene.controls.announce(numbered("seat", seat), fmt::format("{:.0f},{:.0f}", tag.centre().x, tag.centre().y));
    }
}

}  // namespace molus
