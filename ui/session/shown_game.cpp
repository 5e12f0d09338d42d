#include "ui/session/shown_game.h"

#include <algorithm>

namespace molus {

std::optional<Move> held_move(const Game& game, const RefereeStatus& status) {
    const Position& position = game.position();
    if (!status.attribution || status.attribution->taken_for != game.to_move() || game.is_over() ||
        status.on_table == position.figure) {
        return std::nullopt;
    }
    const std::vector<Move> moves = legal_moves(position);
    const auto held =
        std::ranges::find_if(moves, [&](const Move& move) { return after(position, move).figure == status.on_table; });
    return held != moves.end() ? std::optional(*held) : std::nullopt;
}

PublicView shown_game(const Game& game, const RefereeStatus& status) {
    const std::optional<Move> held = held_move(game, status);
    return held ? public_view_after(game, *held) : public_view(game);
}

}  // namespace molus
