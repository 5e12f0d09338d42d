#include "ui/session/shown_game.h"

namespace molus {

PublicView shown_game(const Game& game, const RefereeStatus& status) {
    return status.held ? public_view_after(game, *status.held) : public_view(game);
}

}  // namespace molus
