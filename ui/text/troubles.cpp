#include "ui/text/troubles.h"

#include "engine/base/input_error.h"
#include "ui/platform/system.h"
#include "ui/text/wording.h"

namespace molus {
namespace {

std::string describe_alike(const Reading& reading) {
    if (reading.confusable.empty()) {
        return tr("Two colours look alike. Try a whiter light.");
    }
    const auto [one, other] = reading.confusable.front();
    return tr("I can't tell {} from {}. Try a whiter light.", colour_word(one), colour_word(other));
}

}  // namespace

std::string describe(Advice advice, const Reading& reading) {
    switch (advice) {
        case Advice::too_dark:
            return tr("It is too dark. Switch on a lamp.");
        case Advice::out_of_focus:
            return tr("The picture is out of focus. Wipe the lens, or move the camera back a little.");
        case Advice::too_far:
            return tr("The stones are too small. Bring the camera closer.");
        case Advice::too_flat:
            return tr("The angle is too flat. Raise the camera, so that it looks down.");
        case Advice::glare:
            return tr("There is glare on the stones. Move the lamp or the camera.");
        case Advice::no_diamond:
            return tr("I can't see the diamond. Put it in the middle.");
        case Advice::near_edge:
            return tr("The stones are near the edge of the picture. Aim at the diamond.");
        case Advice::colours_alike:
            return describe_alike(reading);
        case Advice::low_lamp:
            return tr("The shadows are long. Raise the lamp, or switch on the ceiling light.");
        case Advice::burnt_out:
            return tr("The pale stones are too bright for the camera. Play on a paler cloth.");
        case Advice::busy_table:
            return tr("The table's pattern hides the stones. Let me see it bare, or play on a plain cloth.");
        case Advice::unclear:
            return tr("I am not sure of some stones. Try more light from above, or a plain cloth of another shade.");
        case Advice::banding:
            return tr("The lamp's flicker puts bands in the picture. Set the camera to the lamp, or try another lamp.");
        case Advice::clear_middle:
            return tr("Clear the middle of the table.");
        case Advice::lay_diamond:
            return tr("Lay the diamond in the middle. If it is there, lift it for a moment.");
        case Advice::lift_diamond:
            return tr("I am not sure of the diamond. Lift it for a moment, and put it back a little to one side.");
        case Advice::all_is_well:
            return tr("I can see the table well.");
    }
    return {};
}

std::string describe(Loss loss) {
    switch (loss) {
        case Loss::unplugged:
            return runs_in_browser() ? tr("The camera has stopped. I am trying again.")
                                     : tr("The camera is unplugged. Plug it in, and we go on.");
        case Loss::busy:
            return tr("Another program is using the camera. Close it, and we go on.");
        case Loss::forbidden:
            return runs_in_browser() ? tr("Allow the camera for this page in the browser, or play without one.")
                                     : tr("You may not use this camera. Your account must be in the group \"video\".");
        case Loss::frozen:
            return tr("The camera has frozen. I am trying again.");
        case Loss::dropped:
            return tr("The stream has dropped. I am trying again.");
        case Loss::broke_off:
            return tr("The video breaks off before its end.");
    }
    return {};
}

std::string describe(CardFlaw flaw) {
    switch (flaw) {
        case CardFlaw::too_small:
            return tr("A symbol needs at least two stones.");
        case CardFlaw::too_many_cells:
            return tr("There aren't enough stones to build this symbol.");
        case CardFlaw::too_spread:
            return tr("The parts of this symbol lie too far apart.");
        case CardFlaw::same_colours:
            return tr("A card needs two different colours.");
        case CardFlaw::foreign_colour:
            return tr("This set has no stones of that colour.");
        case CardFlaw::repeats:
            return tr("This card repeats another.");
    }
    return {};
}

std::string describe(const StorageWarning& warning) {
    const std::string path = warning.path.string();
    switch (warning.kind) {
        case StorageWarning::Kind::disk_full:
            return runs_in_browser()
                       ? tr("The browser's storage is full or off. Play goes on, but it is not being saved.")
                       : tr("The disk is full. Play goes on, but it is not being saved.");
        case StorageWarning::Kind::cannot_write:
            return tr("Can't save {} ({}). Play goes on.", path, warning.detail);
        case StorageWarning::Kind::cannot_read:
            return tr("Can't read {} ({}).", path, warning.detail);
        case StorageWarning::Kind::damaged:
            return tr("A file was damaged ({}). It is kept aside as {}.", warning.detail, path);
        case StorageWarning::Kind::newer:
            return tr("{} is from a newer version of Molus, and is left untouched.", path);
        case StorageWarning::Kind::in_use:
            return tr("That game is open in another Molus window.");
        case StorageWarning::Kind::not_utf8:
            return placed(path, warning.detail).in(language());
    }
    return {};
}

std::string describe_recording_fault(const LocalizedText& cause) {
    return tr("The game goes on without a recording: {}.", cause);
}

std::string describe(const std::exception& error) {
    return cause_of(error).in(language());
}

}  // namespace molus
