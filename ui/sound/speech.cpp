#include <algorithm>
#include <cstring>

#include "ui/platform/run_program.h"
#include "ui/sound/clip.h"
#include "ui/text/phrase.h"

namespace molus {

std::string plain_speech(std::string_view text) {
    const auto is_markup = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' || std::string_view("[]<>&").find(letter) != std::string::npos;
    };
    std::string plain(text);
    std::ranges::replace_if(plain, is_markup, ' ');
    return plain;
}

Clip clip_of(const Utterance& utterance) {
    // espeak-ng is under the GPL, so it is run and not linked. The words go to its input, never among its arguments.
    const InLanguage spoken(utterance.language);
    // Translators: your language's name in `espeak-ng --voices`.
    std::string voice = tr_in("voice", "en");
    if (std::ranges::count(espeak_voices, utterance.voice) > 0) {
        voice += "+" + utterance.voice;
    }
    const std::optional<std::string> wave =
        output_of_program({"espeak-ng", "--stdin", "--stdout", "-b", "1", "-s", "160", "-v", voice},
                          plain_speech(utterance.text) + "\n", std::chrono::seconds(20));

    constexpr std::size_t rate_offset = 24;
    constexpr std::size_t header_size = 44;
    Clip clip;
    if (wave && wave->size() > header_size + 1 && wave->starts_with("RIFF")) {
        std::memcpy(&clip.rate, wave->data() + rate_offset, sizeof clip.rate);
        clip.samples.resize((wave->size() - header_size) / 2);
        std::memcpy(clip.samples.data(), wave->data() + header_size, 2 * clip.samples.size());
    }
    return clip;
}

}  // namespace molus
