#include "ui/platform/sound_device.h"

#include <AL/al.h>
#include <AL/alc.h>

namespace molus {

struct SoundDevice::Handles {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
    ALuint source = 0;
    ALuint buffer = 0;
};

SoundDevice::SoundDevice() : handles_(std::make_unique<Handles>()) {}

std::unique_ptr<SoundDevice> SoundDevice::open() {
    std::unique_ptr<SoundDevice> opened(new SoundDevice);
    Handles& handles = *opened->handles_;
    handles.device = alcOpenDevice(nullptr);
    handles.context = handles.device != nullptr ? alcCreateContext(handles.device, nullptr) : nullptr;
    if (handles.context == nullptr) {
        return nullptr;
    }
    alcMakeContextCurrent(handles.context);
    alGenSources(1, &handles.source);
    alGenBuffers(1, &handles.buffer);
    return opened;
}

SoundDevice::~SoundDevice() {
    if (handles_->context != nullptr) {
        alDeleteSources(1, &handles_->source);
        alDeleteBuffers(1, &handles_->buffer);
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(handles_->context);
    }
    if (handles_->device != nullptr) {
        alcCloseDevice(handles_->device);
    }
}

void SoundDevice::start(std::span<const std::int16_t> samples, int rate) {
    stop();
    alBufferData(handles_->buffer, AL_FORMAT_MONO16, samples.data(), static_cast<ALsizei>(samples.size_bytes()), rate);
    alSourcei(handles_->source, AL_BUFFER, static_cast<ALint>(handles_->buffer));
    alSourcePlay(handles_->source);
}

void SoundDevice::stop() {
    alSourceStop(handles_->source);
    alSourcei(handles_->source, AL_BUFFER, 0);
}

bool SoundDevice::is_playing() const {
    ALint state = AL_STOPPED;
    alGetSourcei(handles_->source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

std::string SoundDevice::name() const {
    const ALCchar* name = alcGetString(handles_->device, ALC_ALL_DEVICES_SPECIFIER);
    return name != nullptr ? name : "";
}

}  // namespace molus
