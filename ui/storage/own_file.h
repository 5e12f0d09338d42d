#pragma once

#include "ui/storage/pending_writes.h"

namespace molus {

/// One of a numbered series of files, of which each running copy locks one for itself.
class OwnFile {
public:
    using Wanted = std::function<bool(const std::filesystem::path&)>;

    /// The first file that is wanted and not locked. Its lock file has the same name, with the extension ".lock".
    [[nodiscard]] static std::optional<OwnFile> claim(const std::function<std::filesystem::path(int)>& path_of,
                                                      const Wanted& wanted,
                                                      const std::shared_ptr<PendingWrites>& pending);

    template <typename Value>
    [[nodiscard]] std::optional<Value> load(Value (*parse)(std::string_view)) const {
        return pending_->load(path_, parse);
    }
    void save(const std::string& bytes, const Parse& parse) const { pending_->save(path_, bytes, parse); }
    void remove() const { pending_->remove(path_); }

private:
    OwnFile(std::filesystem::path path, std::optional<LockedFile> lock, std::shared_ptr<PendingWrites> pending)
        : path_(std::move(path)), lock_(std::move(lock)), pending_(std::move(pending)) {}

    std::filesystem::path path_;
    std::optional<LockedFile> lock_;  ///< Nothing if the lock file could not be made.
    std::shared_ptr<PendingWrites> pending_;
};

}  // namespace molus
