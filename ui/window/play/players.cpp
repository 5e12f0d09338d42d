#include "ui/window/play/players.h"

#include "ui/window/pages/scores.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

std::string standing_of(const Snapshot& now, const PublicPlayer& player) {
    std::string words;
    if (player.presence != Presence::playing) {
        words = player.presence == Presence::left ? tr("has left") : tr("is out");
    }
    const auto member = std::ranges::find(now.evening.players, player.name, &Evening::Member::name);
    if (member != now.evening.players.end() && member->wins > 0 && !now.demo) {
        words += (words.empty() ? "" : " · ") + tr_n("{} win", "{} wins", member->wins);
    }
    return words;
}

void paint_hand(Box box, const std::vector<Card>& cards, bool in_play) {
    const int count = static_cast<int>(cards.size());
    box = box.middle((box.height * card_ratio + 4) * count, box.height);
    for (int index = 0; index < count; ++index) {
        paint_card(box.column(index, count, 4), cards[index]);
    }
    if (!in_play) {
        paint_panel(box, faded(theme::well, 0.6F), 0);
    }
}

/// Names alone make a list. With cards, they are tiled so that the cards come out largest.
int player_columns(const PublicView& view) {
    const std::size_t cards = view.players[0].open_cards.size();
    const std::size_t players = view.players.size();
    if (cards == 0 || (cards > 1 && players == 2)) {
        return 1;
    }
    return cards == 1 && players > 4 ? 3 : 2;
}

int player_rows(const PublicView& view) {
    const int columns = player_columns(view);
    return (static_cast<int>(view.players.size()) + columns - 1) / columns;
}

Layer turn_dialog(Seat seat, const std::string& name) {
    return {.show = [=](Scene& scene) {
        const Box room = closable_dialog(scene, 640, 190, name);
        const std::string label = tr("Give {} the turn", name);
        if (!button(scene.controls, "give_turn", room.middle(560, 64), label, {Emphasis::primary})) {
            return;
        }
        const auto give = [seat](Scene& later) { later.post(command::Enter{SetTurn{seat}}); };
        scene.close();
        scene.now.view&& scene.now.view->outcome
            ? scene.open(confirmation(tr("Go on after the end?"),
                                      tr("The ending is judged again, and a win may leave the scores."), tr("Yes"),
                                      give))
            : give(scene);
    }};
}

void show_player(Scene& scene, const PublicView& view, Seat seat, Box box) {
    const PublicPlayer& player = view.players[seat];
    const bool playing = player.presence == Presence::playing;
    const bool marked = highlighted_seat(scene.now, view) == seat;
    if (!playing) {
        paint_panel(box, theme::well);
    } else if (tile(scene.controls, numbered("player", seat), box, marked, theme::panel).pressed &&
               (seat != view.to_move || view.outcome)) {
        scene.open(turn_dialog(seat, player.name));
    }
    Box inner = box.inset(8, 4);
    const std::vector<Card>& cards = player.open_cards;
    const std::string standing = standing_of(scene.now, player);
    scene.controls.announce(numbered("standing", seat), standing);
    if (scene.now.evening.match_from && playing) {
        paint_match_stars(cards.empty() ? inner.cut_right(90, 4) : inner.cut_bottom(20, 0), scene.now.evening,
                          player.name);
    } else if (!standing.empty()) {
        const Box place =
            cards.empty() ? inner.cut_right(text_width(standing, Type::small) + 2) : inner.cut_bottom(20, 0);
        paint_text(place, standing, {Type::small, playing ? theme::gold : theme::alarm, Align::centre});
    }
    if (!cards.empty()) {
        paint_hand(inner.cut_bottom(inner.height - 30, 2).inset(0, 2), cards, playing);
    }
    const Box badge = inner.cut_left(inner.height, 8);
    paint_badge(badge, scene.now.people[seat], playing ? 1 : 0.4F);
    if (marked) {
        scene.controls.announce("highlighted", player.name);
    } else if (!playing) {
        paint_cross(badge.centre(), badge.height * 0.3F, theme::alarm, 3);
    }
    paint_text(inner, player.name, {Type::strong, playing ? theme::text : faded(theme::quiet, 0.7F)});
}

}  // namespace

std::optional<Seat> highlighted_seat(const Snapshot& now, const PublicView& view) {
    if (view.outcome) {
        return view.outcome->winner;
    }
    return now.status.question ? now.status.question->player.value_or(view.to_move) : view.to_move;
}

float height_for_players(const PublicView& view) {
    return static_cast<float>(player_rows(view)) * (view.players[0].open_cards.empty() ? 64.F : 210.F);
}

void show_players(Scene& scene, const PublicView& view, Box box) {
    const int count = static_cast<int>(view.players.size());
    for (Seat seat = 0; seat < count; ++seat) {
        show_player(scene, view, seat, box.tile(seat, player_columns(view), player_rows(view), 4));
    }
}

}  // namespace molus
