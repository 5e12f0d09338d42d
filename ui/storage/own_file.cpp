#include "ui/storage/own_file.h"

namespace molus {

std::optional<OwnFile> OwnFile::claim(const std::function<std::filesystem::path(int)>& path_of, const Wanted& wanted,
                                      const std::shared_ptr<PendingWrites>& pending) {
    constexpr int most_copies = 16;
    for (int number = 1; number <= most_copies; ++number) {
        const std::filesystem::path path = path_of(number);
        if (!wanted(path)) {
            continue;
        }
        try {
            if (std::optional<LockedFile> lock =
                    try_lock_file(std::filesystem::path(path).replace_extension(".lock"))) {
                return OwnFile(path, std::move(lock), pending);
            }
        } catch (const std::system_error&) {
            return OwnFile(path, std::nullopt, pending);  // The next save gives the warning.
        }
    }
    return std::nullopt;
}

}  // namespace molus
