#pragma once

namespace molus {

/// Whether standard error is a terminal, on which a line can be written over.
[[nodiscard]] bool errors_go_to_terminal();

/// From now on, Ctrl-C and a request to terminate only make `interrupted` true. A second one ends the program.
void catch_interrupts();
[[nodiscard]] bool interrupted();

}  // namespace molus
