#pragma once

#include <exception>
#include <string>

#include "engine/deck.h"
#include "ui/storage/warning.h"
#include "vision/pictures/advice.h"
#include "vision/sources/source.h"

// What is wrong with the camera, a card or the disk, and what to do about it, in the current language.

namespace molus {

/// The reading tells which colours look alike.
[[nodiscard]] std::string describe(Advice advice, const Reading& reading = {});
[[nodiscard]] std::string describe(Loss loss);
[[nodiscard]] std::string describe(CardFlaw flaw);
[[nodiscard]] std::string describe(const StorageWarning& warning);
[[nodiscard]] std::string describe_recording_fault(const LocalizedText& cause);
/// The cause of an InputError, or of any other exception.
[[nodiscard]] std::string describe(const std::exception& error);

}  // namespace molus
