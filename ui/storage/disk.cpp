#include "ui/storage/disk.h"

#include <algorithm>
#include <cerrno>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/limits.h"

namespace molus {
namespace {

bool put_aside(const std::filesystem::path& path, const LocalizedText& damage, StorageWarnings& warnings) {
    const std::filesystem::path aside = aside_path(path);
    std::error_code error;
    std::filesystem::rename(path, aside, error);
    warnings.add({StorageWarning::Kind::damaged, error ? path : aside, damage});
    return !error;
}

}  // namespace

bool is_on_disk(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool try_writing(const std::filesystem::path& path, StorageWarnings& warnings, const std::function<void()>& write) {
    try {
        write();
        return true;
    } catch (const std::system_error& error) {
        const int code = error.code().value();
        const bool is_full = code == ENOSPC || code == EDQUOT || code == EFBIG;
        warnings.add({is_full ? StorageWarning::Kind::disk_full : StorageWarning::Kind::cannot_write, path,
                      cause_of(error.code())});
        return false;
    }
}

std::optional<std::string> try_reading(const std::filesystem::path& path, std::size_t most_bytes,
                                       StorageWarnings& warnings) {
    try {
        return is_on_disk(path) ? std::optional(read_bytes(path, most_bytes)) : std::nullopt;
    } catch (const InputError& error) {
        warnings.add({StorageWarning::Kind::cannot_read, path, error.cause()});
        return std::nullopt;
    }
}

std::vector<std::filesystem::path> paths_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
        paths.push_back(item->path());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::filesystem::path aside_path(const std::filesystem::path& path) {
    std::filesystem::path aside = path.string() + ".damaged";
    for (int number = 2; is_on_disk(aside); ++number) {
        aside = path.string() + ".damaged-" + std::to_string(number);
    }
    return aside;
}

bool is_plain_name(std::string_view id) {
    return !id.empty() && !id.starts_with('.') && id.find('/') == std::string_view::npos;
}

bool load_file(const std::filesystem::path& path, const Parse& parse, StorageWarnings& warnings) {
    const std::optional<std::string> bytes = try_reading(path, limits::file_bytes, warnings);
    if (!bytes) {
        return !is_on_disk(path);
    }
    try {
        parse(*bytes);
        return true;
    } catch (const EncodingError& error) {
        warnings.add({StorageWarning::Kind::not_utf8, path, error.cause()});
        return false;
    } catch (const NewerFormatError& error) {
        warnings.add({StorageWarning::Kind::newer, path, error.cause()});
        return false;
    } catch (const InputError& error) {
        return put_aside(path, error.cause(), warnings);
    }
}

Saved save_file(const std::filesystem::path& path, std::string_view bytes, const Parse& parse,
                StorageWarnings& warnings) {
    try {
        parse(bytes);
    } catch (const InputError& error) {
        warnings.add({StorageWarning::Kind::cannot_write, path, error.cause()});
        return Saved::refused;
    }
    // `load_file` alone would refuse a missing file that another running copy creates during that call.
    if (is_on_disk(path) && !load_file(path, parse, warnings)) {
        return Saved::refused;
    }
    const bool is_written = try_writing(path, warnings, [&] {
        make_private_folders(path.parent_path());
        replace_file(path, bytes, Readers::owner);
    });
    return is_written ? Saved::yes : Saved::not_yet;
}

std::optional<LockedFile> try_lock_file(const std::filesystem::path& path) {
    try {
        if (!is_on_disk(path)) {
            make_private_folders(path.parent_path());
            return LockedFile::create(path);
        }
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::file_exists) {
            throw;
        }
    }
    return LockedFile::try_open(path);
}

}  // namespace molus
