#pragma once

#include <filesystem>

namespace molus {

struct DemoFiles {
    std::filesystem::path video;
    std::filesystem::path game;
};

/// Looks in share/molus/demo, beside the program or up to two folders above it. Throws InputError.
[[nodiscard]] DemoFiles find_demo();

}  // namespace molus
