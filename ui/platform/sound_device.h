#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace molus {

/// An output that plays one clip at a time.
class SoundDevice {
public:
    virtual ~SoundDevice() = default;

    /// One channel, with `rate` samples a second.
    virtual void start(std::span<const std::int16_t> samples, int rate) = 0;
    /// Speaks through the system's text-to-speech. False if that has no voice for this language code.
    virtual bool start_saying(const std::string& /*text*/, std::string_view /*language*/,
                              const std::string& /*voice*/) {
        return false;
    }
    virtual void stop() = 0;
    [[nodiscard]] virtual bool is_playing() const = 0;
    /// False once it has gone, as a wireless loudspeaker may.
    [[nodiscard]] virtual bool is_connected() const = 0;
    /// False once the desktop has moved on to another output, such as a television.
    [[nodiscard]] virtual bool is_default() const = 0;
    [[nodiscard]] virtual std::string name() const = 0;
};

/// The default output, or null if there is none. Only one may be open at a time.
[[nodiscard]] std::unique_ptr<SoundDevice> open_sound_device();

/// The system's voices for this language code, except the default one. Nothing if it has no text-to-speech.
[[nodiscard]] std::optional<std::vector<std::string>> system_voices(std::string_view language);
/// Does nothing outside a browser.
void tell_screen_reader(const std::string& text);

}  // namespace molus
