#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

namespace molus {

/// Far above what the page needs: it asks twice a second, and its largest request is three cards.
struct PhoneLimits {
    std::size_t body_bytes = 4096;
    std::size_t request_bytes = 16384;  ///< Headers included.
    std::chrono::milliseconds connection_time{5000};
    std::size_t connections = 32;
    std::size_t connections_of_one_address = 12;
    double requests_a_second = 20;  ///< For one address, as is the burst.
    double burst = 120;
};

/// An allowance of requests for each address, which refills with time. Any thread may call it.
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
