#pragma once

#include <filesystem>

namespace molus {

/// Makes a new picture or video file private to its owner, since it may show a hidden card. It leaves a device or a
/// pipe alone, and never throws: a memory stick may not support permissions.
inline void keep_to_owner(const std::filesystem::path& file) {
    using std::filesystem::perms;
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
        std::filesystem::permissions(file, perms::owner_read | perms::owner_write, ignored);
    }
}

}  // namespace molus
