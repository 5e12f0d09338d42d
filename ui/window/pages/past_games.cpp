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

/// Only the games on the shown page are read, since a browser takes seconds over hundreds.
class PastGames {
public:
    explicit PastGames(const Store& store) : store_(store), count_(static_cast<int>(store.game_count())) {}

    void operator()(Scene& scene) {
        Box room = page(scene, tr("Past games"));
        const int rows = by_layout(9, std::max(1, static_cast<int>((room.height - row_height) / 58)));
        if (count_ == 0) {
            paint_text(room, tr("No game has been played yet."), {Type::heading, theme::quiet, Align::centre});
        }
        shown_page_ -= scene.controls.wheel_over(room);
        const auto [first, end] = pager(scene.controls, "page", room.cut_bottom(row_height).middle(220, row_height),
                                        shown_page_, count_, rows);
        const std::vector<GameSummary>* games = fetch(first, end);
        if (games == nullptr) {
            return;
        }
        scene.controls.prefer(games->empty() ? "back" : numbered("game", first));
        for (int index = 0; index < std::ssize(*games); ++index) {
            const Box row = room.row(index, rows, 6);
            if (tile(scene.controls, numbered("game", first + index), row, false, theme::panel).pressed) {
                scene.open(review_page(scene.session.store(), (*games)[index].id));
            }
            paint_summary((*games)[index], scene.now.roster, row.inset(18, 6));
        }
        for (auto index = static_cast<int>(games->size()); index < end - first; ++index) {
            const std::string text = tr("This game can't be read.");
            paint_text(room.row(index, rows, 6).inset(18, 6), text, {Type::body, theme::quiet});
            scene.controls.announce(numbered("unreadable", first + index), text);
        }
    }

private:
    /// Null until they have come. One page is read at a time, since a browser has few threads.
    const std::vector<GameSummary>* fetch(int first, int end) {
        const std::pair wanted(first, end);
        if (!games_ || (fetched_ != wanted && games_->get() != nullptr)) {
            fetched_ = wanted;
            games_.emplace([reader = store_, first, end]() mutable { return reader.past_games(first, end); });
        }
        return fetched_ == wanted ? games_->get() : nullptr;
    }

    Store store_;
    int count_;
    int shown_page_ = 0;
    std::pair<int, int> fetched_;
    std::optional<Background<std::vector<GameSummary>>> games_;
};

}  // namespace

Layer past_games_page(const Store& store) {
    return {true, PastGames(store)};
}

}  // namespace molus
