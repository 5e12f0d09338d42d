#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "ui/sound/speaker.h"

namespace molus {

/// One channel of sound.
struct Clip {
    int rate = 22050;
    std::vector<std::int16_t> samples;
    bool operator==(const Clip&) const = default;
};

[[nodiscard]] Clip clip_of(Chime chime);

/// The text with nothing left that a synthesiser would take for markup, phonemes or a command.
[[nodiscard]] std::string plain_speech(std::string_view text);
/// Variants that espeak-ng has for every language: three women and two men.
inline constexpr std::array<std::string_view, 5> espeak_voices{"Annie", "Alicia", "Andrea", "Andy", "Michael"};
/// Empty if espeak-ng is not installed.
[[nodiscard]] Clip clip_of(const Utterance& utterance);

}  // namespace molus
