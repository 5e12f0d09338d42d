#include "ui/window/toolkit/shell.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>

#include <cstdlib>
#include <mutex>

#include "engine/base/input_error.h"
#include "ui/window/toolkit/box.h"
#include "ui/window/toolkit/imgui_version.h"

namespace molus {
namespace {

std::mutex wake_mutex;
bool can_wake = false;

void allow_waking(bool allowed) {
    const std::scoped_lock lock(wake_mutex);
    can_wake = allowed;
}

std::string glfw_error() {
    const char* text = nullptr;
    glfwGetError(&text);
    return text != nullptr ? text : "unknown cause";
}

bool start_glfw() {
#ifdef GLFW_PLATFORM_X11
    // By default GLFW tries Wayland first, whose library then prints an error.
    if (std::getenv("WAYLAND_DISPLAY") == nullptr) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
    return glfwInit() == GLFW_TRUE;
}

bool is_on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// The scale at which the design size fills the monitor's work area, in screen units; 0 if unknown.
float room_on_screen() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) {
        return 0;
    }
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    // On Wayland the work area comes in pixels, but a window is measured in scaled units.
    float pixels_per_unit = 1;
    if (is_on_wayland()) {
        glfwGetMonitorContentScale(monitor, &pixels_per_unit, nullptr);
    }
    return std::min(width / design_width, height / design_height) / std::max(1.F, pixels_per_unit);
}

GLFWwindow* create_window(int width, int height) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "molus");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "molus");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "molus");
#endif
    if (width <= 0 || height <= 0) {
        const float room = room_on_screen();
        // Fill a small screen, except on Wayland, which doesn't report the space that panels take.
        const float scale = room > 0 ? std::max(room * 0.85F, is_on_wayland() ? 0 : std::min(room, 1.F)) : 1;
        width = static_cast<int>(design_width * scale);
        height = static_cast<int>(design_height * scale);
    }
    return glfwCreateWindow(width, height, "Molus", nullptr, nullptr);
}

/// GLFW numbers keys by their place on an American keyboard; a shortcut should follow the letter printed on the key.
int printed_key(int key, int scancode) {
    const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, scancode);
    if (name != nullptr && name[0] >= 'a' && name[0] <= 'z' && name[1] == 0) {
        return name[0] - 'a' + 'A';
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        return key - GLFW_KEY_KP_0 + '0';
    }
    return key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key;
}

Shell& shell_of(GLFWwindow* window) {
    return *static_cast<Shell*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Shell::Shell(int width, int height) {
    if (!start_glfw()) {
        throw InputError(translated("cannot open a window: {}", glfw_error()));
    }
    window_ = create_window(width, height);
    if (window_ == nullptr) {
        const std::string cause = glfw_error();
        glfwTerminate();
        throw InputError(translated("cannot open a window with OpenGL 3: {}", cause));
    }
    glfwSetWindowSizeLimits(window_, 320, 270, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    start_imgui("#version 130");
    use_glfw_clipboard();
    listen();
    allow_waking(true);
}

Shell::~Shell() {
    allow_waking(false);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

std::optional<std::string> Shell::why_unavailable() {
    if (!start_glfw()) {
        return glfw_error();
    }
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    std::optional<std::string> reason;
    if (create_window(1, 1) == nullptr) {
        reason = glfw_error();
    }
    glfwTerminate();
    return reason;
}

void Shell::wake() {
    const std::scoped_lock lock(wake_mutex);
    if (can_wake) {
        glfwPostEmptyEvent();
    }
}

void Shell::listen() {
    using Kind = Input::Kind;
    glfwSetWindowUserPointer(window_, this);
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        shell_of(window).give({.kind = Kind::pointer, .point = ImVec2(x, y)});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            shell_of(window).give({.kind = Kind::button, .down = action == GLFW_PRESS});
        } else if (button == GLFW_MOUSE_BUTTON_4 && action == GLFW_PRESS) {
            shell_of(window).give({.kind = Kind::back});
        }
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        shell_of(window).give({.kind = Kind::wheel, .point = ImVec2(x, y)});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        shell_of(window).give({.kind = Kind::key,
                               .code = printed_key(key, scancode),
                               .down = action != GLFW_RELEASE,
                               .repeated = action == GLFW_REPEAT,
                               .shift = (modifiers & GLFW_MOD_SHIFT) != 0,
                               .control = (modifiers & GLFW_MOD_CONTROL) != 0});
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned letter) {
        shell_of(window).give({.kind = Kind::letter, .code = static_cast<int>(letter)});
    });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
        if (focused == GLFW_FALSE) {
            shell_of(window).give({.kind = Kind::focus_lost});
        }
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        for (int index = 0; index < count; ++index) {
            shell_of(window).give({.kind = Kind::drop, .dropped = paths[index]});
        }
    });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { shell_of(window).forget_shown(); });
}

void Shell::sleep(std::chrono::duration<double> at_most) {
    if (inputs_.empty()) {
        glfwWaitEventsTimeout(at_most.count());
    }
}

Shell::Screen Shell::screen() const {
    Screen screen;
    int width = 0;
    glfwGetFramebufferSize(window_, &screen.pixels.width, &screen.pixels.height);
    glfwGetWindowSize(window_, &width, nullptr);
    screen.pixels_per_unit = static_cast<float>(screen.pixels.width) / std::max(1, width);
    // The wide layout can't be read at under half its size.
    screen.compact = std::getenv("MOLUS_COMPACT") != nullptr || screen.pixels.width < design_width / 2 ||
                     screen.pixels.height < design_height / 2;
    return screen;
}

void Shell::show_drawn() {
    glfwSwapBuffers(window_);
}

void Shell::close() {
    glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

bool Shell::is_closing() const {
    return glfwWindowShouldClose(window_) == GLFW_TRUE;
}

bool Shell::is_full_screen() const {
    return glfwGetWindowMonitor(window_) != nullptr;
}

void Shell::set_full_screen(bool full) {
    if (full == is_full_screen()) {
        return;
    }
    auto& [x, y, width, height] = windowed_;
    if (!full) {
        glfwSetWindowMonitor(window_, nullptr, x, y, width, height, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window_, &x, &y);
    glfwGetWindowSize(window_, &width, &height);
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    GLFWmonitor* chosen = glfwGetPrimaryMonitor();
    for (int index = 0; index < count; ++index) {
        int left = 0;
        int top = 0;
        glfwGetMonitorPos(monitors[index], &left, &top);
        const GLFWvidmode* mode = glfwGetVideoMode(monitors[index]);
        if (mode != nullptr &&
            cv::Rect(left, top, mode->width, mode->height).contains(cv::Point(x + width / 2, y + height / 2))) {
            chosen = monitors[index];
        }
    }
    if (const GLFWvidmode* mode = chosen != nullptr ? glfwGetVideoMode(chosen) : nullptr) {
        glfwSetWindowMonitor(window_, chosen, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

}  // namespace molus
