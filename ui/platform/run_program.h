#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace molus {

/// Runs a program from the PATH, with no shell, and gives its standard output. Nothing if it is missing, fails or
/// takes longer than `limit`.
[[nodiscard]] std::optional<std::string> output_of_program(std::vector<std::string> arguments, std::string_view input,
                                                           std::chrono::milliseconds limit);

}  // namespace molus
