#pragma once

#include "ui/storage/pending_writes.h"

namespace molus {

/// Where a set-up is kept until its game begins. Each running copy locks one of its own.
class SetUpFile {
public:
    /// One that no running copy has; with `left_over`, only if it holds a set-up.
    [[nodiscard]] static std::optional<SetUpFile> claim(const std::filesystem::path& folder, bool left_over,
                                                        const std::shared_ptr<PendingWrites>& pending);

    void read(const Parse& parse) const { pending_->read(path_, parse); }
    void save(const std::string& bytes, const Parse& parse) const { pending_->save(path_, bytes, parse); }
    void remove() const { pending_->remove(path_); }

private:
    SetUpFile(std::filesystem::path path, std::optional<LockedFile> lock, std::shared_ptr<PendingWrites> pending)
        : path_(std::move(path)), lock_(std::move(lock)), pending_(std::move(pending)) {}

    std::filesystem::path path_;
    std::optional<LockedFile> lock_;  ///< Nothing if the disk took none.
    std::shared_ptr<PendingWrites> pending_;
};

}  // namespace molus
