#pragma once

#include <optional>
#include <string_view>

namespace molus {

struct PageFile {
    const char* type;
    std::string_view content;
};

/// One of the files of page/, which are compiled in.
[[nodiscard]] std::optional<PageFile> page_file(std::string_view path);

}  // namespace molus
