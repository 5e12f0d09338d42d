#include "ui/platform/sound_device.h"

#include "vision/sources/web/page.h"

namespace molus {
namespace {

/// The browser follows the system's output by itself.
class PageSound final : public SoundDevice {
public:
    void start(std::span<const std::int16_t> samples, int rate) override {
        ask_page("sound.play", {{"from", place_of(samples.data())}, {"count", samples.size()}, {"rate", rate}});
    }
    bool start_saying(const std::string& text, std::string_view language, const std::string& voice) override {
        return ask_page("sound.say", {{"text", text}, {"language", language}, {"name", voice}}) == true;
    }
    void stop() override { ask_page("sound.stop"); }
    [[nodiscard]] bool is_playing() const override { return ask_page("sound.isPlaying") == true; }
    [[nodiscard]] bool is_connected() const override { return true; }
    [[nodiscard]] bool is_default() const override { return true; }
    [[nodiscard]] std::string name() const override { return "browser"; }
};

}  // namespace

std::optional<std::vector<std::string>> system_voices(std::string_view language) {
    const PageValue names = ask_page("sound.voices", {{"language", language}});
    return names.is_array() ? names.get<std::vector<std::string>>() : std::vector<std::string>{};
}

void tell_screen_reader(const std::string& text) {
    ask_page("sound.caption", {{"text", text}});
}

std::unique_ptr<SoundDevice> open_sound_device() {
    return std::make_unique<PageSound>();
}

}  // namespace molus
