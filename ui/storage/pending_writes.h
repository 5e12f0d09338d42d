#pragma once

#include <map>
#include <memory>

#include "ui/storage/disk.h"

namespace molus {

/// Saves and loads whole files. A file that can't be written is held in memory, is loaded from there, and is written
/// once the disk recovers. Any thread may call it, but only one may call `catch_up`.
class PendingWrites {
public:
    explicit PendingWrites(std::shared_ptr<StorageWarnings> warnings) : warnings_(std::move(warnings)) {}
    PendingWrites(const PendingWrites&) = delete;
    ~PendingWrites();

    Saved save(const std::filesystem::path& path, const std::string& bytes, const Parse& parse);
    /// Nothing if the file is missing or can't be used.
    template <typename Value>
    [[nodiscard]] std::optional<Value> load(const std::filesystem::path& path, Value (*parse)(std::string_view)) {
        std::optional<Value> value;
        read(path, [&](std::string_view bytes) { value = parse(bytes); });
        return value;
    }
    [[nodiscard]] bool exists(const std::filesystem::path& path) const;
    /// As `paths_in`, with the files that are pending.
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const;
    bool remove(const std::filesystem::path& path);

    /// For a file that is written in another way. `retry` returns true once it is whole on the disk.
    void add(const std::filesystem::path& path, std::function<bool()> retry, std::optional<std::string> bytes = {});
    /// Discards the pending writes at this path or under it.
    void drop(const std::filesystem::path& path);

    [[nodiscard]] bool is_behind() const;
    /// Retries each pending write. True once, when the last has been written.
    bool catch_up();

private:
    struct Write {
        std::function<bool()> retry;
        std::optional<std::string> bytes;
    };

    void read(const std::filesystem::path& path, const Parse& parse);
    [[nodiscard]] std::shared_ptr<const Write> find(const std::filesystem::path& path) const;

    std::shared_ptr<StorageWarnings> warnings_;
    /// Never held while writing: in a browser, a write waits for the window's thread.
    mutable std::mutex mutex_;
    std::map<std::filesystem::path, std::shared_ptr<const Write>> writes_;
    bool is_behind_ = false;
};

}  // namespace molus
