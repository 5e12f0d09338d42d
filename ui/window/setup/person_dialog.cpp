#include "ui/window/setup/person_dialog.h"

#include "engine/base/input_error.h"
#include "ui/text/troubles.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/badge.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {
namespace {

std::vector<std::string> level_labels() {
    return {tr("Easy"), tr("Fair"), tr("Strong")};
}

template <typename Look>
void offer_appearances(Controls& controls, const std::string& name, Box room, int count, int rows, Profile& profile,
                       Look Profile::*look) {
    for (int index = 0; index < count; ++index) {
        Profile tried = profile;
        tried.*look = static_cast<Look>(index);
        const Box box = room.tile(index, (count + rows - 1) / rows, rows, 6);
        if (tile(controls, name + ":" + std::string(to_text(tried.*look)), box, tried == profile, theme::panel)
                .pressed) {
            profile = tried;
        }
        paint_badge(box.inset(7), tried);
    }
}

void offer_levels(Controls& controls, Box room, Level& level) {
    choice(controls, "level", room.cut_top(64), level_labels(), level);
    const std::array words{tr("A small child can beat it."), tr("It builds its own symbol, and pays no heed to yours."),
                           tr("It guesses your card from your moves, and never sees it.")};
    paint_text(room, words.at(static_cast<std::size_t>(level)), {Type::body, theme::quiet, Align::centre});
}

void offer_choices(Controls& controls, Box room, Profile& profile) {
    offer_appearances(controls, "badge", room.cut_bottom(by_layout(74, 98)), badge_colour_words.size(), by_layout(1, 2),
                      profile, &Profile::colour);
    if (profile.computer) {
        offer_levels(controls, room, *profile.computer);
    } else {
        toggle(controls, "helped", room.cut_top(row_height), tr("Gets hints, even if the others don't"),
               profile.helped);
        offer_appearances(controls, "animal", room, static_cast<int>(Animal::robot), by_layout(2, 3), profile,
                          &Profile::animal);
    }
}

std::string validation_error(Roster roster, const Profile& profile) {
    try {
        roster.save(profile);
        return {};
    } catch (const InputError& error) {
        return describe(error);
    }
}

void offer_forgetting(Scene& scene, const Profile& profile, Box box) {
    if (profile.id != 0 &&
        button(scene.controls, "forget", box, tr("Forget"), {.emphasis = Emphasis::danger, .type = Type::body})) {
        scene.close();
        scene.open(confirmation(tr("Forget this player?"),
                                tr("{}: the name and the record go. Past games stay.", profile.name), tr("Forget"),
                                [id = profile.id](Scene& later) { later.post(command::ForgetProfile{id}); }));
    }
}

}  // namespace

Layer person_dialog(Profile profile) {
    return {.show = [profile = std::move(profile), scroller = Scroller()](Scene& scene) mutable {
        constexpr std::size_t name_bytes = 40;
        Controls& controls = scene.controls;
        Box room = closable_dialog(scene, 940, profile.computer ? 480 : 570,
                                   profile.computer ? tr("A computer player") : tr("Who is this?"), 600);
        Box beside = is_on_its_side() ? room.cut_left(270) : Box{};
        Box& form = is_on_its_side() ? beside : room;
        Box foot = form.cut_bottom(button_height, by_layout(16, 8));
        if (!is_compact()) {
            paint_badge(room.cut_left(220, 24).cut_top(220), profile);
        }
        controls.prefer(profile.name.empty() ? "name" : "save_person");
        const bool entered =
            text_field(controls, "name", form.cut_top(button_height), profile.name, tr("Name"), name_bytes);
        {
            const ScrolledList list(controls, scroller, room, profile.computer ? 240 : 320);
            offer_choices(controls, list.room(), profile);
        }
        const std::string trouble = validation_error(scene.now.roster, profile);
        const bool saved = button(controls, "save_person", foot.cut_right(by_layout(220, 100)), tr("Save"),
                                  {.emphasis = Emphasis::primary, .enabled = trouble.empty()});
        if (!is_compact() || trouble.empty()) {
            offer_forgetting(scene, profile, foot.cut_left(by_layout(220, 100), 24));
        }
        if (trouble.empty() && (saved || entered)) {
            scene.post(command::SaveProfile{profile});
            scene.close();
        } else if (!trouble.empty() && !profile.name.empty()) {
            remark(controls, "name_trouble", is_on_its_side() ? form : foot, trouble, theme::alarm);
        }
    }};
}

Profile new_computer_player(const Roster& roster) {
    Profile robot = roster.newcomer(roster.free_name(tr("Robot")));
    robot.animal = Animal::robot;
    robot.computer = Level::easy;
    return robot;
}

std::string role_of(const Profile& profile) {
    if (profile.computer) {
        return level_labels().at(static_cast<std::size_t>(*profile.computer));
    }
    return profile.helped ? tr("with hints") : "";
}

}  // namespace molus
