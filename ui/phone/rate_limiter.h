#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

namespace molus {

/// A token bucket for each address. Any thread may call it.
class RateLimiter {
public:
    RateLimiter(double a_second, double burst) : a_second_(a_second), burst_(burst) {}

    [[nodiscard]] bool allows(const std::string& address, std::chrono::steady_clock::time_point now);

private:
    struct Allowance {
        double left = 0;
        std::chrono::steady_clock::time_point counted;
    };

    double a_second_;
    double burst_;
    std::mutex mutex_;
    std::map<std::string, Allowance> allowances_;
};

}  // namespace molus
