#include <fmt/core.h>

#include "engine/computer_player.h"
#include "engine/deck_file.h"
#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/text/language.h"

namespace molus {

void run_suggest(const SuggestCall& call) {
    const Game game = replayed(read_named_game(call.file));
    const auto pass_on = [](const LocalizedText& remark) { print_remark("molus: " + remark.in(language())); };
    const Deck deck = call.deck_file.empty() ? stand_in_deck() : read_deck_file(call.deck_file, pass_on);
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
