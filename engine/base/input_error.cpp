#include "engine/base/input_error.h"

#include <cerrno>
#include <filesystem>
#include <map>

namespace molus {
namespace {

/// The C library has translations too, but only where a locale is installed, and for one language at a time.
LocalizedText words_for_fault(std::error_code fault) {
    static const std::map<int, std::string_view> words{
        {ENOENT, marked("No such file or directory")},
        {EACCES, marked("Permission denied")},
        {EPERM, marked("Operation not permitted")},
        {EROFS, marked("Read-only file system")},
        {ENOSPC, marked("No space left on device")},
        {EDQUOT, marked("Disk quota exceeded")},
        {EFBIG, marked("File too large")},
        {EEXIST, marked("File exists")},
        {EISDIR, marked("Is a directory")},
        {ENOTDIR, marked("Not a directory")},
        {ENOTEMPTY, marked("Directory not empty")},
        {ENAMETOOLONG, marked("File name too long")},
        {ELOOP, marked("Too many levels of symbolic links")},
        {EIO, marked("Input/output error")},
        {EBUSY, marked("Device or resource busy")},
        {ENODEV, marked("No such device")},
        {EMFILE, marked("Too many open files")},
        {ENOMEM, marked("Cannot allocate memory")},
        {EPIPE, marked("Broken pipe")},
        {ECONNREFUSED, marked("Connection refused")},
        {ECONNRESET, marked("Connection reset by peer")},
        {ETIMEDOUT, marked("Connection timed out")},
        {EHOSTUNREACH, marked("No route to host")},
        {ENETUNREACH, marked("Network is unreachable")},
    };
    const std::error_condition condition = fault.default_error_condition();
    const auto found = condition.category() == std::generic_category() ? words.find(condition.value()) : words.end();
    return found != words.end()
               ? in_each_language([&](Language language) { return std::string(look_up(language, found->second)); })
               : translated("system error \"{}\"", fault.message());
}

}  // namespace

LocalizedText cause_of(std::error_code fault) {
    return with_english(fault.message(), words_for_fault(fault));
}

LocalizedText cause_of_errno() {
    return cause_of(std::error_code(errno, std::generic_category()));
}

LocalizedText cause_of(const std::exception& error) {
    if (const auto* ours = dynamic_cast<const InputError*>(&error)) {
        return ours->cause();
    }
    if (const auto* of_file = dynamic_cast<const std::filesystem::filesystem_error*>(&error)) {
        return with_english(error.what(), placed(of_file->path1().string(), words_for_fault(of_file->code())));
    }
    if (const auto* of_system = dynamic_cast<const std::system_error*>(&error)) {
        return with_english(error.what(), words_for_fault(of_system->code()));
    }
    return with_english(error.what(), translated("unexpected error \"{}\"", error.what()));
}

LocalizedText placed(const std::string& place, const LocalizedText& cause) {
    return in_each_language([&](Language language) { return place + ": " + cause.in(language); });
}

}  // namespace molus
