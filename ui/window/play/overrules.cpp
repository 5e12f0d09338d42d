#include "ui/window/play/overrules.h"

#include <algorithm>

#include "engine/limits.h"
#include "ui/text/wording.h"
#include "ui/window/parts.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/wrong/cure_dialogs.h"
#include "ui/window/wrong/report_dialog.h"
#include "ui/window/wrong/wrong_panel.h"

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

bool can_see_table(const Snapshot& now) {
    const RefereeStatus& status = now.status;
    return has_picture(now) && status.on_table && !status.on_table->empty() && status.attention != Attention::blind;
}

std::vector<Overrule> overrules_for(const Snapshot& now, const PublicView& view) {
    const auto posting = [](const Command& command) { return [command](Scene& scene) { scene.post(command); }; };
    const auto take_table = [](Scene& scene) {
        if (can_see_table(scene.now)) {
            scene.post(command::Enter{TakeTable{*scene.now.status.on_table}});
        } else {
            scene.warn(tr("I can't see the stones, so I can't take them as they lie."));
        }
    };
    const auto abandon = [](Scene& scene) {
        scene.open(abandon_confirmation([](Scene& later) { later.post(command::Enter{Abandon{}}); }));
    };
    const RefereeStatus& status = now.status;
    const bool other_move = now.computer_turn && !status.foul && !status.differences.empty();
    const bool abandoned = view.outcome && view.outcome->kind == Outcome::Kind::abandoned;
    const bool undoes_amendment = status.amendment && !status.answer_stands;
    return {{"undo", tr("Undo"), 'U', view.can_undo || status.answer_stands,
             posting(undoes_amendment ? Command(command::RejectAmendment{}) : command::Enter{Undo{}})},
            {"redo", tr("Redo"), 'D', now.can_redo, posting(command::Redo{})},
            {"let_stand", other_move ? tr("Let it stand") : tr("Let this foul stand"), 'L',
             (status.foul || other_move) && status.on_table,
             posting(command::Enter{LetStand{status.on_table.value_or(Figure{})}})},
            {"swap_alike", tr("Two alike were swapped"), 'A', view.position.figure.size() > 2,
             posting(command::Enter{SwapAlike{}})},
            {"take_table", tr("Take the table as it lies"), 'T', has_source(now), take_table},
            {"pause", now.paused ? tr("Go on") : tr("Pause"), 'P', now.paused || !view.outcome,
             posting(command::Pause{!now.paused})},
            {"abandon", tr("Abandon the game"), 'X', !abandoned, abandon}};
}

void show_overrules(Scene& scene, const PublicView& view, Box box, float opacity) {
    const Snapshot& now = scene.now;
    std::vector<Overrule> overrules = overrules_for(now, view);
    overrules.push_back({"report", tr("Save a report…"), 0, true, [](Scene& later) { offer_report(later); }});
    const auto named = [&](std::string_view name) -> const Overrule& {
        return *std::ranges::find(overrules, name, &Overrule::name);
    };
    const auto show = [&](const Overrule& overrule, Box place, bool urged) {
        const ScopedOpacity fade(urged ? 1 : opacity);
        if (button(scene.controls, overrule.name, place, overrule.label,
                   {urged ? Emphasis::chosen : Emphasis::plain, overrule.key, overrule.enabled, Type::small})) {
            overrule.act(scene);
        }
    };
    constexpr float gap = 6;
    const float side = std::min(220.F, box.width * 0.28F);
    const bool may_stand = named("let_stand").enabled && !now.paused;
    const bool may_report = view.outcome && !now.paused && !now.demo && has_source(now);
    show(named("undo"), box.cut_left(side - 10, gap), false);
    const Box last = box.cut_right(side + 10, gap);
    if (button(scene.controls, "wrong", box, tr("Something is wrong"), {.key = 'H', .type = Type::small})) {
        say_something_is_wrong(scene);
    }
    show(named(may_stand ? "let_stand" : may_report ? "report" : "pause"), last, may_stand || now.paused);
    for (const Overrule& overrule : overrules) {
        if (overrule.enabled && overrule.key != 0 && scene.controls.shortcut(overrule.key)) {
            overrule.act(scene);
        }
    }
    if (now.asks_about_mirror && !scene.waiting) {
        scene.post(command::MirrorAsked{});
        scene.open(mirror_dialog([] {}, true));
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
        for (int index = 0; const Colour colour : view.options.colours) {
            const int count = view.position.stock.at(colour);
            Box row = room.tile(index++, is_on_its_side() ? 2 : 1, is_on_its_side() ? 2 : 4).middle(room.width, 62);
            paint_gem(row.cut_left(by_layout(56, 36), by_layout(16, 6)), colour);
            int changed = count;
            const int in_play = count - left_in_pool(view.position, colour);
            if (stepper(scene.controls, "stock." + std::string(to_text(colour)),
                        row.cut_right(by_layout(220, 150)).inset(0, 4), changed, in_play, limits::stock)) {
                scene.post(command::Enter{SetStock{colour, changed}});
            }
            paint_text(row, colour_word(colour), {Type::strong});
        }
    }};
}

Layer point_out_dialog(Pixel pixel) {
    return {.show = [pixel](Scene& scene) {
        Box room = closable_dialog(scene, 820, 380, tr("What lies here?"), 500);
        show_close_up(scene, pixel, is_upright() ? room.cut_top(180) : room.cut_left(room.height, 20));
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
