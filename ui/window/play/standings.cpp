#include "ui/window/play/standings.h"

#include "ui/window/parts.h"
#include "ui/window/play/moments.h"
#include "ui/window/play/mouse_moves.h"
#include "ui/window/play/players.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {

Layer standings_page() {
    return {true, [scroller = Scroller(), moves_page = 0](Scene& scene) mutable {
                if (!scene.now.view) {
                    scene.close();
                    return;
                }
                const PublicView& view = *scene.now.view;
                const float players =
                    static_cast<float>(view.players.size()) * (cards_are_open(view.options) ? 150.F : 54.F);
                const Box box = page(scene, tr("Players and moves"));
                scene.controls.prefer("back");
                const ScrolledList list(scene.controls, scroller, box, by_layout(0.F, players + 370, players + 98));
                Box room = list.room();
                Box moves = cut_beside(room, room.width / 2, std::max(262.F, room.height - players - 108));
                MouseMove().show_pool(scene, view, room.cut_top(88), false);
                show_players(scene, view, room.cut_top(std::min(players, room.height)));
                show_moves(scene, view, moves, moves_page);
            }};
}

}  // namespace molus
