#pragma once

#include <functional>
#include <optional>

#include "ui/platform/durable_file.h"
#include "ui/storage/warning.h"

namespace molus {

// Work on stored files, with each failure turned into a warning.

/// False if `write` threw std::system_error.
bool try_writing(const std::filesystem::path& path, StorageWarnings& warnings, const std::function<void()>& write);
/// Nothing if the file is missing or can't be read.
[[nodiscard]] std::optional<std::string> try_reading(const std::filesystem::path& path, std::size_t most_bytes,
                                                     StorageWarnings& warnings);
[[nodiscard]] bool is_on_disk(const std::filesystem::path& path);
/// Sorted; nothing if the folder is missing.
[[nodiscard]] std::vector<std::filesystem::path> paths_in(const std::filesystem::path& folder);
/// A free name beside a damaged file, to keep it under.
[[nodiscard]] std::filesystem::path aside_path(const std::filesystem::path& path);
/// Whether an id names something inside its folder.
[[nodiscard]] bool is_plain_name(std::string_view id);

/// Throws InputError if the bytes can't be used.
using Parse = std::function<void(std::string_view)>;

/// Parses the file if it is there, and puts it aside if it is damaged. False if something is still there that must
/// not be replaced.
bool load_file(const std::filesystem::path& path, const Parse& parse, StorageWarnings& warnings);

enum class Saved : std::uint8_t {
    yes,
    not_yet,  ///< The write failed, and may be retried.
    refused,  ///< What is there must be left alone, or the bytes could not be loaded again.
};
Saved save_file(const std::filesystem::path& path, std::string_view bytes, const Parse& parse,
                StorageWarnings& warnings);

/// Locks a lock file, and creates it if it is missing. Nothing if another holds the lock. Throws
/// std::system_error.
[[nodiscard]] std::optional<LockedFile> try_lock_file(const std::filesystem::path& path);

}  // namespace molus
