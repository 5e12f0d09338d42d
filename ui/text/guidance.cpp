#include "ui/text/guidance.h"

#include "ui/text/directions.h"

namespace molus {

std::string describe(const Guidance& guidance, Names names) {
    switch (guidance.kind) {
        case Guidance::Kind::hint:
        case Guidance::Kind::trying_again:
            return {};
        case Guidance::Kind::demo:
            return tr("Each wants to be first to build the shape on their secret card.");
        case Guidance::Kind::adding:
            return tr("Let's build the shape on this card! A new stone goes right beside another.");
        case Guidance::Kind::partners_move:
            return tr("We take turns. {} needs your hands too.", names[1]);
        case Guidance::Kind::symbol:
            return tr("The shape is our symbol. It takes the diamond, and the card's two colours.");
        case Guidance::Kind::swapping:
            return tr("Another colour is in the way! But two neighbours may swap places.");
        case Guidance::Kind::own_way:
            return tr("That works too. Let's go on from here.");
        case Guidance::Kind::won:
            return tr("The whole symbol, on your own turn: that is a win! In a real game, cards are secret.");
        case Guidance::Kind::over:
            return tr("That was just for practice. Shall we try again?");
    }
    return {};
}

std::string speech_for(const Guidance& guidance, const PublicView& view, const RefereeStatus& status) {
    if (guidance.kind == Guidance::Kind::demo && !view.history.empty()) {
        return {};
    }
    return joined({describe(guidance, names_in(view)),
                   guidance.move ? directions_for(*guidance.move, surroundings_of(view, status)) : ""});
}

}  // namespace molus
