#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/rigs/fake_cameras.h"
#include "tests/support/process.h"
#include "ui/platform/demo_files.h"

namespace molus {

/// Runs the real program, in English, with no display, sound, bus or saved files, and with only faked cameras.
class TheProgram : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    [[nodiscard]] Words command(const Words& arguments) const {
        const char* sanitizer = std::getenv("ASAN_OPTIONS");
        Words words{"env",
                    "--unset=DISPLAY",
                    "--unset=WAYLAND_DISPLAY",
                    "--chdir=" + home_ / "",
                    "LANGUAGE=en",
                    "ALSOFT_DRIVERS=null",
                    "XDG_CONFIG_HOME=" + home_ / "config",
                    "XDG_DATA_HOME=" + home_ / "data",
                    "DBUS_SESSION_BUS_ADDRESS=unix:path=" + home_ / "no-bus",
                    "DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + home_ / "no-bus",
                    std::string("ASAN_OPTIONS=verify_asan_link_order=0:") + (sanitizer != nullptr ? sanitizer : ""),
                    std::string("LD_PRELOAD=") + MOLUS_FAKE_V4L2,
                    MOLUS_PROGRAM};
        words.insert(words.end(), arguments.begin(), arguments.end());
        return words;
    }

    Process::Result run(const Words& arguments) const { return Process(command(arguments)).wait(); }

    void expect_refusal(const Words& arguments, int status, const std::string& cause) const {
        const Process::Result result = run(arguments);
        SCOPED_TRACE(testing::PrintToString(arguments));
        EXPECT_EQ(result.status, status);
        EXPECT_EQ(result.output, "");
        EXPECT_EQ(std::ranges::count(result.errors, '\n'), 1) << result.errors;
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, result.errors);
    }

    static std::vector<nlohmann::json> events_in(const std::string& output) {
        std::vector<nlohmann::json> events;
        std::istringstream lines(output);
        for (std::string line; std::getline(lines, line);) {
            events.push_back(nlohmann::json::parse(line));
        }
        return events;
    }

    std::string game_with(const std::string& moves) const {
        return home_.write("gra żółta.json", R"({"players": [
            {"name": "Ala", "cards": [{"shape": ["XXX"], "colours": ["red", "blue"]}]},
            {"name": "Ola", "cards": [{"shape": ["XXX", "X.X"], "colours": ["green", "yellow"]}]}],
            "moves": [)" + moves + "]}");
    }

    Scratch home_;
    FakeCameras cameras_;
};

}  // namespace molus
