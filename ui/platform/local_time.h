#pragma once

#include <chrono>
#include <ctime>

namespace molus {

/// In this machine's time zone, for fmt's `{:%Y-%m-%d}` and the like.
[[nodiscard]] inline std::tm local_time(std::chrono::system_clock::time_point time = std::chrono::system_clock::now()) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::tm local{};
    localtime_r(&seconds, &local);
    return local;
}

}  // namespace molus
