#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

namespace molus {

/// A token bucket for each address. Any thread may call it.
class RateLimiter {
public:
    RateLimiter(double per_second, double burst) : per_second_(per_second), burst_(burst) {}

    [[nodiscard]] bool allows(const std::string& address, std::chrono::steady_clock::time_point now);

private:
    struct Bucket {
        double tokens = 0;
        std::chrono::steady_clock::time_point refilled_at;
    };

    double per_second_;
    double burst_;
    std::mutex mutex_;
    std::map<std::string, Bucket> buckets_;
};

}  // namespace molus
