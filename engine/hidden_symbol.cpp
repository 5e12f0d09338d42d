#include "engine/hidden_symbol.h"

#include <algorithm>

namespace molus {

HiddenSymbol hidden_symbol(const PublicView& view) {
    if (view.outcome || notice_in_force(view.options) != Notice::anonymous) {
        return HiddenSymbol::none;
    }
    // Whoever has had the turn since the notice, and has not won, has no symbol on the table.
    std::set<Seat> ruled_out{view.to_move};
    bool only_added = true;
    for (auto step = view.history.rbegin(); step != view.history.rend(); ++step) {
        if (step->undone || step->events.empty() || step->events.front().correction == Correction::undo) {
            continue;
        }
        const Event& entered = step->events.front();
        if (entered.player && (entered.move || entered.correction == Correction::swap_alike)) {
            ruled_out.insert(*entered.player);
        }
        if (std::ranges::count(step->events, Event::Kind::symbol, &Event::kind) > 0) {
            for (Seat seat = 0; seat < std::ssize(view.players); ++seat) {
                if (view.players[seat].presence == Presence::playing && !ruled_out.contains(seat)) {
                    return only_added ? HiddenSymbol::there : HiddenSymbol::perhaps;
                }
            }
            break;
        }
        only_added = only_added && entered.move && std::holds_alternative<Add>(*entered.move);
    }
    return HiddenSymbol::none;
}

}  // namespace molus
