#include "ui/window/pages/settings.h"

#include "ui/window/parts.h"

namespace molus {
namespace {

void screen_settings(Scene& scene, Box box) {
    Box room = section(box, Phrase{"Screen", "Ekran"}());
    language_choice(scene, room.cut_top(button_height));
    bool full = scene.shell.is_full_screen();
    if (toggle(scene.controls, "full_screen", room.cut_top(row_height, 20),
               Phrase{"Full screen (F11)", "Pełny ekran (F11)"}(), full)) {
        toggle_full_screen(scene);
    }
    paint_text(room.cut_top(26), Phrase{"Keys", "Klawisze"}(), {Type::strong, theme::gold});
    const std::array<std::pair<Phrase, Phrase>, 9> keys{{
        {{"Arrows, Tab", "Strzałki, Tab"}, {"move about", "przechodzenie"}},
        {{"Enter, Space", "Enter, spacja"}, {"press", "naciśnięcie"}},
        {{"Esc", "Esc"}, {"go back", "powrót"}},
        {{"1 to 4", "od 1 do 4"}, {"a stone from the pool", "kamień z puli"}},
        {{"V", "V"}, {"the last move's pictures", "zdjęcia ostatniego ruchu"}},
        {{"O", "O"}, {"turn the picture", "obrót obrazu"}},
        {{"Z", "Z"}, {"the whole picture", "cały obraz"}},
        {{"F1", "F1"}, {"how to play", "zasady gry"}},
        {{"Other letters", "Inne litery"}, {"as on the buttons", "jak na przyciskach"}},
    }};
    for (const auto& [key, use] : keys) {
        Box row = room.cut_top(32, 4);
        paint_text(row.cut_left(130), key());
        paint_text(row, use(), {Type::body, theme::quiet});
    }
}

void sound_settings(Scene& scene, Box box) {
    Box room = section(box, Phrase{"Sound and speech", "Dźwięk i mowa"}());
    const auto row = [&](const std::string& name, const Phrase& label, bool Settings::*setting) {
        setting_toggle(scene, name, room.cut_top(row_height), label(), setting);
    };
    row("sounds", {"Play sounds", "Odtwarzaj dźwięki"}, &Settings::sounds);
    row("speak_fouls", {"Speak of fouls", "Mów o faulach"}, &Settings::speak_fouls);
    row("speak_turns", {"Say whose turn it is", "Mów, czyja kolej"}, &Settings::speak_turns);
    row("speak_endings", {"Announce endings", "Ogłaszaj koniec gry"}, &Settings::speak_endings);
    row("speak_advice", {"Speak advice on aiming", "Mów, jak ustawić kamerę"}, &Settings::speak_advice);
}

void storage_settings(Scene& scene, Box box) {
    Box room = section(box, Phrase{"What is kept", "Co jest zapisywane"}());
    setting_toggle(scene, "keep_pictures", room.cut_top(row_height),
                   Phrase{"Pictures of each move", "Zdjęcia każdego ruchu"}(), &Settings::keep_pictures);
    bool recording = !scene.now.source.recording_to.empty();
    if (toggle(scene.controls, "record", room.cut_top(row_height),
               Phrase{"Record the camera", "Nagrywaj obraz z kamery"}(), recording)) {
        scene.post(command::Record{recording});
    }
    paint_text(room.cut_top(24, 4), Phrase{"Room for past games", "Miejsce na poprzednie gry"}(),
               {Type::small, theme::quiet});
    constexpr std::array megabytes{50, 200, 1000};
    int index =
        static_cast<int>(std::ranges::find(megabytes, scene.now.settings.storage_megabytes) - megabytes.begin());
    if (segmented(scene.controls, "storage", room.cut_top(button_height, 20), {"50 MB", "200 MB", "1 GB"}, index)) {
        scene.change(&Settings::storage_megabytes, megabytes[index]);
    }
    paint_text(room,
               Phrase{"Nothing leaves this computer. Games, decks and recordings are in\n{}",
                      "Nic nie opuszcza tego komputera. Gry, talie i nagrania są w folderze\n{}"}(
                   scene.session.store().folders().data.string()),
               {Type::small, theme::quiet, Align::left, true});
}

}  // namespace

Layer settings_page() {
    return {true, [](Scene& scene) {
                const Box room = page(scene, Phrase{"Settings", "Ustawienia"}());
                scene.controls.prefer("back");
                screen_settings(scene, room.column(0, 3));
                sound_settings(scene, room.column(1, 3));
                storage_settings(scene, room.column(2, 3));
            }};
}

void toggle_full_screen(Scene& scene) {
    scene.shell.set_full_screen(!scene.shell.is_full_screen());
    scene.change(&Settings::full_screen, scene.shell.is_full_screen());
}

}  // namespace molus
