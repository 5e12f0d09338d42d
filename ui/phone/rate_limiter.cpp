#include "ui/phone/rate_limiter.h"

#include <algorithm>

namespace molus {

bool RateLimiter::allows(const std::string& address, std::chrono::steady_clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    const auto refilled = [&](const Bucket& bucket) {
        const std::chrono::duration<double> waited = now - bucket.refilled_at;
        return std::min(burst_, bucket.tokens + per_second_ * waited.count());
    };
    // A full bucket is the same as a new one, so only recent callers need memory.
    std::erase_if(buckets_, [&](const auto& entry) { return refilled(entry.second) >= burst_; });

    Bucket& bucket = buckets_.try_emplace(address, Bucket{burst_, now}).first->second;
    bucket = {refilled(bucket), now};
    if (bucket.tokens < 1) {
        return false;
    }
    bucket.tokens -= 1;
    return true;
}

}  // namespace molus
