#include "ui/text/story.h"

namespace molus {
namespace {

std::string what_happened(const Highlight& highlight, const PublicView& view) {
    const std::vector<std::string> names = names_in(view);
    const std::string mover = name_at(highlight.mover, names);
    const std::string other = name_at(highlight.other, names);
    switch (highlight.kind) {
        case Highlight::Kind::missed_win:
            return tr("{} could have won with one move!", mover);
        case Highlight::Kind::broken_symbol:
            return tr("{1}'s symbol was on the table, and {0} broke it just in time.", mover, other);
        case Highlight::Kind::gift:
            return tr("{} finished the symbol with which {} won.", mover, other);
        case Highlight::Kind::own_goal:
            return tr("{} built their own symbol, and was out.", mover);
        case Highlight::Kind::block:
            return cards_are_open(view.options)
                       ? tr("{1} was about to win, and {0} blocked it.", mover, other)
                       : tr("{1} was about to win, and {0} blocked it without seeing the card.", mover, other);
        case Highlight::Kind::missed_knockout:
            return tr("{} could have put {} out with one move!", mover, other);
    }
    return {};
}

}  // namespace

std::string describe_why_won(const PublicView& view) {
    if (!view.finished_by || !view.outcome) {
        return {};
    }
    const std::vector<std::string> names = names_in(view);
    return tr("{0}'s stone finished {1}'s symbol, and now it is {1}'s turn.", name_at(view.finished_by, names),
              name_at(view.outcome->winner, names));
}

std::string describe(const Highlight& highlight, const PublicView& view) {
    return tr("Move {}: {}", highlight.turn, what_happened(highlight, view));
}

}  // namespace molus
