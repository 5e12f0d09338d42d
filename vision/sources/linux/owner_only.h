#pragma once

#include <filesystem>

namespace molus {

/// For a file of pictures that has just been opened for writing, since a card may lie under the camera. It leaves a
/// device or a pipe alone, and never throws: a memory stick may have no modes.
inline void keep_to_owner(const std::filesystem::path& file) {
    using std::filesystem::perms;
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
        std::filesystem::permissions(file, perms::owner_read | perms::owner_write, ignored);
    }
}

}  // namespace molus
