#include "ui/window/wrong/wrong_panel.h"

#include <algorithm>

#include "ui/text/remedy.h"
#include "ui/text/wording.h"
#include "ui/window/cards/peek.h"
#include "ui/window/parts.h"
#include "ui/window/play/overrules.h"
#include "ui/window/play/table.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/table/marks.h"
#include "ui/window/toolkit/scroller.h"
#include "ui/window/wrong/cure_dialogs.h"
#include "ui/window/wrong/report_dialog.h"

namespace molus {
namespace {

/// One button of the list.
struct Offer {
    std::string name;
    std::string label;
    ButtonLook look;
    std::function<void(Scene&)> act;
    std::optional<Cell> cell;  ///< The cell to mark while this button is pointed at.
};

std::optional<Seat> last_mover_in(const PublicView& view) {
    const auto last = std::find_if(view.history.rbegin(), view.history.rend(), [](const Step& step) {
        return !step.undone && step.events.front().kind == Event::Kind::move;
    });
    return last != view.history.rend() ? last->events.front().player : std::nullopt;
}

std::string label_of(const Cure& cure, const PublicView& view) {
    switch (cure.kind) {
        case Cure::Kind::missed_move:
            return tr("You missed a move: {} {}", view.players.at(view.to_move).name, describe(cure.move.value()));
        case Cure::Kind::other_move:
            return tr("The last move was another: {} {}", name_at(last_mover_in(view), names_in(view)),
                      describe(cure.move.value()));
        case Cure::Kind::undo:
            return tr("Take back the last move");
        case Cure::Kind::stone_colour:
            return tr("The game is wrong. The marked stone: {}", colour_word(cure.difference.value().on_table.value()));
        case Cure::Kind::misread:
            return tr("You see it wrong. The marked spot: {}",
                      cure.difference.value().in_game ? colour_word(*cure.difference->in_game) : tr("no stone"));
        case Cure::Kind::let_stand:
            return tr("Let this foul stand");
        case Cure::Kind::take_table:
            return tr("Take the table as it lies");
        case Cure::Kind::swap_alike:
            return tr("Two alike were swapped");
        case Cure::Kind::colours:
            return tr("The stones have other colours…");
        case Cure::Kind::turn:
            return tr("It is somebody else's turn…");
        case Cure::Kind::mirror:
            return tr("The picture is a mirror image…");
        case Cure::Kind::card:
            break;
    }
    return tr("A card was entered wrongly…");
}

bool is_on_offer(const Cure& cure, const Snapshot& now) {
    return cure.kind == Cure::Kind::mirror    ? has_source(now) && !now.demo
           : cure.kind == Cure::Kind::colours ? !now.demo
           : cure.kind == Cure::Kind::misread ? now.status.reading.grid.has_value()
                                              : true;
}

std::string control_of(const Cure& cure) {
    // In the order of `Cure::Kind`.
    constexpr std::array names{"missed_move", "other_move", "take_back", "stone_colour", "misread", "let_stand",
                               "take_table",  "swap_alike", "colours",   "turn",         "mirror",  "card"};
    const std::string name = std::string("cure.") + names.at(static_cast<std::size_t>(cure.kind));
    return cure.kind == Cure::Kind::misread ? name + "." + to_text(cure.difference.value().cell) : name;
}

Pixel pixel_of_cell(const Reading& reading, Cell cell) {
    const auto read = std::ranges::find(reading.stones, std::optional(cell), &ReadStone::cell);
    return read != reading.stones.end() ? read->stone.centre : reading.grid.value_or(Grid{}).pixel_of(cell);
}

void apply_cure(Scene& scene, const Cure& cure, const std::function<void()>& cured) {
    switch (cure.kind) {
        case Cure::Kind::colours:
            return scene.open(colours_dialog(cured));
        case Cure::Kind::turn:
            return scene.open(turn_dialog(cured));
        case Cure::Kind::mirror:
            return scene.open(mirror_dialog(cured));
        case Cure::Kind::card:
            scene.close();
            return scene.open(peek_page());
        case Cure::Kind::misread:
            scene.post(command::PointOut{pixel_of_cell(scene.now.status.reading, cure.difference.value().cell),
                                         cure.difference->in_game});
            break;
        default:
            scene.post(command::Correct{cure.entries});
    }
    cured();
}

/// The table as it is seen now, unless there is none to compare the game with.
const Figure* table_seen(const Snapshot& now, const PublicView& view) {
    return can_see_table(now) && !view.outcome ? &*now.status.on_table : nullptr;
}

std::string finding(const Snapshot& now, const PublicView& view) {
    if (const Figure* table = table_seen(now, view)) {
        const auto count = std::ssize(differences_between(view.position.figure, *table));
        return count == 0 ? tr("The stones lie as in the game.")
                          : tr_n("The table differs at {} spot.", "The table differs at {} spots.", count);
    }
    if (view.outcome || !has_source(now)) {
        return tr("What is wrong with this game?");
    }
    return now.status.attention == Attention::blind || now.source.state != SourceView::State::delivering
               ? tr("I can't see the table.")
               : tr("Hands away, please: I am reading the table.");
}

void show_comparison(Scene& scene, const PublicView& view, Box room, std::optional<Cell> pointed_at) {
    const Snapshot& now = scene.now;
    const std::string words = finding(now, view);
    paint_text(room.cut_top(by_layout(34, 24), 4), words, {by_layout(Type::strong, Type::small), theme::gold});
    scene.controls.announce("finding", words);

    const Figure& game = view.position.figure;
    const Figure* table = table_seen(now, view);
    std::set<Cell> cells = cells_in_reach(game);
    std::vector<Cell> marked;
    for (const Difference& difference : differences_between(game, table != nullptr ? *table : game)) {
        cells.insert(difference.cell);
        if (!pointed_at || pointed_at == difference.cell) {
            marked.push_back(difference.cell);
        }
    }
    const int boards = view.outcome || !has_source(now) ? 1 : 2;
    for (int index = 0; index < boards; ++index) {
        Box box = room.column(index, boards, 6);
        paint_text(box.cut_bottom(by_layout(28, 20), 2), index == 0 ? tr("In the game") : tr("On the table"),
                   {Type::small, theme::quiet, Align::centre});
        paint_cloth(box);
        const TableMap map = map_for(cells, box.inset(by_layout(12, 2)), quarter_turns_of_board(now));
        if (const Figure* figure = index == 0 ? &game : table) {
            paint_figure(map, *figure);
            mark_cells(map, marked, theme::alarm);
        } else {
            paint_text(box, "?", {Type::title, theme::quiet, Align::centre});
        }
    }
}

struct WrongPanel {
    std::shared_ptr<bool> is_cured = std::make_shared<bool>();
    Scroller scroller;
    std::optional<Cell> pointed_at;

    [[nodiscard]] std::vector<Offer> after_cure() const {
        return {{"back_to_game", tr("It is right now"), {Emphasis::primary}, [](Scene& scene) { scene.close(); }},
                {"still_wrong", tr("It is still wrong"), {}, [flag = is_cured](Scene&) { *flag = false; }}};
    }

    [[nodiscard]] std::vector<Offer> cures(const Snapshot& now, const PublicView& view) const {
        std::vector<Offer> offers;
        for (const Cure& cure : now.cures) {
            if (is_on_offer(cure, now)) {
                offers.push_back(
                    {control_of(cure),
                     label_of(cure, view),
                     {cure.is_likely ? Emphasis::chosen : Emphasis::plain},
                     [cure, flag = is_cured](Scene& scene) { apply_cure(scene, cure, [flag] { *flag = true; }); },
                     cure.difference ? std::optional(cure.difference->cell) : std::nullopt});
            }
        }
        for (const Overrule& overrule : overrules_for(now, view)) {
            const bool is_listed = std::ranges::count(offers, "cure." + overrule.name, &Offer::name) > 0;
            if (overrule.enabled && !is_listed && overrule.name != "undo") {
                offers.push_back({"cure." + overrule.name,
                                  overrule.label,
                                  {Emphasis::quiet, overrule.key},
                                  [overrule](Scene& scene) {
                                      scene.close();
                                      overrule.act(scene);
                                  }});
            }
        }
        return offers;
    }

    void show_offers(Scene& scene, const std::vector<Offer>& offers, Box box) {
        constexpr float gap = 6;
        const float height = by_layout(row_height + 4, finger + 4);
        const ScrolledList list(scene.controls, scroller, box, (height + gap) * std::ssize(offers) - gap);
        Box room = list.room();
        std::string order;
        pointed_at.reset();
        for (const Offer& offer : offers) {
            ButtonLook look = offer.look;
            look.type = by_layout(Type::body, Type::small);
            Box place = room.cut_top(height, gap);
            // Until the session has answered, the list is out of date.
            if (button(scene.controls, offer.name, place, offer.label, look) && !scene.waiting) {
                offer.act(scene);
            }
            if (scene.controls.focused() == offer.name || place.holds(ImGui::GetMousePos())) {
                pointed_at = offer.cell;
            }
            order += offer.name + " ";
        }
        scene.controls.announce("cures", order);
    }

    void operator()(Scene& scene) {
        Box room = closable_dialog(scene, 1180, 680, tr("Something is wrong"));
        if (!scene.now.view) {
            return scene.close();
        }
        const PublicView& view = *scene.now.view;
        std::vector<Offer> offers = *is_cured ? after_cure() : cures(scene.now, view);
        offers.push_back({"cure.report", tr("Save a report…"), {}, [](Scene& later) { offer_report(later); }});
        if (!*is_cured) {
            scene.controls.prefer("close");
        }
        show_offers(scene, offers, cut_beside(room, by_layout(440, 300), room.height - 200));
        show_comparison(scene, view, room, pointed_at);
    }
};

}  // namespace

void say_something_is_wrong(Scene& scene) {
    scene.post(command::ReadAfresh{});
    scene.open({.show = WrongPanel{}});
}

}  // namespace molus
