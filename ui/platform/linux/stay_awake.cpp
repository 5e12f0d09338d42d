#include "ui/platform/stay_awake.h"

#include <systemd/sd-bus.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace molus {
namespace {

using Bus = std::unique_ptr<sd_bus, decltype(&sd_bus_close_unref)>;
using BusReply = std::unique_ptr<sd_bus_message, decltype(&sd_bus_message_unref)>;

constexpr const char* inhibitor_name = "Molus";
constexpr const char* inhibitor_reason = "A game is being refereed";

Bus connect_to_bus(int (*open)(sd_bus**)) {
    constexpr std::uint64_t timeout_microseconds = 3'000'000;
    sd_bus* bus = nullptr;
    if (open(&bus) >= 0) {
        sd_bus_set_method_call_timeout(bus, timeout_microseconds);
    }
    return {bus, sd_bus_close_unref};
}

/// The desktop keeps the screen on for as long as the connection lasts.
Bus keep_screen_on() {
    Bus bus = connect_to_bus(sd_bus_open_user);
    if (bus) {
        sd_bus_call_method(bus.get(), "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                           "org.freedesktop.ScreenSaver", "Inhibit", nullptr, nullptr, "ss", inhibitor_name,
                           inhibitor_reason);
    }
    return bus;
}

/// The login manager holds off sleep for as long as the descriptor in its reply is open.
BusReply hold_off_sleep(sd_bus* bus) {
    sd_bus_message* reply = nullptr;
    // Outside a local login, only "idle" may be inhibited.
    for (const char* what : {"idle:sleep", "idle"}) {
        if (bus != nullptr && reply == nullptr) {
            sd_bus_call_method(bus, "org.freedesktop.login1", "/org/freedesktop/login1",
                               "org.freedesktop.login1.Manager", "Inhibit", nullptr, &reply, "ssss", what,
                               inhibitor_name, inhibitor_reason, "block");
        }
    }
    return {reply, sd_bus_message_unref};
}

void stay_awake_until(const std::stop_token& stop) {
    const Bus desktop = keep_screen_on();
    const Bus system = connect_to_bus(sd_bus_open_system);
    const BusReply hold = hold_off_sleep(system.get());
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
}

}  // namespace

struct StayAwake::Requests {
    std::jthread thread{stay_awake_until};
};

StayAwake::StayAwake() : requests_(std::make_unique<Requests>()) {}
StayAwake::~StayAwake() = default;

}  // namespace molus
