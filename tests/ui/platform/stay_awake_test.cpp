#include "ui/platform/stay_awake.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#include "tests/support/process.h"

namespace molus {
namespace {

void use_bus_at(const std::string& address) {
    setenv("DBUS_SESSION_BUS_ADDRESS", address.c_str(), 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", address.c_str(), 1);
}

/// A bus of its own, with the screen saver and the login manager on it.
class FakeDesktop {
public:
    FakeDesktop() {
        use_bus_at(address_);
        EXPECT_TRUE(comes_true([&] { return !daemon_.output_so_far().empty(); }));
        EXPECT_EQ(pipe2(sleep_hold_.data(), O_NONBLOCK | O_CLOEXEC), 0);
        EXPECT_GE(sd_bus_open_user(&bus_), 0);
        for (const char* name : {"org.freedesktop.ScreenSaver", "org.freedesktop.login1"}) {
            EXPECT_GE(sd_bus_request_name(bus_, name, 0), 0);
        }
        sd_bus_add_filter(bus_, nullptr, answer, this);
    }

    ~FakeDesktop() {
        sd_bus_close_unref(bus_);
        close(sleep_hold_[0]);
    }

    bool screen_is_kept_on() {
        serve();
        return !screen_holder_.empty() &&
               sd_bus_call_method(bus_, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                                  "GetNameOwner", nullptr, nullptr, "s", screen_holder_.c_str()) >= 0;
    }

    bool sleep_is_held_off() {
        serve();
        char byte = 0;
        return held_off_ == "idle:sleep" && read(sleep_hold_[0], &byte, 1) != 0;
    }

private:
    void serve() {
        while (sd_bus_process(bus_, nullptr) > 0) {
        }
    }

    static int answer(sd_bus_message* call, void* self, sd_bus_error* /*error*/) {
        auto& desktop = *static_cast<FakeDesktop*>(self);
        const char* first = nullptr;
        if (sd_bus_message_is_method_call(call, "org.freedesktop.ScreenSaver", "Inhibit") > 0 &&
            sd_bus_message_has_signature(call, "ss") > 0) {
            desktop.screen_holder_ = sd_bus_message_get_sender(call);
            return sd_bus_reply_method_return(call, "u", 1U);
        }
        if (sd_bus_message_is_method_call(call, "org.freedesktop.login1.Manager", "Inhibit") > 0 &&
            sd_bus_message_has_signature(call, "ssss") > 0 && sd_bus_message_read(call, "s", &first) > 0) {
            desktop.held_off_ = first;
            sd_bus_reply_method_return(call, "h", desktop.sleep_hold_[1]);
            close(desktop.sleep_hold_[1]);
            return 1;
        }
        return 0;
    }

    Scratch scratch_;
    std::string address_ = "unix:path=" + scratch_ / "bus";
    std::string settings_ = scratch_.write("bus.conf", "<busconfig><listen>" + address_ + R"(</listen>
        <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
        </busconfig>)");
    Process daemon_{{"dbus-daemon", "--nofork", "--print-address", "--config-file", settings_}};
    sd_bus* bus_ = nullptr;
    std::array<int, 2> sleep_hold_{};
    std::string screen_holder_;
    std::string held_off_;
};

TEST(StayingAwake, KeepsTheScreenOnAndHoldsOffSleepForJustAsLongAsItLasts) {
    FakeDesktop desktop;
    EXPECT_FALSE(desktop.screen_is_kept_on());
    {
        const StayAwake awake;
        EXPECT_TRUE(comes_true([&] { return desktop.screen_is_kept_on() && desktop.sleep_is_held_off(); }));
    }
    EXPECT_TRUE(comes_true([&] { return !desktop.screen_is_kept_on() && !desktop.sleep_is_held_off(); }));
}

TEST(StayingAwake, IsQuietWhereThereIsNoBus) {
    const Scratch scratch;
    use_bus_at("unix:path=" + scratch / "missing");
    testing::internal::CaptureStderr();
    std::make_unique<StayAwake>().reset();
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

}  // namespace
}  // namespace molus
