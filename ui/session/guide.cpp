#include "ui/session/guide.h"

#include "engine/hint.h"
#include "ui/session/lesson.h"

namespace molus {
namespace {

Goal goal_of(const PublicView& view, Seat seat, const std::vector<Card>& cards) {
    const Nearness nearness = nearness_of(view.position.figure, cards, view.options.laying);
    return {seat, cards.at(nearness.card), nearness};
}

Guidance help_for(const PublicView& view, Seat seat, const std::vector<Card>& cards, bool with_hints) {
    Guidance guidance{.kind = Guidance::Kind::hint};
    if (view.options.mode == Mode::basic) {
        guidance.goals = {goal_of(view, seat, cards)};
    }
    guidance.move = with_hints && view.to_move == seat ? hint(view, seat, cards) : std::nullopt;
    return guidance;
}

/// For the helped player whose turn comes next, so that their goal stays on the screen between their turns.
std::optional<Guidance> help_with_open_cards(const PublicView& view, const std::vector<Profile>& people) {
    const auto players = static_cast<Seat>(view.players.size());
    for (Seat later = 0; later < players; ++later) {
        const Seat seat = (view.to_move + later) % players;
        const PublicPlayer& player = view.players[seat];
        if (people.at(seat).helped && !people[seat].computer && player.presence == Presence::playing) {
            return help_for(view, seat, player.open_cards, true);
        }
    }
    return std::nullopt;
}

}  // namespace

Guide Guide::for_demo(const Setup& setup) {
    Guide guide;
    guide.demo_players_ = setup.players;
    return guide;
}

Guide Guide::for_lesson() {
    Guide guide;
    guide.is_lesson_ = true;
    return guide;
}

Guide Guide::for_trying_again(Seat seat) {
    Guide guide;
    guide.trying_again_ = seat;
    return guide;
}

const std::optional<Guidance>& Guide::at(const PublicView& view, const std::vector<Profile>& people,
                                         const std::optional<LonePlayer>& lone) const {
    if (!cached_for_ || *cached_for_ != std::tie(view, people, lone)) {
        cached_for_.emplace(view, people, lone);
        guidance_ = compute(view, people, lone);
    }
    return guidance_;
}

std::optional<Guidance> Guide::compute(const PublicView& view, const std::vector<Profile>& people,
                                       const std::optional<LonePlayer>& lone) const {
    if (is_lesson_) {
        return lesson_at(view);
    }
    if (trying_again_) {
        Guidance guidance = help_for(view, *trying_again_, view.players[*trying_again_].open_cards, false);
        guidance.kind = Guidance::Kind::trying_again;
        return guidance;
    }
    if (view.outcome) {
        return std::nullopt;
    }
    if (lone) {
        return help_for(view, lone->seat, lone->cards, lone->gets_hints);
    }
    if (demo_players_.empty()) {
        return cards_are_open(view.options) ? help_with_open_cards(view, people) : std::nullopt;
    }
    Guidance guidance{.kind = Guidance::Kind::demo};
    for (Seat seat = 0; seat < std::ssize(demo_players_); ++seat) {
        guidance.goals.push_back(goal_of(view, seat, demo_players_[seat].cards));
    }
    return guidance;
}

}  // namespace molus
