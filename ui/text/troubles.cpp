#include "ui/text/troubles.h"

#include "engine/input_error.h"
#include "ui/text/wording.h"

namespace molus {
namespace {

std::string describe_alike(const Reading& reading) {
    if (reading.confusable.empty()) {
        return Phrase{"Two colours look alike. Try a whiter light.",
                      "Dwa kolory wyglądają podobnie. Spróbuj bielszego światła."}();
    }
    const auto [one, other] = reading.confusable.front();
    return Phrase{"I can't tell {} from {}. Try a whiter light.",
                  "Kolory {} i {} wyglądają podobnie. Spróbuj bielszego światła."}(colour_word(one),
                                                                                   colour_word(other));
}

}  // namespace

std::string describe(Advice advice, const Reading& reading) {
    switch (advice) {
        case Advice::too_dark:
            return Phrase{"It is too dark. Switch on a lamp.", "Jest za ciemno. Zapal lampę."}();
        case Advice::out_of_focus:
            return Phrase{"The picture is out of focus. Wipe the lens, or move the camera back a little.",
                          "Obraz jest nieostry. Przetrzyj obiektyw albo odsuń trochę kamerę."}();
        case Advice::too_far:
            return Phrase{"The stones are too small. Bring the camera closer.",
                          "Kamienie są za małe. Przysuń kamerę bliżej."}();
        case Advice::too_flat:
            return Phrase{"The angle is too flat. Raise the camera, so that it looks down.",
                          "Kamera patrzy zbyt płasko. Podnieś ją, żeby patrzyła z góry."}();
        case Advice::glare:
            return Phrase{"There is glare on the stones. Move the lamp or the camera.",
                          "Światło odbija się w kamieniach. Przesuń lampę albo kamerę."}();
        case Advice::no_diamond:
            return Phrase{"I can't see the diamond. Put it in the middle.",
                          "Nie widzę diamentu. Połóż go na środku."}();
        case Advice::near_edge:
            return Phrase{"The stones are near the edge of the picture. Aim at the diamond.",
                          "Kamienie leżą przy brzegu obrazu. Skieruj kamerę na diament."}();
        case Advice::colours_alike:
            return describe_alike(reading);
        case Advice::low_lamp:
            return Phrase{"The shadows are long. Raise the lamp, or switch on the ceiling light.",
                          "Cienie są długie. Podnieś lampę albo zapal górne światło."}();
        case Advice::burnt_out:
            return Phrase{"The pale stones are too bright for the camera. Play on a paler cloth.",
                          "Jasne kamienie są prześwietlone. Połóż jaśniejszy obrus."}();
        case Advice::busy_table:
            return Phrase{"The table's pattern hides the stones. Play on a plain cloth.",
                          "Kamienie giną we wzorze stołu. Połóż gładki obrus."}();
        case Advice::unclear:
            return Phrase{"I am not sure of some stones. Try more light from above, or a plain cloth of another shade.",
                          "Niektóre kamienie widzę niewyraźnie. Doświetl stół z góry albo połóż inny, gładki obrus."}();
        case Advice::banding:
            return Phrase{
                "The lamp's flicker puts bands in the picture. Set the camera to the lamp, or try another lamp.",
                "Migotanie lampy daje pasy na obrazie. Dopasuj kamerę do lampy albo zmień lampę."}();
        case Advice::all_is_well:
            return Phrase{"I can see the table well.", "Dobrze widzę stół."}();
    }
    return {};
}

std::string describe(Loss loss) {
    switch (loss) {
        case Loss::unplugged:
            return Phrase{"The camera is unplugged. Plug it in, and we go on.",
                          "Kamera jest odłączona. Podłącz ją i gramy dalej."}();
        case Loss::busy:
            return Phrase{"Another program is using the camera. Close it, and we go on.",
                          "Kamery używa inny program. Zamknij go i gramy dalej."}();
        case Loss::forbidden:
            return Phrase{"You may not use this camera. Your account must be in the group \"video\".",
                          "Brak dostępu do kamery. Twoje konto musi należeć do grupy „video”."}();
        case Loss::frozen:
            return Phrase{"The camera has frozen. I am trying again.", "Kamera się zawiesiła. Próbuję ponownie."}();
        case Loss::dropped:
            return Phrase{"The stream has dropped. I am trying again.", "Transmisja się urwała. Próbuję ponownie."}();
        case Loss::broke_off:
            return Phrase{"The video breaks off before its end.", "Film urywa się przed końcem."}();
    }
    return {};
}

std::string describe(CardFlaw flaw) {
    switch (flaw) {
        case CardFlaw::too_small:
            return Phrase{"A symbol needs at least two stones.", "Symbol musi mieć co najmniej dwa kamienie."}();
        case CardFlaw::too_many_cells:
            return Phrase{"There aren't enough stones to build this symbol.", "Na ten symbol nie wystarczy kamieni."}();
        case CardFlaw::too_spread:
            return Phrase{"The parts of this symbol lie too far apart.",
                          "Części tego symbolu leżą za daleko od siebie."}();
        case CardFlaw::same_colours:
            return Phrase{"A card needs two different colours.", "Karta musi mieć dwa różne kolory."}();
        case CardFlaw::foreign_colour:
            return Phrase{"This set has no stones of that colour.", "W tym zestawie nie ma kamieni w takim kolorze."}();
        case CardFlaw::repeats:
            return Phrase{"This card repeats another.", "Taka karta już jest w talii."}();
    }
    return {};
}

std::string describe(const StorageWarning& warning) {
    const std::string path = warning.path.string();
    switch (warning.kind) {
        case StorageWarning::Kind::disk_full:
            return Phrase{"The disk is full. Play goes on, but it is not being saved.",
                          "Dysk jest pełny. Gramy dalej, ale gra się nie zapisuje."}();
        case StorageWarning::Kind::cannot_write:
            return Phrase{"Can't save {} ({}). Play goes on.", "Nie mogę zapisać {} ({}). Gramy dalej."}(
                path, warning.detail);
        case StorageWarning::Kind::cannot_read:
            return Phrase{"Can't read {} ({}).", "Nie mogę odczytać {} ({})."}(path, warning.detail);
        case StorageWarning::Kind::damaged:
            return Phrase{"A file was damaged ({}). It is kept aside as {}.",
                          "Plik był uszkodzony ({}). Jest odłożony jako {}."}(warning.detail, path);
        case StorageWarning::Kind::newer:
            return Phrase{"{} is from a newer version of Molus, and is left untouched.",
                          "Plik {} pochodzi z nowszej wersji programu Molus i pozostaje nietknięty."}(path);
        case StorageWarning::Kind::in_use:
            return Phrase{"That game is open in another Molus window.",
                          "Ta gra jest otwarta w innym oknie programu."}();
        case StorageWarning::Kind::not_utf8:
            return placed(path, warning.detail).in(language());
    }
    return {};
}

std::string describe_recording_fault(const Bilingual& cause) {
    return Phrase{"The game goes on without a recording: {}.", "Gramy dalej bez nagrywania: {}."}(cause);
}

std::string describe(const std::exception& error) {
    return cause_of(error).in(language());
}

}  // namespace molus
