#include <fmt/core.h>

#include "engine/computer_player.h"
#include "engine/deck_file.h"
#include "ui/commands/commands.h"
#include "ui/commands/output.h"

namespace molus {

void run_suggest(const SuggestCall& call) {
    const Game game = replayed(read_game_file(call.file));
    const Deck deck = call.deck_file.empty() ? stand_in_deck() : read_deck_file(call.deck_file);
    const std::optional<Move> move =
        computer_move(public_view(game), seat_view(game, game.to_move()), deck, call.level, call.seed);
    if (!move) {
        throw InputError(game.is_over() ? translated("{}: the game is over, so there is no move to suggest", call.file)
                                        : translated("{}: the player to move has no legal move", call.file));
    }
    const Event event{.kind = Event::Kind::move, .player = game.to_move(), .move = move};
    print_result(call.json ? fmt::format(R"({{"move": "{}"}})", to_text(*move))
                           : sentence_for(event, names_of(game.setup())));
}

}  // namespace molus
