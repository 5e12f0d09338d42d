#include "ui/platform/durable_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <string>
#include <utility>

namespace molus {
namespace {

template <typename Call>
auto checked_file_call(const Call& call) {
    auto result = call();
    while (result < 0 && errno == EINTR) {
        result = call();
    }
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

int create_descriptor(const std::filesystem::path& path, Readers readers) {
    const mode_t mode = readers == Readers::owner ? 0600 : 0666;
    return checked_file_call([&] { return ::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode); });
}

void write_all_at(int descriptor, std::size_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = checked_file_call(
            [&] { return ::pwrite(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset)); });
        bytes.remove_prefix(written);
        offset += written;
    }
}

/// A new name outlasts a power cut only once its folder is synced. Some file systems can't do that.
void sync_folder_of(const std::filesystem::path& path) {
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

}  // namespace

void make_private_folders(const std::filesystem::path& folder) {
    std::filesystem::path made;
    for (const std::filesystem::path& part : folder) {
        made /= part;
        if (::mkdir(made.c_str(), 0700) == 0) {
            sync_folder_of(made);
        } else if (const int error = errno; error != EEXIST && !std::filesystem::is_directory(made)) {
            throw std::system_error(error, std::generic_category());
        }
    }
}

void replace_file(const std::filesystem::path& path, std::string_view bytes, Readers readers, Durability durability) {
    const std::filesystem::path draft = path.parent_path() / (".molus-draft-" + std::to_string(std::random_device{}()));
    const int descriptor = create_descriptor(draft, readers);
    try {
        write_all_at(descriptor, 0, bytes);
        if (durability == Durability::synced) {
            checked_file_call([&] { return ::fsync(descriptor); });
        }
        checked_file_call([&] { return ::rename(draft.c_str(), path.c_str()); });
    } catch (const std::system_error&) {
        ::close(descriptor);
        ::unlink(draft.c_str());
        throw;
    }
    ::close(descriptor);
    if (durability == Durability::synced) {
        sync_folder_of(path);
    }
}

LockedFile LockedFile::create(const std::filesystem::path& path) {
    LockedFile file(create_descriptor(path, Readers::owner), 0);
    checked_file_call([&] { return ::flock(file.descriptor_, LOCK_EX); });
    sync_folder_of(path);
    return file;
}

std::optional<LockedFile> LockedFile::try_open(const std::filesystem::path& path) {
    int descriptor = ::open(path.c_str(), O_RDWR | O_CLOEXEC);
    const int write_error = descriptor < 0 ? errno : 0;
    if (descriptor < 0) {
        descriptor = checked_file_call([&] { return ::open(path.c_str(), O_RDONLY | O_CLOEXEC); });
    }
    LockedFile file(descriptor, write_error);
    if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    return file;
}

LockedFile::LockedFile(LockedFile&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), write_error_(other.write_error_) {}

LockedFile& LockedFile::operator=(LockedFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(write_error_, other.write_error_);
    return *this;
}

LockedFile::~LockedFile() {
    if (descriptor_ >= 0) {
        // A child that is just being started shares the descriptor, so closing alone might not unlock.
        ::flock(descriptor_, LOCK_UN);
        ::close(descriptor_);
    }
}

void LockedFile::write_from(std::size_t offset, std::string_view bytes) const {
    if (write_error_ != 0) {
        throw std::system_error(write_error_, std::generic_category());
    }
    checked_file_call([&] { return ::ftruncate(descriptor_, static_cast<off_t>(offset)); });
    write_all_at(descriptor_, offset, bytes);
    checked_file_call([&] { return ::fdatasync(descriptor_); });
}

}  // namespace molus
