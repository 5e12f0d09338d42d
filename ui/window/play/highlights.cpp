#include "ui/window/play/highlights.h"

#include "ui/text/story.h"
#include "ui/window/parts.h"
#include "ui/window/play/table.h"
#include "ui/window/table/help_marks.h"
#include "ui/window/table/marks.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

/// The table before that turn, with the symbol that was at stake and the move that is spoken of.
void paint_highlight(Box box, const Highlight& highlight, int quarter_turns) {
    const Move move = highlight.better.value_or(highlight.played);
    std::set<Cell> cells = cells_taken(highlight.figure);
    cells.insert(highlight.symbol.begin(), highlight.symbol.end());
    cells.insert(cells_of(move).front());
    paint_cloth(box);
    const TableMap map = map_for(cells, box.inset(by_layout(40, 14)), quarter_turns);
    paint_figure(map, highlight.figure);
    mark_symbol(map, highlight.symbol, theme::gold);
    mark_hint(map, move);
}

void paint_card_at_stake(Box box, const Highlight& highlight, const Profile& owner) {
    paint_badge(box.cut_top(by_layout(96, 40), 4).fitting(1), owner);
    paint_card(box.cut_top(std::min(box.height, box.width / card_ratio)), highlight.card);
}

}  // namespace

Layer highlights_page(GameId game, PublicView ending, std::vector<Highlight> highlights) {
    return {true, [game = std::move(game), ending = std::move(ending), highlights = std::move(highlights),
                   index = 0](Scene& scene) mutable {
                Box room = page(scene, tr("Best moments"));
                Box panel = cut_beside(room, by_layout(400, 270), 190, by_layout(10, 6));
                const Box again = panel.cut_bottom(by_layout(button_height + 12, finger), 6);
                pager(scene.controls, "highlight", panel.cut_bottom(finger, 6).middle(220, finger), index,
                      static_cast<int>(highlights.size()), 1);
                const Highlight& highlight = highlights.at(index);
                const std::string words = describe(highlight, ending);
                paint_text(banner(panel, theme::gold), words, {by_layout(Type::title, Type::strong)});
                scene.controls.announce("detail", words);
                paint_card_at_stake(room.cut_left(room.width * 0.24F, 6), highlight,
                                    profiles_of(names_in(ending), scene.now.roster).at(highlight.other));
                paint_highlight(room, highlight, quarter_turns_of_board(scene.now));
                if (button(scene.controls, "try_again", again, tr("Try it against the computer"),
                           {.emphasis = Emphasis::primary, .enabled = is_between_games(scene.now)})) {
                    scene.post(command::TryAgain{game, highlight.entries});
                    scene.requests.close_all_layers = true;
                }
            }};
}

}  // namespace molus
