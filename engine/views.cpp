#include "engine/views.h"

#include <algorithm>

#include "engine/rules.h"
#include "engine/story.h"

namespace molus {
namespace {

std::optional<PlacedSymbol> placed_symbol(const Game& game, Seat seat) {
    return find_any_symbol(game.position().figure, game.state().cards.at(seat), game.setup().options.laying);
}

std::vector<NamedSymbol> named_symbols(const Game& game) {
    const Options& options = game.setup().options;
    const GameState& state = game.state();
    // An ending comes before any notice, so what it left on the table has not been told.
    if (notice_in_force(options) != Notice::named || (state.outcome && !cards_are_open(options))) {
        return {};
    }
    std::vector<NamedSymbol> symbols;
    for (Seat seat = 0; seat < std::ssize(state.cards); ++seat) {
        if (state.presence[seat] == Presence::playing || state.just_out.contains(seat)) {
            if (std::optional<PlacedSymbol> symbol = placed_symbol(game, seat)) {
                symbols.push_back({seat, std::move(symbol->cells)});
            }
        }
    }
    return symbols;
}

void show_play(const GameState& state, PublicView& view) {
    view.to_move = state.to_move;
    view.position = state.position;
    for (const Colour colour : view.options.colours) {
        view.pool[colour] = left_in_pool(state.position, colour);
    }
    if (state.last_turns) {
        const auto is_in = [&](Seat seat) { return state.presence[seat] == Presence::playing; };
        view.last_round_turns = static_cast<int>(std::ranges::count_if(*state.last_turns, is_in));
    }
}

}  // namespace

bool notice_betrays_owner(const Options& options, int players) {
    return players == 3 && notice_in_force(options) == Notice::anonymous;
}

PublicView public_view(const Game& game) {
    const Setup& setup = game.setup();
    const GameState& state = game.state();
    PublicView view{.options = setup.options,
                    .first = setup.first,
                    .history = game.history(),
                    .can_undo = game.position_before().has_value(),
                    .outcome = state.outcome,
                    .finished_by = who_finished_symbol(game),
                    .symbols = named_symbols(game)};
    for (Seat seat = 0; seat < std::ssize(setup.players); ++seat) {
        view.players.push_back({setup.players[seat].name, state.presence[seat],
                                cards_are_open(setup.options) ? state.cards[seat] : std::vector<Card>{}});
    }
    show_play(state, view);
    return view;
}

PublicView public_view_after(const Game& game, const Move& move) {
    PublicView view = public_view(game);
    GameState cardless = game.state();
    std::ranges::fill(cardless.cards, std::vector<Card>{});
    Step step{{{.kind = Event::Kind::move, .player = game.to_move(), .move = move}}};
    std::ranges::copy_if(take_turn(cardless, view.options, after(game.position(), move)),
                         std::back_inserter(step.events),
                         [](const Event& event) { return event.kind == Event::Kind::last_round; });
    show_play(cardless, view);
    view.history.push_back(std::move(step));
    view.can_undo = true;
    return view;
}

SeatView seat_view(const Game& game, Seat seat) {
    return {seat, game.state().cards.at(seat), placed_symbol(game, seat)};
}

std::optional<RevealedCard> reveal_winner(const Game& game) {
    const std::optional<Outcome>& outcome = game.state().outcome;
    if (!outcome || !outcome->winner || game.setup().options.mode == Mode::elimination) {
        return std::nullopt;
    }
    const SeatView winner = seat_view(game, *outcome->winner);
    if (!winner.symbol) {
        return std::nullopt;
    }
    return RevealedCard{winner.seat, winner.cards[winner.symbol->card], winner.symbol->cells};
}

std::vector<RevealedCard> reveal_all(const Game& game) {
    std::vector<RevealedCard> revealed;
    for (Seat seat = 0; game.is_over() && seat < std::ssize(game.state().cards); ++seat) {
        for (const Card& card : game.state().cards[seat]) {
            const auto cells = find_symbol(game.position().figure, card, game.setup().options.laying);
            revealed.push_back({seat, card, cells.value_or(std::vector<Cell>{})});
        }
    }
    return revealed;
}

}  // namespace molus
