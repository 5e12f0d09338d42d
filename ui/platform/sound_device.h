#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace molus {

/// The default output, through OpenAL. It plays one clip at a time, and there is one at a time in a program.
class SoundDevice {
public:
    /// Null if there is none.
    [[nodiscard]] static std::unique_ptr<SoundDevice> open();
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    /// One channel, with `rate` samples a second.
    void start(std::span<const std::int16_t> samples, int rate);
    void stop();
    [[nodiscard]] bool is_playing() const;
    [[nodiscard]] std::string name() const;

private:
    struct Handles;
    SoundDevice();
    std::unique_ptr<Handles> handles_;
};

}  // namespace molus
