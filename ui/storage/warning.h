#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <vector>

#include "engine/base/localized_text.h"

namespace molus {

/// Something went wrong with a stored file, and play goes on.
struct StorageWarning {
    enum class Kind : std::uint8_t {
        disk_full,
        cannot_write,
        cannot_read,
        damaged,   ///< `path` is where the file has been kept aside.
        newer,     ///< From a later version; it is left untouched.
        in_use,    ///< Another running copy is playing this game.
        not_utf8,  ///< It is left untouched.
    };

    Kind kind{};
    std::filesystem::path path;
    LocalizedText detail;  ///< It never holds anything of a card.
    bool operator==(const StorageWarning&) const = default;
};

/// Collects warnings from any thread. Each trouble is told once, however often it happens.
class StorageWarnings {
public:
    void add(StorageWarning warning);
    [[nodiscard]] bool has_new();
    [[nodiscard]] std::vector<StorageWarning> take();
    /// Call it once everything is written. Forgets the warnings about failed writes, and gives those that were taken.
    std::vector<StorageWarning> end_failed_writes();

private:
    std::mutex mutex_;
    std::vector<StorageWarning> all_;
    std::size_t taken_ = 0;
};

}  // namespace molus
