#include "ui/window/play/players.h"

#include "ui/window/parts.h"

namespace molus {
namespace {

std::vector<Card> face_up_cards(const Snapshot& now, const PublicView& view, Seat seat) {
    std::vector<Card> cards = view.players[seat].open_cards;
    if (cards.empty() && now.revealed.size() > 1) {
        for (const RevealedCard& revealed : now.revealed) {
            if (revealed.seat == seat) {
                cards.push_back(revealed.card);
            }
        }
    }
    return cards;
}

std::string standing_of(const Snapshot& now, const PublicPlayer& player) {
    std::string words;
    if (player.presence != Presence::playing) {
        words = player.presence == Presence::left ? Phrase{"has left", "nie gra"}() : Phrase{"is out", "odpada"}();
    }
    const auto member = std::ranges::find(now.evening.players, player.name, &Evening::Member::name);
    if (member != now.evening.players.end() && member->wins > 0 && !now.demo) {
        const Plural wins{"{} win", "{} wins", "{} wygrana", "{} wygrane", "{} wygranych"};
        words += (words.empty() ? "" : " · ") + wins(member->wins);
    }
    return words;
}

void show_player(Scene& scene, const PublicView& view, Seat seat, Box box) {
    const PublicPlayer& player = view.players[seat];
    const bool playing = player.presence == Presence::playing;
    const bool marked = view.outcome ? view.outcome->winner == seat : view.to_move == seat;
    if (!playing) {
        paint_panel(box, theme::well);
    } else if (tile(scene.controls, numbered("player", seat), box, marked, theme::panel).pressed &&
               (seat != view.to_move || view.outcome)) {
        scene.post(command::Enter{SetTurn{seat}});
    }
    Box inner = box.inset(10, 4);
    const ImVec2 sign = inner.cut_left(18, 8).centre();
    if (marked) {
        canvas().AddTriangleFilled({sign.x - 6, sign.y - 9}, {sign.x + 9, sign.y}, {sign.x - 6, sign.y + 9},
                                   theme::gold);
    } else if (!playing) {
        paint_cross(sign, 7, theme::alarm, 3);
    }
    const std::vector<Card> cards = face_up_cards(scene.now, view, seat);
    const float card_width = std::min(inner.height * card_ratio, 190.F / std::max<std::size_t>(1, cards.size()));
    for (auto card = cards.rbegin(); card != cards.rend(); ++card) {
        const Box place = inner.cut_right(card_width, 3);
        paint_card(place, *card);
        if (!playing) {
            paint_panel(place, faded(theme::well, 0.55F), 0);
        }
    }
    const std::string standing = standing_of(scene.now, player);
    scene.controls.announce(numbered("standing", seat), standing);
    if (!standing.empty()) {
        const Box place =
            cards.empty() ? inner.cut_right(text_width(standing, Type::small) + 2) : inner.cut_bottom(22, 0);
        paint_text(place, standing, {Type::small, playing ? theme::gold : theme::quiet});
    }
    paint_text(inner, player.name, {Type::strong, playing ? theme::text : faded(theme::quiet, 0.7F)});
}

}  // namespace

float height_for_players(const Snapshot& now, const PublicView& view) {
    const bool cards_shown = cards_are_open(view.options) || now.revealed.size() > 1;
    return static_cast<float>(view.players.size()) * (cards_shown ? 116.F : 44.F);
}

void show_players(Scene& scene, const PublicView& view, Box box) {
    const int count = static_cast<int>(view.players.size());
    for (Seat seat = 0; seat < count; ++seat) {
        show_player(scene, view, seat, box.row(seat, count, 4));
    }
}

}  // namespace molus
