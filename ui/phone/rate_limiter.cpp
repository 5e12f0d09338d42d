#include "ui/phone/rate_limiter.h"

#include <algorithm>

namespace molus {

bool RateLimiter::allows(const std::string& address, std::chrono::steady_clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    const auto refilled = [&](const Allowance& allowance) {
        const std::chrono::duration<double> waited = now - allowance.counted;
        return std::min(burst_, allowance.left + a_second_ * waited.count());
    };
    // A full allowance is as good as none, so only those who asked lately take memory.
    std::erase_if(allowances_, [&](const auto& entry) { return refilled(entry.second) >= burst_; });

    Allowance& allowance = allowances_.try_emplace(address, Allowance{burst_, now}).first->second;
    allowance = {refilled(allowance), now};
    if (allowance.left < 1) {
        return false;
    }
    allowance.left -= 1;
    return true;
}

}  // namespace molus
