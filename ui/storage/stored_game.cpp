#include "ui/storage/stored_game.h"

#include <algorithm>

#include "engine/retracing.h"

namespace molus {

std::vector<Moment> moments_of(const Amendment& amendment, const Game& game, std::chrono::sys_seconds time) {
    std::vector<Moment> moments{{amendment.first_entry, std::nullopt, time, amendment}};
    for (std::size_t entry = amendment.first_entry; entry < amendment.end_entry; ++entry) {
        if (std::holds_alternative<Move>(game.log().at(entry))) {
            moments.push_back({entry + 1, std::nullopt, time});
        } else if (moments.size() == 1) {
            moments.front().entries = entry + 1;
        }
    }
    return moments;
}

bool can_be_taken_up(const StoredGame& stored) {
    return !stored.game.is_over() || (was_abandoned(stored.game) && !stored.cards_shown);
}

int moves_in(const Game& game) {
    const auto is_move = [](const Step& step) { return !step.undone && step.events.front().kind == Event::Kind::move; };
    return static_cast<int>(std::ranges::count_if(game.history(), is_move));
}

GameSummary summary_of(const StoredGame& stored) {
    const Game& game = stored.game;
    return {.id = stored.id,
            .started = stored.started,
            .names = names_of(game.setup()),
            .mode = game.setup().options.mode,
            .moves = moves_in(game),
            .outcome = game.standing().outcome};
}

}  // namespace molus
