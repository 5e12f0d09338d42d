#include "ui/window/pages/settings.h"

#include "ui/platform/system.h"
#include "ui/window/pages/backups.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {
namespace {

void screen_settings(Scene& scene, Box box) {
    Box room = section(box, tr("Screen"));
    language_choice(scene, room.cut_top(button_height));
    bool full = scene.shell.is_full_screen();
    if (has_full_screen() && toggle(scene.controls, "full_screen", room.cut_top(row_height),
                                    by_layout(tr("Full screen (F11)"), tr("Full screen")), full)) {
        toggle_full_screen(scene);
    }
    setting_toggle(scene, "animation", room.cut_top(row_height, 20), tr("Animation"), &Settings::animation);
    if (is_compact()) {
        return;
    }
    paint_text(room.cut_top(26), tr("Keys"), {Type::strong, theme::gold});
    const std::array<std::pair<std::string, std::string>, 10> keys{{
        {tr("Arrows, Tab"), tr("move about")},
        {tr("Enter, Space"), tr("press")},
        {tr("Esc"), tr("go back")},
        {tr("1 to 4"), tr("a stone from the pool")},
        {"S", tr("say that again")},
        {"V", tr("the last move's pictures")},
        {"O", tr("turn the picture")},
        {"Z", tr("the whole picture")},
        {"F1", tr("how to play")},
        {tr("Other letters"), tr("as on the buttons")},
    }};
    for (const auto& [key, use] : keys) {
        Box row = room.cut_top(32, 4);
        paint_text(row.cut_left(130), key);
        paint_text(row, use, {Type::body, theme::quiet});
    }
}

void sound_settings(Scene& scene, Box box) {
    Box room = section(box, tr("Sound and speech"));
    const auto row = [&](const std::string& name, const std::string& label, bool Settings::*setting) {
        setting_toggle(scene, name, room.cut_top(row_height), label, setting);
    };
    row("sounds", tr("Play sounds"), &Settings::sounds);
    row("speak_fouls", tr("Speak of fouls"), &Settings::speak_fouls);
    row("speak_turns", tr("Say whose turn it is"), &Settings::speak_turns);
    row("speak_endings", tr("Announce endings"), &Settings::speak_endings);
    row("speak_advice", tr("Speak advice and hints"), &Settings::speak_advice);
    const std::string& voice = scene.now.settings.voice;
    if (button(scene.controls, "voice", room.cut_top(button_height),
               tr("Voice: {}", voice.empty() ? tr("the usual one") : voice), {.type = Type::body})) {
        scene.post(command::NextVoice{});
    }
    row("hints_alone", tr("Hints when alone with the computer"), &Settings::hints_alone);
}

void storage_settings(Scene& scene, Box box) {
    Box room = section(box, tr("What is kept"));
    setting_toggle(scene, "keep_pictures", room.cut_top(row_height), tr("Pictures of each move"),
                   &Settings::keep_pictures);
    offer_backups(scene, room.cut_top(row_height));
    if (runs_in_browser()) {
        if (button(scene.controls, "licences", room.cut_bottom(row_height), tr("Licences and credits"),
                   {.type = Type::body})) {
            show_licences();
        }
        paint_text(room, tr("Nothing leaves this device. Games and decks are kept by this browser."),
                   {Type::small, theme::quiet, Align::left, true});
        return;
    }
    bool recording = !scene.now.source.recording_to.empty();
    if (toggle(scene.controls, "record", room.cut_top(row_height), tr("Record the camera"), recording)) {
        if (recording) {
            scene.open(confirmation(tr("Record the camera?"),
                                    tr("Recordings show any card in view, and old ones make room for new ones."),
                                    tr("Yes"), [](Scene& later) { later.post(command::Record{}); }));
        } else {
            scene.post(command::Record{false});
        }
    }
    paint_text(room.cut_top(24, 4), tr("Room for past games"), {Type::small, theme::quiet});
    constexpr std::array megabytes{50, 200, 1000};
    int index =
        static_cast<int>(std::ranges::find(megabytes, scene.now.settings.storage_megabytes) - megabytes.begin());
    if (segmented(scene.controls, "storage", room.cut_top(button_height, 20), {"50 MB", "200 MB", "1 GB"}, index)) {
        const auto change = [wanted = megabytes[index]](Scene& later) {
            later.change(&Settings::storage_megabytes, wanted);
        };
        if (megabytes[index] < scene.now.settings.storage_megabytes) {
            scene.open(
                confirmation(tr("Keep less?"),
                             tr("The oldest pictures and recordings are erased until the rest fit. The moves stay."),
                             tr("Yes"), change));
        } else {
            change(scene);
        }
    }
    paint_text(room,
               tr("Nothing leaves this computer. Games, decks and recordings are in\n{}",
                  scene.session.store().folders().data.string()),
               {Type::small, theme::quiet, Align::left, true});
}

}  // namespace

Layer settings_page() {
    return {true, [scroller = Scroller()](Scene& scene) mutable {
                const Box box = page(scene, tr("Settings"));
                const ScrolledList list(scene.controls, scroller, box, by_layout(0, runs_in_browser() ? 1002 : 1132));
                Box room = list.room();
                scene.controls.prefer("back");
                screen_settings(scene, is_compact() ? room.cut_top(230) : room.column(0, 3));
                sound_settings(scene, is_compact() ? room.cut_top(452) : room.column(1, 3));
                storage_settings(scene, is_compact() ? room : room.column(2, 3));
            }};
}

void toggle_full_screen(Scene& scene) {
    scene.shell.set_full_screen(!scene.shell.is_full_screen());
    scene.change(&Settings::full_screen, scene.shell.is_full_screen());
}

}  // namespace molus
