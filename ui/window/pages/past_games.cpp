#include "ui/window/pages/past_games.h"

#include <fmt/chrono.h>

#include "ui/platform/local_time.h"
#include "ui/text/wording.h"
#include "ui/window/background.h"
#include "ui/window/pages/review.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

std::string result_of(const GameSummary& game) {
    return game.outcome ? describe(*game.outcome, game.names) : tr("Not finished");
}

void paint_summary(const GameSummary& game, const Roster& roster, Box row) {
    const std::tm started = local_time(game.started);
    Box above = is_compact() ? row.cut_top(row.height / 2, 0) : Box{};
    Box& figures = is_compact() ? above : row;
    paint_text(figures.cut_left(190), fmt::format("{:%Y-%m-%d  %H:%M}", started), {Type::body, theme::quiet});
    const Box face = row.cut_right(row.height);
    if (const Profile* winner =
            game.outcome && game.outcome->winner ? roster.named(game.names[*game.outcome->winner]) : nullptr) {
        paint_badge(face, *winner);
    }
    paint_text(row.cut_right(by_layout(280, 130)), result_of(game), {Type::strong, theme::gold, Align::right});
    paint_text(figures.cut_right(by_layout(120, 100)), tr_n("{} move", "{} moves", game.moves),
               {Type::body, theme::quiet, Align::right});
    paint_text(row, listed(game.names), {Type::strong});
}

}  // namespace

Layer past_games_page(const Store& store) {
    const Background<std::vector<GameSummary>> stored([reader = store]() mutable { return reader.past_games(); });
    return {true, [stored, shown_page = 0](Scene& scene) mutable {
                Box room = page(scene, tr("Past games"));
                const int rows = by_layout(9, std::max(1, static_cast<int>((room.height - row_height) / 58)));
                const std::vector<GameSummary>* games = stored.get();
                if (games == nullptr) {
                    return;
                }
                if (games->empty()) {
                    paint_text(room, tr("No game has been played yet."), {Type::heading, theme::quiet, Align::centre});
                }
                shown_page -= scene.controls.wheel_over(room);
                const auto [first, end] =
                    pager(scene.controls, "page", room.cut_bottom(row_height).middle(220, row_height), shown_page,
                          games->size(), rows);
                scene.controls.prefer(games->empty() ? "back" : numbered("game", first));
                for (int index = first; index < end; ++index) {
                    const Box row = room.row(index - first, rows, 6);
                    if (tile(scene.controls, numbered("game", index), row, false, theme::panel).pressed) {
                        scene.open(review_page(scene.session.store(), (*games)[index].id));
                    }
                    paint_summary((*games)[index], scene.now.roster, row.inset(18, 6));
                }
            }};
}

}  // namespace molus
