#include "ui/commands/progress_line.h"

#include <cstdio>

namespace molus {
namespace {

constexpr const char* wipe_line = "\r\033[K";

}  // namespace

bool ProgressLine::is_due() const {
    return on_terminal_ && (!shown_ || std::chrono::steady_clock::now() >= due_);
}

void ProgressLine::show(const std::string& text) {
    std::fputs((wipe_line + text).c_str(), stderr);
    shown_ = true;
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
}

void ProgressLine::clear() {
    if (shown_) {
        std::fputs(wipe_line, stderr);
        shown_ = false;
    }
}

}  // namespace molus
