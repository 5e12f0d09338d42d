#include "driver.h"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <opencv2/imgproc.hpp>
#include <sstream>
#include <thread>
#include <utility>

namespace molus {

namespace {

std::string size_text(cv::Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

}  // namespace

Driver::Driver(cv::Size screen)
    : screen_(screen),
      display_size_(std::max(screen.width, 640), std::max(screen.height, 560)),
      server_({"Xvfb", "-displayfd", "1", "-screen", "0", size_text(display_size_) + "x24", "-fbdir", home_ / "",
               "-nolisten", "tcp", "-noreset", "-nocursor"}) {
    wait_until("Xvfb to start", [&] { return server_.output_so_far().ends_with('\n') || !server_.is_running(); });
    if (!server_.is_running()) {
        throw std::runtime_error("Xvfb did not start: " + server_.wait().errors);
    }
    display_ = ":" + std::to_string(std::stoi(server_.output_so_far()));
}

Driver::~Driver() {
    program_.reset();
    server_.signal(SIGTERM);
    server_.wait();
}

std::vector<std::string> Driver::in_environment(const std::string& program,
                                                const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"env",
                                     "DISPLAY=" + display_,
                                     "WAYLAND_DISPLAY=",
                                     "HOME=" + home_ / "",
                                     "XDG_CONFIG_HOME=" + home_ / ".config",
                                     "XDG_DATA_HOME=" + home_ / ".data",
                                     "MOLUS_CONTROL_MAP=" + home_ / "map",
                                     "LANGUAGE=en",
                                     "LC_ALL=C.UTF-8",
                                     "DBUS_SESSION_BUS_ADDRESS=disabled:",
                                     "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
                                     "ALSOFT_DRIVERS=none",
                                     "LP_NUM_THREADS=0",
                                     program};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

void Driver::launch(std::vector<std::string> arguments, const std::vector<std::string>& environment) {
    program_.reset();
    std::filesystem::remove(home_ / "map");
    if (std::ranges::count(arguments, "--size") == 0) {
        arguments.insert(arguments.end(), {"--size", size_text(screen_)});
    }
    arguments.insert(arguments.begin(), MOLUS_PROGRAM);
    arguments.insert(arguments.begin(), environment.begin(), environment.end());
    program_ = std::make_unique<Process>(in_environment("env", arguments));
    send({"mousemove", "1", "1"}, 0);
}

std::string Driver::run(const std::vector<std::string>& arguments) {
    return Process(in_environment(MOLUS_PROGRAM, arguments)).wait().output;
}

int Driver::exit_status() {
    return program_->wait().status;
}

void Driver::refresh_map() {
    map_.clear();
    std::ifstream file(home_ / "map");
    for (std::string name, rest; std::getline(file, name, '\t') && std::getline(file, rest);) {
        map_[name] = rest;
    }
}

bool Driver::shows(const std::string& name) {
    refresh_map();
    return map_.contains(name);
}

void Driver::wait_until(const std::string& what, const std::function<bool()>& holds) {
    using namespace std::chrono_literals;
    const auto limit = std::chrono::steady_clock::now() + 200s;
    for (bool alive = true; !holds(); alive = !program_ || program_->is_running()) {
        if (!alive || std::chrono::steady_clock::now() > limit) {
            throw std::runtime_error("waited in vain for " + what + "\n" + bytes_of(home_ / "map") +
                                     (alive ? "" : program_->wait().errors));
        }
        std::this_thread::sleep_for(15ms);
    }
}

std::string Driver::read(const std::string& name) {
    wait_until(name, [&] { return shows(name); });
    return map_[name];
}

void Driver::send(const std::vector<std::string>& xdotool_arguments, int presses) {
    const int wanted = std::stoi(read("presses")) + presses;
    if (const Process::Result result = Process(in_environment("xdotool", xdotool_arguments)).wait();
        result.status != 0) {
        throw std::runtime_error("xdotool failed: " + result.errors);
    }
    wait_until("the input to be dealt with",
               [&] { return std::stoi(read("presses")) >= wanted && !map_.contains("waiting"); });
}

cv::Rect Driver::place_of(const std::string& control) {
    cv::Rect place;
    std::istringstream(read(control)) >> place.x >> place.y >> place.width >> place.height;
    return place;
}

std::map<std::string, cv::Rect> Driver::controls() {
    refresh_map();
    std::map<std::string, cv::Rect> places;
    for (const auto& [name, rest] : map_) {
        if (cv::Rect place; std::ranges::count(rest, '\t') == 3 &&
                            std::istringstream(rest) >> place.x >> place.y >> place.width >> place.height) {
            places[name] = place;
        }
    }
    return places;
}

cv::Rect Driver::scroll_to(const std::string& control) {
    for (int notches = 0; notches < 100; ++notches) {
        const cv::Rect place = place_of(control);
        const cv::Rect list = map_.contains("listed:" + control) ? place_of("list") : place;
        const int middle = place.y + place.height / 2;
        if (middle >= list.y && middle < list.br().y) {
            return place;
        }
        send({"mousemove", std::to_string(list.x), std::to_string(list.y + list.height / 2), "click",
              middle < list.y ? "4" : "5", "key", "Pause"},
             1);
    }
    throw std::runtime_error(control + " can't be scrolled to");
}

void Driver::click(const std::string& control) {
    drag({control});
}

void Driver::drag(const std::vector<std::string>& controls) {
    std::vector<std::string> commands;
    for (const std::string& control : controls) {
        const cv::Rect place = scroll_to(control);
        commands.insert(commands.end(), {"mousemove", std::to_string(place.x + place.width / 2),
                                         std::to_string(place.y + place.height / 2)});
        if (&control == controls.data()) {
            commands.insert(commands.end(), {"mousedown", "1"});
        }
    }
    commands.insert(commands.end(), {"mouseup", "1"});
    wait_until("the window to take a tap", [&] { return !shows("waiting"); });
    send(commands, 1);
}

void Driver::hold_until(const std::string& control, const std::string& shown) {
    const cv::Rect place = place_of(control);
    wait_until("the window to take a tap", [&] { return !shows("waiting"); });
    send({"mousemove", std::to_string(place.x + place.width / 2), std::to_string(place.y + place.height / 2),
          "mousedown", "1"},
         0);
    read(shown);
    send({"mouseup", "1"}, 1);
}

void Driver::resize(cv::Size size) {
    send({"search", "--name", "^Molus$", "windowsize", "--sync", std::to_string(size.width),
          std::to_string(size.height), "sleep", "0.3"},
         0);  // A size that does not last is never drawn.
}

void Driver::show_at(cv::Size size) {
    const std::string width = std::to_string(size.width);
    const std::string height = std::to_string(size.height);
    send({"search", "--name", "^Molus$", "windowsize", width, height}, 0);
    wait_until("the window's new size", [&] { return read("window") == width + " " + height; });
}

void Driver::click_all(const std::vector<std::string>& controls) {
    for (const std::string& control : controls) {
        click(control);
    }
}

void Driver::press(const std::string& keys) {
    std::istringstream names(keys);
    for (std::string name; names >> name;) {
        send({"key", "--delay", "0", name}, 1);
    }
}

void Driver::type(const std::string& text) {
    // One at a time: GLFW takes two presses of a key within the same millisecond for one.
    const auto starts_a_letter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    for (auto letter = text.begin(); letter != text.end();) {
        const auto next = std::find_if(letter + 1, text.end(), starts_a_letter);
        send({"type", "--delay", "0", "--", std::string(letter, next)}, 1);
        letter = next;
    }
}

void Driver::use_keyboard(const std::string& layout) {
    // The keyboard that xdotool types on takes its layout from the server only once it has been used.
    press("Pause");
    if (const Process::Result result = Process(in_environment("setxkbmap", {layout})).wait(); result.status != 0) {
        throw std::runtime_error("setxkbmap failed: " + result.errors);
    }
}

void Driver::hold(const std::string& key) {
    send({"keydown", key}, 0);
}

void Driver::release(const std::string& key) {
    send({"keyup", key}, 1);
}

void Driver::tab_to(const std::string& control) {
    for (int tabs = 0; read("focus") != control; ++tabs) {
        if (tabs > 40) {
            throw std::runtime_error("Tab never reaches " + control);
        }
        press("Tab");
    }
}

std::string Driver::pixels() {
    send({"mousemove", "1", "1", "key", "Pause"}, 1);
    return pixels_now();
}

std::string Driver::pixels_now() {
    const std::size_t screen_bytes = display_size_.area() * std::size_t{4};
    std::string seen;
    wait_until("the screen to settle", [&] {
        if (shows("moving")) {
            seen.clear();
            return false;
        }
        const std::string dump = bytes_of(home_ / "Xvfb_screen0");
        return std::exchange(seen, dump.substr(dump.size() - screen_bytes)) == seen;
    });
    return seen;
}

cv::Mat Driver::picture() {
    std::string bytes = pixels_now();
    cv::Mat picture;
    cv::Rect window;
    std::istringstream(read("window")) >> window.width >> window.height;
    cv::cvtColor(cv::Mat(display_size_, CV_8UC4, bytes.data())(window & cv::Rect({}, display_size_)), picture,
                 cv::COLOR_BGRA2BGR);
    return picture;
}

}  // namespace molus
