#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/platform/sound_device.h"
#include "ui/text/language.h"

namespace molus {

enum class Chime : std::uint8_t { move, foul, symbol, win, cheer };

/// What a piece of speech is about, and so what outdates it.
enum class Topic : std::uint8_t { prompt, news, advice };

struct Utterance {
    Topic topic{};
    std::string text;
    Language language{};
    std::string voice;  ///< One of `Speaker::voices`. Any other means the default voice.
    bool operator==(const Utterance&) const = default;
};

/// Plays things one after another. No call waits for the sound.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Ahead of any speech that is still waiting.
    virtual void play(Chime chime) = 0;
    virtual void say(Utterance utterance) = 0;
    /// Stops what is being said on this topic, and drops what is waiting.
    virtual void cut_off(Topic topic) = 0;
    /// For a screen reader.
    virtual void caption(const std::string& text) = 0;
    /// The names of the voices for this language, besides the default one.
    [[nodiscard]] virtual std::vector<std::string> voices(Language language) const = 0;

    void cut_off_all() {
        for (const Topic topic : {Topic::prompt, Topic::news, Topic::advice}) {
            cut_off(topic);
        }
    }
};

using SoundDeviceOpener = std::function<std::unique_ptr<SoundDevice>()>;

/// It follows the default output. With none it is silent, and with no espeak-ng it only chimes.
[[nodiscard]] std::unique_ptr<Speaker> open_speaker(SoundDeviceOpener open_device = open_sound_device);

/// Nothing if there is no sound device. Not to be called while a speaker is open.
[[nodiscard]] std::optional<std::string> sound_device_name();
/// Whether espeak-ng is there and gives sound.
[[nodiscard]] bool can_speak();

}  // namespace molus
