#pragma once

#include <tuple>

#include "ui/people/profile.h"
#include "ui/text/guidance.h"

namespace molus {

/// The only person at a table of computers. There is nobody to hide their cards from.
struct LonePlayer {
    Seat seat = 0;
    std::vector<Card> cards;
    bool gets_hints = false;
    bool operator==(const LonePlayer&) const = default;
};

/// Works out a game's guidance, once for each state of the game.
class Guide {
public:
    /// For a family's own game. It knows no more than the shared screen does, but for a lone player's cards.
    Guide() = default;
    /// The demo's players are not real, so their cards may be shown.
    [[nodiscard]] static Guide for_demo(const Setup& setup);
    [[nodiscard]] static Guide for_lesson();
    /// For a turn of a past game, which is played with open cards from this seat.
    [[nodiscard]] static Guide for_trying_again(Seat seat);

    [[nodiscard]] bool is_lesson() const { return is_lesson_; }
    [[nodiscard]] const std::optional<Guidance>& at(const PublicView& view, const std::vector<Profile>& people,
                                                    const std::optional<LonePlayer>& lone) const;

private:
    [[nodiscard]] std::optional<Guidance> compute(const PublicView& view, const std::vector<Profile>& people,
                                                  const std::optional<LonePlayer>& lone) const;

    bool is_lesson_ = false;
    std::optional<Seat> trying_again_;
    std::vector<Player> demo_players_;
    mutable std::optional<std::tuple<PublicView, std::vector<Profile>, std::optional<LonePlayer>>> cached_for_;
    mutable std::optional<Guidance> guidance_;
};

}  // namespace molus
