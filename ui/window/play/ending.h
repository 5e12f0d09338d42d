#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The card that won, once the players have asked to see it.
[[nodiscard]] const RevealedCard* winning_card(const Snapshot& now, const PublicView& view);

/// The width kept free at each side of the table, for the winner and for their card.
[[nodiscard]] inline float room_for_winner(Box table) {
    return std::min(230.F, table.width / 4);
}

/// The end of a game: who won, the celebration, and the revealing of the cards.
class Ending {
public:
    /// In each frame, also while the game goes on.
    void follow(Scene& scene, const PublicView& view);

    void show_headline(Scene& scene, const PublicView& view, const Outcome& outcome, Box box);
    /// Everybody's cards take the table's place.
    [[nodiscard]] bool shows_all_cards(const Snapshot& now) const { return wants_all_ && now.revealed.size() > 1; }
    /// Over the table: the winner, and their card once it is shown.
    void show_winner(Scene& scene, const PublicView& view, Box table) const;
    /// Call it last, so that it lies over everything.
    void show_confetti(Scene& scene, const PublicView& view) const;

private:
    void show_buttons(Scene& scene, const PublicView& view, const Outcome& outcome, Box box);

    ChangeTimer<std::optional<Outcome>> outcome_;
    Motion::Time ended_;
    bool wants_all_ = false;
};

}  // namespace molus
