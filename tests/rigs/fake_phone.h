#pragma once

#include <atomic>
#include <string>
#include <thread>

namespace molus {

/// Serves test cards as a phone's webcam app does, as MJPEG over HTTP, on a free port of the loopback address.
class FakePhone {
public:
    enum class State : std::uint8_t {
        streaming,
        frozen,
        silent,
        hanging_up,
        web_page,
        busy_page,
        locked,
        not_found,
        snapshot,
        unsized_snapshot
    };

    explicit FakePhone(State state = State::streaming);
    ~FakePhone();

    [[nodiscard]] std::string url() const { return "http://127.0.0.1:" + std::to_string(port_) + "/video"; }
    void become(State state) { state_ = state; }

private:
    void serve(int client) const;

    std::atomic<State> state_;
    std::atomic<bool> stopping_ = false;
    int listener_ = -1;
    int port_ = 0;
    std::thread thread_;
};

}  // namespace molus
