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

/// How the players and their open cards are tiled.
struct HandTiling {
    int columns = 1;
    int rows = 1;
    bool label_above = true;  ///< Otherwise the player's animal is at the left of the cards.
    float card_width = 0;

    /// What a tile needs besides its cards.
    [[nodiscard]] ImVec2 frame() const {
        return label_above ? ImVec2(12, by_layout(46, 34)) : ImVec2(by_layout(104, 34), 12);
    }
};

HandTiling tiling_of_hands(const PublicView& view, ImVec2 size, float widest_card) {
    const int players = static_cast<int>(view.players.size());
    const auto cards = static_cast<float>(view.players[0].open_cards.size());
    HandTiling best;
    for (int columns = 1; columns <= players; ++columns) {
        for (const bool label_above : {true, false}) {
            HandTiling tiling{columns, (players + columns - 1) / columns, label_above};
            tiling.card_width = std::min({widest_card, ((size.x + 4) / columns - tiling.frame().x) / cards - 4,
                                          ((size.y + 4) / tiling.rows - tiling.frame().y) * card_ratio});
            best = tiling.card_width > best.card_width + 0.5F ? tiling : best;
        }
    }
    return best;
}

Layer giving_turn_dialog(Seat seat, const std::string& name) {
    return {.show = [=](Scene& scene) {
        const Box room = closable_dialog(scene, 640, 190, name);
        const std::string label = tr("Give {} the turn", name);
        if (!button(scene.controls, "give_turn", room.middle(560, 64), label, {Emphasis::primary})) {
            return;
        }
        const SetTurn turn{seat, scene.now.view && scene.now.view->last_round_turns};
        const auto give = [turn](Scene& later) { later.post(command::Enter{turn}); };
        scene.close();
        if (scene.now.view && scene.now.view->outcome) {
            scene.open(confirmation(tr("Go on after the end?"),
                                    tr("The ending is judged again, and a win may leave the scores."), tr("Yes"),
                                    give));
        } else {
            give(scene);
        }
    }};
}

void paint_standing(const Snapshot& now, const PublicPlayer& player, Box& room, bool at_foot) {
    const bool playing = player.presence == Presence::playing;
    const std::string standing = standing_of(now, player);
    if (now.evening.match_from && playing) {
        paint_match_stars(at_foot ? room.cut_bottom(20, 0) : room.cut_right(std::min(90.F, room.width / 3), 4),
                          now.evening, player.name);
    } else if (!standing.empty()) {
        const float width = text_width(standing, Type::small) + 2;
        if (at_foot || width < room.width / 2) {
            paint_text(at_foot ? room.cut_bottom(40, 0) : room.cut_right(width), standing,
                       {Type::small, playing ? theme::gold : theme::alarm, Align::centre});
        }
    }
}

void show_player(Scene& scene, const PublicView& view, Seat seat, Box box, const HandTiling& tiling) {
    const PublicPlayer& player = view.players[seat];
    const bool playing = player.presence == Presence::playing;
    const bool marked = highlighted_seat(scene.now, view) == seat;
    if (!playing || (is_compact() && std::min(box.width, box.height) < finger)) {
        paint_panel(box, marked ? theme::raised : theme::well);
    } else if (tile(scene.controls, numbered("player", seat), box, marked, theme::panel).pressed &&
               (seat != view.to_move || view.outcome)) {
        scene.open(giving_turn_dialog(seat, player.name));
    }
    scene.controls.announce(numbered("standing", seat), standing_of(scene.now, player));
    Box label = box.inset(8, 4);
    if (!player.open_cards.empty()) {
        Box cards = box.inset(4);
        label = tiling.label_above ? cards.cut_top(tiling.frame().y - 12, 0) : cards.cut_left(tiling.frame().x - 12, 0);
        paint_hand(cards, player.open_cards, playing);
        const float width = std::min(cards.height * card_ratio, cards.width / player.open_cards.size() - 4);
        scene.controls.announce("card_width", std::to_string(static_cast<int>(width)));
    }
    // If the name doesn't fit, only the animal is shown.
    const bool has_name = !is_compact() || label.width > 60 + text_width(player.name, Type::strong) * 0.6F;
    if (has_name) {
        paint_standing(scene.now, player, label, !tiling.label_above);
    }
    Box badge = label.fitting(1);
    if (has_name) {
        badge = tiling.label_above ? label.cut_left(label.height, 8) : label.cut_top(label.height / 2, 0).fitting(1);
        paint_text(label, player.name,
                   {Type::strong, playing ? theme::text : faded(theme::quiet, 0.7F),
                    tiling.label_above ? Align::left : Align::centre});
    }
    paint_badge(badge, scene.now.people[seat], playing ? 1 : 0.4F);
    if (marked) {
        scene.controls.announce("highlighted", player.name);
    } else if (!playing) {
        paint_cross(badge.centre(), badge.height * 0.3F, theme::alarm, 3);
    }
}

}  // namespace

std::optional<Seat> highlighted_seat(const Snapshot& now, const PublicView& view) {
    if (view.outcome) {
        return view.outcome->winner;
    }
    return now.status.question ? now.status.question->player.value_or(view.to_move) : view.to_move;
}

ImVec2 size_for_hands(const PublicView& view, ImVec2 most, float widest_card) {
    const HandTiling tiling = tiling_of_hands(view, most, widest_card);
    const auto cards = static_cast<float>(view.players[0].open_cards.size());
    return {tiling.columns * (tiling.frame().x + cards * (tiling.card_width + 4)) - 4,
            tiling.rows * (tiling.frame().y + tiling.card_width / card_ratio) - 4};
}

void show_players(Scene& scene, const PublicView& view, Box box) {
    const int count = static_cast<int>(view.players.size());
    const HandTiling tiling = view.players[0].open_cards.empty()
                                  ? HandTiling{.rows = count}
                                  : tiling_of_hands(view, {box.width, box.height}, box.width);
    for (Seat seat = 0; seat < count; ++seat) {
        show_player(scene, view, seat, box.tile(seat, tiling.columns, tiling.rows, 4), tiling);
    }
}

}  // namespace molus
