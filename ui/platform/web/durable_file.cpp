#include "ui/platform/durable_file.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "vision/sources/web/page.h"

// Files lie in memory, and the page keeps a copy of each in the browser's database.

namespace molus {
namespace {

/// Only one tab runs at a time, so a lock need only keep this program's parts apart.
std::mutex locking;
std::map<int, std::filesystem::path> locked_files;

std::optional<int> lock_file(const std::filesystem::path& path) {
    static int descriptors = 0;
    const std::scoped_lock lock(locking);
    if (std::ranges::any_of(locked_files, [&](const auto& entry) { return entry.second == path; })) {
        return std::nullopt;
    }
    locked_files[++descriptors] = path;
    return descriptors;
}

std::filesystem::path locked_file(int descriptor) {
    const std::scoped_lock lock(locking);
    return locked_files.at(descriptor);
}

void store_in_page(const std::filesystem::path& path, std::size_t offset, std::string_view bytes,
                   Durability durability) {
    const PageValue answer = ask_page("storage.write", {{"file", path.string()},
                                                        {"offset", offset},
                                                        {"from", place_of(bytes.data())},
                                                        {"size", bytes.size()},
                                                        {"wait", durability == Durability::synced}});
    const bool timed_out = answer.is_null() && can_wait_for_page();
    if (timed_out || !error_in(answer).empty()) {
        // Storage that the browser refuses is reported as a full disk, so one warning covers both.
        throw std::system_error(std::make_error_code(std::errc::no_space_on_device));
    }
}

}  // namespace

void make_private_folders(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
}

void replace_file(const std::filesystem::path& path, std::string_view bytes, Readers /*readers*/,
                  Durability durability) {
    store_in_page(path, 0, bytes, durability);
}

LockedFile LockedFile::create(const std::filesystem::path& path) {
    store_in_page(path, 0, "", Durability::cached);
    if (std::optional<LockedFile> file = try_open(path)) {
        return std::move(*file);
    }
    throw std::system_error(std::make_error_code(std::errc::file_exists));
}

std::optional<LockedFile> LockedFile::try_open(const std::filesystem::path& path) {
    if (!std::filesystem::exists(path)) {
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    const std::optional<int> descriptor = lock_file(path);
    return descriptor ? std::optional(LockedFile(*descriptor, 0)) : std::nullopt;
}

LockedFile::LockedFile(LockedFile&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), write_error_(other.write_error_) {}

LockedFile& LockedFile::operator=(LockedFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

LockedFile::~LockedFile() {
    const std::scoped_lock lock(locking);
    locked_files.erase(descriptor_);
}

void LockedFile::write_from(std::size_t offset, std::string_view bytes) const {
    store_in_page(locked_file(descriptor_), offset, bytes, Durability::synced);
}

}  // namespace molus
