#include "ui/text/near_misses.h"

#include "ui/text/phrase.h"

namespace molus {

std::string describe(const Nearness& nearness) {
    return tr("Stones in place: {} of {}.", nearness.in_place(), nearness.cells.size());
}

bool may_wonder_why_not_won(const PublicView& view, Seat seat) {
    return view.options.mode == Mode::basic && view.players.at(seat).presence == Presence::playing &&
           !(view.outcome && view.outcome->winner == seat);
}

std::string describe(const NearMiss& miss) {
    switch (miss.kind) {
        case NearMiss::Kind::not_their_turn:
            return tr("Your symbol is there! But you can win only on your own turn.");
        case NearMiss::Kind::mirrored:
            return tr("So near! That is your symbol in a mirror, and it must face the other way.");
        case NearMiss::Kind::turned:
            return tr("So near! That is your symbol turned round, and it must lie as on your card.");
        case NearMiss::Kind::no_diamond:
            return tr("So near! That is your shape, but the diamond must be in it.");
        case NearMiss::Kind::other_colour:
            return tr("So near! The marked stone has a colour that is not on your card.");
        case NearMiss::Kind::unfinished:
            return tr("Your symbol is not finished yet.") + " " + describe(miss.shape);
    }
    return {};
}

}  // namespace molus
