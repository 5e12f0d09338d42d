#include "ui/window/play/overrules.h"

#include "engine/limits.h"
#include "ui/text/wording.h"
#include "ui/window/parts.h"
#include "ui/window/table/camera_view.h"

namespace molus {
namespace {

void show_close_up(Scene& scene, Pixel pixel, Box box) {
    const Picture& picture = scene.now.picture;
    if (!has_picture(scene.now)) {
        return;
    }
    const int turns = scene.now.settings.picture_quarter_turns;
    Box enlarged{0, 0, 2000, 2000};
    const ImVec2 spot = Placement(picture.camera_size, enlarged, turns).point_of(pixel);
    enlarged.x = box.centre().x - spot.x;
    enlarged.y = box.centre().y - spot.y;
    const Clipped clipped(box);
    scene.camera_texture.paint(picture.pixels, Placement(picture.pixels.size(), enlarged, turns));
    paint_ring(box.centre(), 46, theme::white, 3);
}

}  // namespace

void show_overrules(Scene& scene, const PublicView& view, Box box, float opacity) {
    const Snapshot& now = scene.now;
    const Figure on_table = now.status.on_table.value_or(Figure{});
    // In the buttons' order, so that the long labels get the room.
    constexpr std::array shares{0.15F, 0.12F, 0.145F, 0.165F, 0.175F, 0.11F, 0.135F};
    constexpr float gap = 6;
    const float width = box.width - gap * (shares.size() - 1);
    int column = 0;
    const auto overrule = [&](const std::string& name, const std::string& label, int key, bool enabled,
                              bool urged = false) {
        const Faint faint(urged ? 1 : opacity);
        const Box place = is_compact() ? box.tile(column, 2, 4, gap) : box.cut_left(width * shares.at(column), gap);
        ++column;
        return button(scene.controls, name, place, label,
                      {urged ? Emphasis::chosen : Emphasis::plain, key, enabled, Type::small});
    };
    if (overrule("undo", tr("Undo"), 'U', view.can_undo)) {
        scene.post(now.status.amendment ? Command(command::RejectAmendment{}) : command::Enter{Undo{}});
    }
    if (overrule("redo", tr("Redo"), 'D', now.can_redo)) {
        scene.post(command::Redo{});
    }
    const bool other_move = now.computer_turn && !now.status.foul && !now.status.differences.empty();
    const bool may_stand = now.status.foul || other_move;
    if (overrule("let_stand", other_move ? tr("Let it stand") : tr("Let this foul stand"), 'L', may_stand, may_stand)) {
        scene.post(command::Enter{LetStand{on_table}});
    }
    if (overrule("swap_alike", tr("Two alike were swapped"), 'A', view.position.figure.size() > 2)) {
        scene.post(command::Enter{SwapAlike{}});
    }
    if (overrule("take_table", tr("Take the table as it lies"), 'T', has_picture(now) && !on_table.empty())) {
        scene.post(command::Enter{TakeTable{on_table}});
    }
    if (overrule("pause", now.paused ? tr("Go on") : tr("Pause"), 'P', now.paused || !view.outcome, now.paused)) {
        scene.post(command::Pause{!now.paused});
    }
    const bool abandoned = view.outcome && view.outcome->kind == Outcome::Kind::abandoned;
    if (overrule("abandon", tr("Abandon the game"), 'X', !abandoned)) {
        scene.open(abandoning([](Scene& later) { later.post(command::Enter{Abandon{}}); }));
    }
}

Layer stock_dialog() {
    return {.show = [](Scene& scene) {
        Box room = closable_dialog(scene, 640, 390, tr("How many stones are in the set?"));
        if (!scene.now.view) {
            return;
        }
        const PublicView& view = *scene.now.view;
        scene.controls.prefer("close");
        for (const Colour colour : view.options.colours) {
            const int count = view.position.stock.at(colour);
            Box row = room.cut_top(62);
            paint_gem(row.cut_left(by_layout(56, 40), 16), colour);
            int changed = count;
            const int in_play = count - left_in_pool(view.position, colour);
            if (stepper(scene.controls, "stock." + std::string(to_text(colour)),
                        row.cut_right(by_layout(220, 160)).inset(0, 4), changed, in_play, limits::stock)) {
                scene.post(command::Enter{SetStock{colour, changed}});
            }
            paint_text(row, colour_word(colour), {Type::strong});
        }
    }};
}

Layer point_out_dialog(Pixel pixel) {
    return {.show = [pixel](Scene& scene) {
        Box room = closable_dialog(scene, 820, 380, tr("What lies here?"), 500);
        show_close_up(scene, pixel, is_compact() ? room.cut_top(180) : room.cut_left(room.height, 20));
        std::vector<std::optional<Colour>> choices(scene.now.plan.options.colours.begin(),
                                                   scene.now.plan.options.colours.end());
        choices.insert(choices.end(), {Colour::diamond, std::nullopt});
        scene.controls.prefer("close");
        for (int index = 0; index < std::ssize(choices); ++index) {
            const std::optional<Colour> colour = choices[index];
            Box box = room.tile(index, 3, 2);
            if (tile(scene.controls, "it_is:" + std::string(colour ? to_text(*colour) : "nothing"), box).pressed) {
                scene.post(command::PointOut{pixel, colour});
                scene.close();
            }
            paint_text(box.cut_bottom(40, 0).inset(4), colour ? colour_word(*colour) : tr("no stone"),
                       {Type::body, theme::text, Align::centre});
            colour ? paint_gem(box.inset(14), *colour) : paint_cross(box.centre(), 20, theme::quiet, 6);
        }
    }};
}

}  // namespace molus
