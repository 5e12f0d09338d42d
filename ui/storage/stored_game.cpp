#include "ui/storage/stored_game.h"

#include <algorithm>

namespace molus {

GameSummary summary_of(const StoredGame& stored) {
    const Game& game = stored.game;
    const auto is_move = [](const Step& step) { return !step.undone && step.events.front().kind == Event::Kind::move; };
    return {.id = stored.id,
            .started = stored.started,
            .names = names_of(game.setup()),
            .mode = game.setup().options.mode,
            .moves = static_cast<int>(std::ranges::count_if(game.history(), is_move)),
            .outcome = game.standing().outcome};
}

}  // namespace molus
