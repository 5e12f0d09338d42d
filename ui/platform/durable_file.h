#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace molus {

// Unless it says otherwise, everything here throws std::system_error.

enum class Readers : std::uint8_t { owner, anybody };
/// Whether to wait until the bytes would outlast a power cut.
enum class Durability : std::uint8_t { synced, cached };

/// Makes any that are missing, for their owner only.
void make_private_folders(const std::filesystem::path& folder);

/// Other programs see the old content or the new, never a part.
void replace_file(const std::filesystem::path& path, std::string_view bytes, Readers readers,
                  Durability durability = Durability::synced);

/// A file for its owner only, locked until this object or its process ends.
class LockedFile {
public:
    /// The file must not exist yet.
    [[nodiscard]] static LockedFile create(const std::filesystem::path& path);
    /// Nothing if another holds the lock. On a read-only disk the file opens, and writing to it fails.
    [[nodiscard]] static std::optional<LockedFile> try_open(const std::filesystem::path& path);

    LockedFile(LockedFile&& other) noexcept;
    LockedFile& operator=(LockedFile&& other) noexcept;
    ~LockedFile();

    /// Puts the bytes in place of everything from `offset` on, and syncs them.
    void write_from(std::size_t offset, std::string_view bytes) const;

private:
    LockedFile(int descriptor, int write_error) : descriptor_(descriptor), write_error_(write_error) {}

    int descriptor_;
    int write_error_;  ///< Why it could only be opened for reading, or 0.
};

}  // namespace molus
