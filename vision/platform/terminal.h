#pragma once

namespace molus {

/// Whether standard error is a terminal, on which a line can be written over.
[[nodiscard]] bool errors_go_to_terminal();

/// From now on, Ctrl-C and a request to terminate only make `interrupted` true. A second one ends the program.
void catch_interrupts();
[[nodiscard]] bool interrupted();

/// While one exists, whatever any thread writes to standard error is dropped.
class MutedErrors {
public:
    MutedErrors();
    ~MutedErrors();
    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;

private:
    int saved_ = -1;
};

}  // namespace molus
