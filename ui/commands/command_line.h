#pragma once

namespace molus {

inline constexpr int exit_bad_input = 1;
inline constexpr int exit_wrong_call = 2;

/// Runs the command that the arguments name, and returns the exit status. Throws InputError.
int run_command_line(int argc, char** argv);

}  // namespace molus
