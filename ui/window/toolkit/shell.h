#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <opencv2/core/types.hpp>
#include <optional>
#include <string>

#include "ui/window/toolkit/input.h"

struct GLFWwindow;

namespace molus {

/// The system's window, with ImGui in it. It sleeps until there is input or somebody wakes it.
/// What differs between systems is in linux/ and web/.
class Shell {
public:
    /// With a size of zero, the size is chosen from the monitor's. Throws InputError.
    Shell(int width, int height);
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    [[nodiscard]] static std::optional<std::string> why_unavailable();
    /// From any thread, at any time.
    static void wake();

    /// Queues an input. A pointer position is in screen units.
    void give(Input input);
    /// The next `draw` paints, even if nothing has changed.
    void forget_shown() { shown_hash_ = 0; }
    void sleep(std::chrono::duration<double> at_most);
    /// Calls `lay_out` for each queued input, and presents the last frame if it differs from the one on the screen.
    void draw(const std::function<void(const Input&)>& lay_out);

    void close();
    [[nodiscard]] bool is_closing() const;
    [[nodiscard]] bool is_full_screen() const;
    void set_full_screen(bool full);
    [[nodiscard]] float screen_units_per_unit() const { return screen_units_per_unit_; }

private:
    struct Screen {
        cv::Size pixels;
        float pixels_per_unit = 1;  ///< Pixels per screen unit.
        bool compact = false;
    };

    static void start_imgui(const char* shader_version);
    void listen();
    [[nodiscard]] Screen screen() const;
    void show_drawn();
    /// False while the window is too small to show anything.
    bool fit_to_size();
    void run_frame(const Input& input, const std::function<void(const Input&)>& lay_out);
    void present();

    GLFWwindow* window_ = nullptr;
    std::deque<Input> inputs_;
    float screen_units_per_unit_ = 1;
    float font_scale_ = 0;
    double last_frame_seconds_ = 0;
    std::size_t shown_hash_ = 0;
    struct {
        int x = 0, y = 0, width = 0, height = 0;
    } windowed_;
};

}  // namespace molus
