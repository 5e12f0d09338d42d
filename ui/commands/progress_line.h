#pragma once

#include <chrono>
#include <string>

#include "ui/platform/terminal.h"

namespace molus {

/// One line on standard error that is written over, if that is a terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { clear(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Whether it is time for `show`.
    [[nodiscard]] bool is_due() const;
    void show(const std::string& text);
    /// Call it before printing anything else.
    void clear();

private:
    bool on_terminal_ = errors_go_to_terminal();
    bool shown_ = false;
    std::chrono::steady_clock::time_point due_;
};

}  // namespace molus
