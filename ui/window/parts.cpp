#include "ui/window/parts.h"

#include "ui/text/wording.h"
#include "ui/window/toolkit/badge.h"
#include "ui/window/toolkit/passcode.h"

namespace molus {
namespace {

using Palette = std::array<Colour, 4>;

Layer colour_dialog(const Palette& colours, std::size_t slot, const std::function<void(const Palette&)>& change) {
    return {.show = [=](Scene& scene) {
        const Box room = closable_dialog(scene, 860, 360, tr("Which colour?"), 440);
        scene.controls.prefer(numbered("colour", static_cast<std::size_t>(colours[slot])));
        for (int index = 0; index < static_cast<int>(Colour::diamond); ++index) {
            const auto colour = static_cast<Colour>(index);
            Box box = room.tile(index, by_layout(6, 3, 6), by_layout(2, 4, 2));
            if (tile(scene.controls, numbered("colour", index), box, colour == colours[slot]).pressed) {
                Palette changed = colours;
                std::ranges::replace(changed, colour, colours[slot]);
                changed[slot] = colour;
                change(changed);
                scene.close();
            }
            paint_text(box.cut_bottom(36, 0).inset(4), colour_word(colour), {Type::small, theme::text, Align::centre});
            paint_gem(box.inset(12), colour);
        }
    }};
}

}  // namespace

Box page_room() {
    if (is_compact()) {
        return whole_window().inset(8).middle(is_upright() ? 624 : 900, 1200);
    }
    return whole_window().inset(window_margin).middle(1440, 860);
}

Box page(Scene& scene, std::string_view title) {
    Box room = page_room();
    Box head = room.cut_top(by_layout(button_height, finger), by_layout(usual_gap, 6.F));
    if (button(scene.controls, "back", head.cut_left(by_layout(150, 100), by_layout(20, 10)), tr("← Back"),
               {.key = keys::escape})) {
        scene.close();
    }
    paint_text(head, title, {Type::heading});
    return room;
}

Box closable_dialog(Scene& scene, float width, float height, std::string_view title, float upright_height) {
    const Box room = dialog(width, height, title, upright_height);
    const Box corner{room.right() - row_height, room.y - row_height - 12, row_height, row_height};
    if (button(scene.controls, "close", corner, "", {.key = keys::escape})) {
        scene.close();
    }
    paint_cross(corner.centre(), 8, theme::text, 3);
    return room;
}

Layer confirmation(std::string question, std::string detail, std::string yes, std::function<void(Scene&)> act) {
    return {.show = [question = std::move(question), detail = std::move(detail), yes = std::move(yes),
                     act = std::move(act), code = Passcode()](Scene& scene) mutable {
        Box room = dialog(760, 400, question);
        scene.controls.announce("confirmation", question);
        Box keypad = is_on_its_side() ? room.cut_right(280) : Box{};
        if (button(scene.controls, "no", room.cut_bottom(button_height, by_layout(16, 8)), tr("No"),
                   {Emphasis::chosen, keys::escape})) {
            scene.close();
        }
        scene.controls.prefer("no");
        Box& rest = is_on_its_side() ? keypad : room;
        const Box row = rest.cut_bottom(by_layout(button_height, 2 * finger + 6));
        Box words = rest.cut_bottom(by_layout(60, 60, 90));
        const Passcode::State state = code.show(scene.controls, words.cut_right(by_layout(200, 140)), row);
        paint_text(words, tr("{}: press these in turn", yes), {Type::strong, theme::gold});
        paint_text(room, detail, {.from_top = true});
        if (state == Passcode::State::given) {
            act(scene);
        }
        if (state != Passcode::State::waiting) {
            scene.close();
        }
    }};
}

Layer abandon_confirmation(std::function<void(Scene&)> act) {
    return confirmation(tr("Abandon this game?"),
                        tr("You can take it up again from Past games, until its cards are shown."), tr("Abandon it"),
                        std::move(act));
}

Layer reveal_confirmation(std::function<void(Scene&)> act) {
    return confirmation(tr("Show everybody's cards?"), tr("The game can't be taken up again after that."), tr("Yes"),
                        std::move(act));
}

bool game_is_on(const Snapshot& now) {
    return now.view && !now.view->outcome && !now.demo;
}

bool is_between_games(const Snapshot& now) {
    return now.stage == Stage::planning || (now.view && !game_is_on(now));
}

void ask_if_playing(Scene& scene, const std::string& question, const std::string& detail,
                    const std::function<void(Scene&)>& act) {
    game_is_on(scene.now) ? scene.open(confirmation(question, detail, tr("Yes"), act)) : act(scene);
}

bool person_button(Scene& scene, const std::string& name, Box box, Seat seat, const ButtonLook& look) {
    const bool pressed = button(scene.controls, name, box, "", look);
    Box inner = box.inset(8);
    inner.cut_left(look.key != 0 && !is_compact() ? 24 : 0, by_layout(usual_gap, 0.F));
    paint_badge(inner.cut_left(inner.height, 16), scene.now.people.at(seat), look.enabled ? 1 : 0.35F);
    paint_text(inner, scene.now.plan.names.at(seat), {look.type, look.enabled ? theme::text : theme::quiet});
    return pressed;
}

void setting_toggle(Scene& scene, const std::string& name, Box box, std::string_view label, bool Settings::*setting) {
    bool value = scene.now.settings.*setting;
    if (toggle(scene.controls, name, box, label, value)) {
        scene.change(setting, value);
    }
}

void language_choice(Scene& scene, Box box) {
    constexpr std::size_t most_side_by_side = 3;
    const Language before = language();
    Language chosen = before;
    std::vector<std::string> names(languages().size());
    std::ranges::transform(languages(), names.begin(), own_name_of);
    if (names.size() <= most_side_by_side) {
        choice(scene.controls, "language", box, names, chosen);
    } else if (button(scene.controls, "language", box, own_name_of(chosen) + " →")) {
        chosen = languages()[(static_cast<std::size_t>(chosen) + 1) % names.size()];
    }
    if (chosen != before) {
        scene.change(&Settings::language, std::string(code_of(chosen)));
    }
}

void colour_slots(Scene& scene, Box box, const Palette& colours, const std::function<void(const Palette&)>& change) {
    for (int slot = 0; slot < 4; ++slot) {
        const Box place = box.column(slot, 4, 8);
        if (tile(scene.controls, numbered("slot", slot), place).pressed) {
            scene.open(colour_dialog(colours, slot, change));
        }
        paint_gem(place.inset(7), colours[slot]);
    }
}

std::string title_of(const Deck& deck) {
    if (deck.stand_in) {
        return tr("Stand-in deck");
    }
    return deck.name.empty() ? tr("Unnamed deck") : deck.name;
}

std::string numbered(std::string_view name, std::size_t index) {
    return fmt::format("{}:{}", name, index);
}

}  // namespace molus
