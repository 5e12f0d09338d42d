#pragma once

#include <chrono>
#include <thread>

namespace molus {

/// Whether the condition comes to hold. The limit is for a machine under heavy load.
template <typename Condition>
[[nodiscard]] bool comes_true(Condition condition, std::chrono::seconds limit = std::chrono::seconds(90)) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

}  // namespace molus
