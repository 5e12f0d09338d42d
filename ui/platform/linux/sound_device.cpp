#include "ui/platform/sound_device.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

namespace molus {
namespace {

/// Asking for the list makes OpenAL enumerate the devices again. The default one is first.
std::string default_output() {
    const ALCchar* names = alcGetString(nullptr, ALC_ALL_DEVICES_SPECIFIER);
    return names != nullptr ? names : "";
}

class OpenAlDevice final : public SoundDevice {
public:
    OpenAlDevice(ALCdevice* device, ALCcontext* context) : device_(device), context_(context) {
        alcMakeContextCurrent(context_);
        alGenSources(1, &source_);
        alGenBuffers(1, &buffer_);
    }
    OpenAlDevice(const OpenAlDevice&) = delete;
    OpenAlDevice& operator=(const OpenAlDevice&) = delete;

    ~OpenAlDevice() override {
        alDeleteSources(1, &source_);
        alDeleteBuffers(1, &buffer_);
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
        alcCloseDevice(device_);
    }

    void start(std::span<const std::int16_t> samples, int rate) override {
        stop();
        alBufferData(buffer_, AL_FORMAT_MONO16, samples.data(), static_cast<ALsizei>(samples.size_bytes()), rate);
        alSourcei(source_, AL_BUFFER, static_cast<ALint>(buffer_));
        alSourcePlay(source_);
    }

    void stop() override {
        alSourceStop(source_);
        alSourcei(source_, AL_BUFFER, 0);
    }

    [[nodiscard]] bool is_playing() const override {
        ALint state = AL_STOPPED;
        alGetSourcei(source_, AL_SOURCE_STATE, &state);
        return state == AL_PLAYING;
    }

    [[nodiscard]] bool is_connected() const override {
        ALCint connected = ALC_TRUE;
        alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
        return connected != ALC_FALSE;
    }

    [[nodiscard]] bool is_default() const override { return default_output() == default_at_opening_; }

    [[nodiscard]] std::string name() const override {
        const ALCchar* name = alcGetString(device_, ALC_ALL_DEVICES_SPECIFIER);
        return name != nullptr ? name : "";
    }

private:
    ALCdevice* device_;
    ALCcontext* context_;
    ALuint source_ = 0;
    ALuint buffer_ = 0;
    std::string default_at_opening_ = default_output();
};

}  // namespace

std::optional<std::vector<std::string>> system_voices(std::string_view /*language*/) {
    return std::nullopt;
}

void tell_screen_reader(const std::string& /*text*/) {}

std::unique_ptr<SoundDevice> open_sound_device() {
    ALCdevice* device = alcOpenDevice(nullptr);
    if (device == nullptr) {
        return nullptr;
    }
    ALCcontext* context = alcCreateContext(device, nullptr);
    if (context == nullptr) {
        alcCloseDevice(device);
        return nullptr;
    }
    return std::make_unique<OpenAlDevice>(device, context);
}

}  // namespace molus
