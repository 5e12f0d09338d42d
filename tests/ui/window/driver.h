#pragma once

#include <functional>
#include <map>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace molus {

/// The real program on a display of its own, with an empty home folder, worked with a real pointer and keyboard.
/// Controls are found by name in the program's control map. Whatever does not happen in time throws.
class Driver {
public:
    explicit Driver(cv::Size screen = {640, 360});
    ~Driver();

    [[nodiscard]] const Scratch& home() const { return home_; }
    /// Ends any earlier run, as a crash would.
    void launch(std::vector<std::string> arguments, const std::vector<std::string>& environment = {});
    /// Runs another of the program's commands to its end, and gives what it printed.
    std::string run(const std::vector<std::string>& arguments);
    int exit_status();

    /// These return once the window and the session have dealt with the input.
    void click(const std::string& control);
    void click_all(const std::vector<std::string>& controls);
    /// From the middle of the first control to that of the last.
    void drag(const std::vector<std::string>& controls);
    /// Keeps the pointer down on the control until something is shown.
    void hold_until(const std::string& control, const std::string& shown);
    /// Says yes to a confirmation, or unlocks the keys.
    void agree() { press("7 2 5"); }
    void resize(cv::Size size);
    /// As `resize`, for a size that can be drawn. It returns once that is done.
    void show_at(cv::Size size);
    [[nodiscard]] cv::Size size() const { return screen_; }
    /// Turns the wheel until the control, if it is in a list, has its middle in view. Gives its place.
    cv::Rect scroll_to(const std::string& control);
    /// Any commands of xdotool's, which hold this many presses.
    void send(const std::vector<std::string>& xdotool_arguments, int presses);
    /// Keys by their X names, parted by spaces.
    void press(const std::string& keys);
    void type(const std::string& text);
    /// A layout by its X name, such as "pl".
    void use_keyboard(const std::string& layout);
    void hold(const std::string& key);
    void release(const std::string& key);
    /// Presses Tab until the control has the focus.
    void tab_to(const std::string& control);

    [[nodiscard]] bool shows(const std::string& name);
    /// Waits for an announcement, and gives its text.
    std::string read(const std::string& name);
    /// Waits for a control, and gives its place on the screen.
    cv::Rect place_of(const std::string& control);
    /// Each one that can be pressed now, with its place.
    std::map<std::string, cv::Rect> controls();
    /// Its text when the screen was last looked at; empty if it was not there.
    std::string last_read(const std::string& name) { return map_[name]; }
    void wait_until(const std::string& what, const std::function<bool()>& holds);
    /// The screen's pixels, once they have stopped changing.
    std::string pixels();
    /// The same, without moving the pointer aside or touching a key.
    std::string pixels_now();
    /// The same again, as a BGR picture.
    cv::Mat picture();

private:
    void refresh_map();
    [[nodiscard]] std::vector<std::string> in_environment(const std::string& program,
                                                          const std::vector<std::string>& arguments) const;

    cv::Size screen_;
    cv::Size display_size_;  ///< It has room for a phone too, upright and on its side.
    Scratch home_;
    std::string display_;
    Process server_;
    std::unique_ptr<Process> program_;
    std::map<std::string, std::string> map_;
};

}  // namespace molus
