#include "ui/window/pages/review.h"

#include "ui/storage/exports.h"
#include "ui/text/wording.h"
#include "ui/window/background.h"
#include "ui/window/pages/file_dialog.h"
#include "ui/window/parts.h"
#include "ui/window/play/moments.h"
#include "ui/window/table/marks.h"

namespace molus {
namespace {

struct Review {
    Background<std::optional<StoredGame>> stored;
    std::shared_ptr<EvidencePictures> pictures = std::make_shared<EvidencePictures>();
    int wanted = 0;  ///< How many moments have passed.
    int shown = -1;
    PublicView view;
    std::vector<RevealedCard> cards;  ///< Empty unless the game is over.

    void go_to_wanted(const Store& store, const StoredGame& game) {
        shown = wanted;
        view = public_view(rewound(game.game, shown == 0 ? 0 : game.moments[shown - 1].entries));
        cards = reveal_all(game.game);
        pictures->load(shown == 0 ? Evidence{} : store.evidence(game.id, shown - 1));
    }

    void show_cards(Controls& controls, Box box) const {
        Box room = section(box, tr("Cards"));
        controls.announce("cards_shown", std::to_string(cards.size()));
        if (cards.empty()) {
            paint_text(room, tr("They stay hidden until the game is over."),
                       {Type::body, theme::quiet, Align::left, true});
            return;
        }
        const int players = static_cast<int>(view.players.size());
        const int each = std::max(1, static_cast<int>(cards.size()) / players);
        const int columns = each == 1 && players > 2 ? 2 : 1;
        for (int index = 0; index < std::ssize(cards); ++index) {
            Box place = room.tile(cards[index].seat, columns, (players + columns - 1) / columns, 6);
            const Box name = place.cut_top(24, 2);
            if (index % each == 0) {
                paint_text(name, view.players[cards[index].seat].name, {Type::body, theme::text, Align::centre});
            }
            paint_card(place.column(index % each, each, 6), cards[index].card);
        }
    }

    void show_table(Box box, bool at_foul) const {
        const TableMap map = paint_board(box, view.position.figure);
        if (view.position.last_move && !at_foul) {
            mark_move(map, *view.position.last_move, theme::white);
        }
        for (const RevealedCard& revealed : cards) {
            if (const auto cells = find_symbol(view.position.figure, revealed.card, view.options.laying)) {
                mark_symbol(map, *cells,
                            view.outcome && view.outcome->winner == revealed.seat ? theme::gold : theme::calm);
            }
        }
    }

    void show_steps(Controls& controls, Box box, int last) {
        const auto step = [&](const std::string& name, Box place, std::string_view label, int target, int key) {
            const int reached = std::clamp(target, 0, last);
            if (button(controls, name, place, label, {.key = key, .enabled = reached != shown})) {
                wanted = reached;
            }
        };
        step("first", box.column(0, 5), tr("Start"), 0, 0);
        step("earlier", box.column(1, 5), "←", shown - 1, keys::left);
        paint_text(box.column(2, 5), fmt::format("{} / {}", shown, last), {Type::strong, theme::text, Align::centre});
        step("later", box.column(3, 5), "→", shown + 1, keys::right);
        step("last", box.column(4, 5), tr("End"), last, 0);
        controls.prefer(shown < last ? "later" : "earlier");
    }

    void show_game(Scene& scene, const StoredGame& game) {
        if (wanted != shown) {
            go_to_wanted(scene.session.store(), game);
        }
        const std::string words =
            shown == 0 ? describe_turn(view.to_move, names_in(view)) : describe(game.moments[shown - 1], view);
        scene.controls.announce("step", words);
        Box room = page(scene, words);
        Box foot = room.cut_bottom(button_height);
        const Box export_box = foot.cut_right(280);
        show_cards(scene.controls, room.cut_right(280));
        const Box evidence = room.cut_right(420);
        pictures->show(scene.controls, evidence.row(0, 2), evidence.row(1, 2),
                       scene.now.settings.picture_quarter_turns);
        show_table(room, shown > 0 && game.moments[shown - 1].foul);
        show_steps(scene.controls, foot, static_cast<int>(game.moments.size()));
        if (button(scene.controls, "export", export_box, tr("Export the game…"), {.enabled = game.game.is_over()})) {
            scene.open(save_file_dialog(
                tr("Save the game file"), "molus-" + game.id + ".json",
                [played = game.game](Scene&, const std::filesystem::path& path) { export_game(played, path); }));
        }
    }

    void operator()(Scene& scene) {
        const std::optional<StoredGame>* game = stored.get();
        if (game != nullptr && game->has_value()) {
            show_game(scene, **game);
        } else {
            page(scene, game == nullptr ? "" : tr("This game can't be read."));
        }
    }
};

}  // namespace

Layer review_page(const Store& store, const GameId& id) {
    return {
        true,
        Review{Background<std::optional<StoredGame>>([reader = store, id]() mutable { return reader.load_game(id); })}};
}

}  // namespace molus
