#include "ui/platform/terminal.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace molus {
namespace {

std::atomic<bool> interrupt_seen = false;

}  // namespace

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void catch_interrupts() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupt_seen = true; };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

bool interrupted() {
    return interrupt_seen;
}

}  // namespace molus
