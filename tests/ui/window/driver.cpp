#include "driver.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include <sstream>
#include <thread>
#include <utility>

namespace molus {

Child::Child(std::vector<std::string> call, const std::vector<std::string>& settings,
             const std::filesystem::path& log) {
    call.insert(call.begin(), settings.begin(), settings.end());
    call.insert(call.begin(), "env");
    std::vector<char*> words;
    words.reserve(call.size() + 1);
    for (std::string& word : call) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (log.string() + ".errors").c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    const int error = posix_spawnp(&id_, words[0], &files, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::runtime_error("can't start a process");
    }
}

Child::~Child() {
    if (is_running()) {
        kill(id_, SIGTERM);
        wait();
    }
}

bool Child::is_running() {
    if (id_ != 0 && waitpid(id_, &status_, WNOHANG) == id_) {
        id_ = 0;
    }
    return id_ != 0;
}

int Child::wait() {
    if (id_ != 0) {
        waitpid(id_, &status_, 0);
        id_ = 0;
    }
    return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
}

std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    return contents.str();
}

Driver::Driver() {
    std::string folder = std::filesystem::temp_directory_path() / "molus-window-XXXXXX";
    home_ = mkdtemp(folder.data());
    server_ =
        std::make_unique<Child>(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24",
                                                         "-fbdir", home_, "-nolisten", "tcp", "-noreset", "-nocursor"},
                                std::vector<std::string>{}, home_ / "display");
    wait_until("Xvfb to start",
               [&] { return contents_of(home_ / "display").ends_with('\n') || !server_->is_running(); });
    if (!server_->is_running()) {
        throw std::runtime_error("Xvfb did not start: " + contents_of(home_ / "display.errors"));
    }
    display_ = ":" + std::to_string(std::stoi(contents_of(home_ / "display")));
}

Driver::~Driver() {
    program_.reset();
    server_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(home_, ignored);
}

std::vector<std::string> Driver::environment() const {
    const std::string home = home_;
    return {"DISPLAY=" + display_,
            "WAYLAND_DISPLAY=",
            "HOME=" + home,
            "XDG_CONFIG_HOME=" + home + "/.config",
            "XDG_DATA_HOME=" + home + "/.data",
            "MOLUS_CONTROL_MAP=" + home + "/map",
            "LANGUAGE=en",
            "DBUS_SESSION_BUS_ADDRESS=disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
            "ALSOFT_DRIVERS=null",
            "LP_NUM_THREADS=0"};
}

void Driver::launch(std::vector<std::string> arguments) {
    program_.reset();
    std::filesystem::remove(home_ / "map");
    arguments.insert(arguments.begin(), MOLUS_PROGRAM);
    arguments.insert(arguments.end(), {"--size", "640x360"});
    program_ = std::make_unique<Child>(arguments, environment(), home_ / "log");
    read("presses");
    send({"mousemove", "1", "1"}, 0);
}

std::string Driver::run(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), MOLUS_PROGRAM);
    Child(arguments, environment(), home_ / "output").wait();
    return contents_of(home_ / "output");
}

int Driver::exit_status() {
    return program_->wait();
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
            throw std::runtime_error("waited in vain for " + what + "\n" + contents_of(home_ / "log.errors") +
                                     contents_of(home_ / "map"));
        }
        std::this_thread::sleep_for(15ms);
    }
}

std::string Driver::read(const std::string& name) {
    wait_until(name, [&] { return shows(name); });
    return map_[name];
}

void Driver::send(std::vector<std::string> xdotool_arguments, int presses) {
    const int wanted = std::stoi(read("presses")) + presses;
    xdotool_arguments.insert(xdotool_arguments.begin(), "xdotool");
    if (Child(xdotool_arguments, environment(), home_ / "xdotool").wait() != 0) {
        throw std::runtime_error("xdotool failed: " + contents_of(home_ / "xdotool.errors"));
    }
    wait_until("the input to be dealt with",
               [&] { return std::stoi(read("presses")) >= wanted && !map_.contains("waiting"); });
}

void Driver::click(const std::string& control) {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    std::istringstream(read(control)) >> x >> y >> width >> height;
    send({"mousemove", std::to_string(x + width / 2), std::to_string(y + height / 2), "mousedown", "1", "mouseup", "1"},
         1);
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
    send({"type", "--delay", "0", "--", text}, static_cast<int>(text.size()));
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
    constexpr std::size_t screen_bytes = 640 * 360 * 4;
    std::string seen;
    wait_until("the screen to settle", [&] {
        const std::string dump = contents_of(home_ / "Xvfb_screen0");
        return std::exchange(seen, dump.substr(dump.size() - screen_bytes)) == seen;
    });
    return seen;
}

}  // namespace molus
