#include "ui/text/standing_news.h"

#include "engine/hidden_symbol.h"
#include "ui/text/wording.h"

namespace molus {

std::vector<std::string> standing_news(const PublicView& view) {
    std::vector<std::string> news;
    if (view.outcome) {
        return news;
    }
    const std::vector<std::string> names = names_in(view);
    Event symbols{.kind = Event::Kind::symbol};
    for (const NamedSymbol& symbol : view.symbols) {
        if (view.players[symbol.seat].presence == Presence::playing) {
            symbols.players.push_back(symbol.seat);
        }
    }
    if (const HiddenSymbol hidden = hidden_symbol(view); hidden == HiddenSymbol::perhaps) {
        news.push_back(tr("A hidden symbol may still be on the table."));
    } else if (hidden == HiddenSymbol::there || !symbols.players.empty()) {
        news.push_back(describe(symbols, names));
    }
    for (Seat seat = 0; seat < std::ssize(view.players); ++seat) {
        if (view.players[seat].presence == Presence::eliminated) {
            news.push_back(describe(Event{Event::Kind::eliminated, seat}, names));
        }
    }
    if (view.last_round_turns) {
        news.push_back(describe(Event{Event::Kind::last_round}, names));
    }
    return news;
}

}  // namespace molus
