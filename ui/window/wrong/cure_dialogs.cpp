#include "ui/window/wrong/cure_dialogs.h"

#include <algorithm>

#include "engine/relabelling.h"
#include "ui/window/parts.h"
#include "ui/window/play/table.h"
#include "ui/window/table/board.h"

namespace molus {
namespace {

/// The game's colours, with each misnamed one replaced by what the referee sees, if that leaves four different ones.
std::array<Colour, 4> colours_as_seen(const Snapshot& now) {
    const std::array<Colour, 4>& named = now.plan.options.colours;
    std::array<Colour, 4> seen = named;
    for (std::size_t slot = 0; slot < seen.size(); ++slot) {
        const auto misnamed = std::ranges::find(now.status.misnamed, named[slot], &Misnamed::named);
        seen[slot] = misnamed != now.status.misnamed.end() ? misnamed->seen : named[slot];
    }
    return std::set(seen.begin(), seen.end()).size() == seen.size() ? seen : named;
}

}  // namespace

Layer turn_dialog(const std::function<void()>& cured) {
    return {.show = [cured](Scene& scene) {
        const Box room = closable_dialog(scene, 680, 320, tr("Whose turn is it?"));
        for (Seat seat = 0; scene.now.view && seat < std::ssize(scene.now.view->players); ++seat) {
            const PublicView& view = *scene.now.view;
            const bool is_other = seat != view.to_move || view.outcome;
            if (person_button(scene, numbered("turn_of", seat), room.tile(seat, 2, 3), seat,
                              {.enabled = is_other && view.players[seat].presence == Presence::playing})) {
                scene.post(command::Enter{SetTurn{seat, view.last_round_turns.has_value()}});
                scene.close();
                cured();
            }
        }
    }};
}

Layer colours_dialog(const std::function<void()>& cured) {
    const auto draft = std::make_shared<std::optional<std::array<Colour, 4>>>();
    return {.show = [cured, draft](Scene& scene) {
        Box room = closable_dialog(scene, 640, 420, tr("Which colours are the stones?"));
        const std::array<Colour, 4>& named = scene.now.plan.options.colours;
        const std::array<Colour, 4> chosen = draft->value_or(colours_as_seen(scene.now));
        Box side = is_on_its_side() ? room.cut_right(240) : room.cut_bottom(by_layout(120, 130));
        // The same four in another order would not rename the stones, but make the game differ from them.
        if (button(scene.controls, "rename_colours", side.cut_bottom(button_height), tr("Change the colours"),
                   {.emphasis = Emphasis::primary, .enabled = !std::ranges::is_permutation(chosen, named)})) {
            scene.post(command::RenameColours{chosen});
            scene.close();
            cured();
        }
        paint_text(side, tr("Press a stone to give it another colour. The cards change with it."),
                   {Type::body, theme::quiet});
        const Box before = room.cut_top(room.height * 0.3F, 0);
        const Box arrows = room.cut_top(36, 0);
        for (int slot = 0; slot < 4; ++slot) {
            paint_gem(before.column(slot, 4, 8).inset(6), named[slot]);
            const Box arrow = arrows.column(slot, 4, 8).inset(0, 5);
            paint_arrow({arrow.centre().x, arrow.y}, {arrow.centre().x, arrow.bottom()}, theme::quiet, 3);
        }
        colour_slots(scene, room, chosen, [draft](const std::array<Colour, 4>& changed) { *draft = changed; });
    }};
}

Layer mirror_dialog(const std::function<void()>& cured, bool by_itself) {
    return {.show = [cured, by_itself, opened = ChangeTimer<int>()](Scene& scene) mutable {
        constexpr Motion::Seconds timeout{30};
        const std::string question = tr("Which one lies on your table?");
        Box room = closable_dialog(scene, 900, 560, question);
        const std::optional<PublicView>& view = scene.now.view;
        if (!view || (by_itself && (view->outcome || scene.now.status.foul ||
                                    !scene.motion.lasts(opened.since(1, scene.motion), timeout)))) {
            return scene.close();
        }
        scene.controls.announce("mirror_question", question);
        scene.controls.prefer("close");
        const Figure& figure = view->position.figure;
        paint_text(room.cut_top(by_layout(30, 60, 24), 6),
                   is_chiral(figure)
                       ? tr("The camera may send a mirror image. It doesn't matter which way up they are.")
                       : tr("So far both are the same, only turned. Ask me again after a few moves."),
                   {by_layout(Type::body, Type::small), theme::quiet});
        // Turn the figure to match the camera's picture, since the game's axes may lie any way.
        Figure upright;
        for (const auto& [cell, colour] : figure) {
            upright[turned(cell, quarter_turns_of_board(scene.now))] = colour;
        }
        for (const bool is_image : {false, true}) {
            const Box box = part_of(room, is_image ? 1 : 0, 2);
            if (tile(scene.controls, is_image ? "mirror_image" : "not_mirrored", box).pressed) {
                scene.post(command::SettleMirror{is_image != scene.now.settings.mirror_camera});
                scene.close();
                if (is_image) {
                    cured();
                }
            }
            paint_board(box.inset(6), is_image ? mirrored(upright) : upright);
        }
    }};
}

}  // namespace molus
