#pragma once

#include <future>

#include "ui/window/toolkit/shell.h"

namespace molus {

/// A value that is fetched from the disk on another thread, so that the window keeps drawing.
template <typename Value>
class Background {
public:
    template <typename Fetch>
    explicit Background(Fetch fetch) {
        std::promise<Value> promise;
        value_ = promise.get_future();
        work_ = std::async(std::launch::async, [fetch = std::move(fetch), promise = std::move(promise)]() mutable {
            // A promise, so that the value is ready before the window wakes.
            promise.set_value(fetch());
            Shell::wake();
        });
    }

    /// Null until it has come.
    [[nodiscard]] const Value* get() const {
        return value_.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? &value_.get() : nullptr;
    }

private:
    std::shared_future<Value> value_;
    std::shared_future<void> work_;
};

}  // namespace molus
