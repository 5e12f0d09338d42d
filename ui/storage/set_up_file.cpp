#include "ui/storage/set_up_file.h"

namespace molus {

std::optional<SetUpFile> SetUpFile::claim(const std::filesystem::path& folder, bool left_over,
                                          const std::shared_ptr<PendingWrites>& pending) {
    constexpr int most_copies = 16;
    for (int number = 1; number <= most_copies; ++number) {
        const std::filesystem::path path = folder / (std::to_string(number) + ".json");
        if (left_over && !is_on_disk(path)) {
            continue;
        }
        try {
            if (std::optional<LockedFile> lock = try_lock_file(folder / (std::to_string(number) + ".lock"))) {
                return SetUpFile(path, std::move(lock), pending);
            }
        } catch (const std::system_error&) {
            return SetUpFile(path, std::nullopt, pending);  // Saving warns of the disk.
        }
    }
    return std::nullopt;
}

}  // namespace molus
