#include "ui/commands/output_check.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <regex>

#include "engine/base/input_error.h"
#include "ui/storage/disk.h"
#include "vision/sources/address.h"

namespace molus {
namespace {

bool are_same_file(const std::string& output, const std::string& input) {
    const std::string other = without_file_scheme(input);
    std::error_code ignored;
    const auto resolved = [&](std::string_view name) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(name, ignored), ignored);
    };
    return !other.empty() && (std::filesystem::equivalent(output, other, ignored) ||
                              (!resolved(output).empty() && resolved(output) == resolved(other)));
}

/// Why no file can be made there. It makes one, since no other check works on every file system.
std::optional<LocalizedText> why_no_file_in(const std::filesystem::path& folder) {
    const std::filesystem::path probe = folder / (".molus-draft-" + std::to_string(std::random_device{}()));
    if (!std::ofstream(probe)) {
        return cause_of_errno();
    }
    std::error_code ignored;
    std::filesystem::remove(probe, ignored);
    return std::nullopt;
}

void check_output(const std::string& output, bool overwrite) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(output, ignored);
    const bool is_file = std::filesystem::is_regular_file(status);
    std::optional<LocalizedText> cause;
    if (is_file && !overwrite && !std::filesystem::is_empty(output, ignored)) {
        cause = translated("that file exists; --overwrite replaces it");
    } else if ((is_file || std::filesystem::is_directory(status)) && !std::ofstream(output, std::ios::app)) {
        cause = cause_of_errno();
    } else if (!std::filesystem::exists(status)) {
        cause = why_no_file_in(std::filesystem::path(output).parent_path());
    }
    if (cause) {
        throw InputError(translated("can't write {}: {}", output, *cause));
    }
}

void check_output_folder(const std::string& folder) {
    std::filesystem::path existing = folder;
    for (std::error_code ignored; existing.has_relative_path() && !std::filesystem::exists(existing, ignored);) {
        existing = existing.parent_path();
    }
    if (const std::optional<LocalizedText> cause = why_no_file_in(existing)) {
        throw InputError(translated("can't make the folder {}: {}", folder, *cause));
    }
}

}  // namespace

std::vector<std::string> files_matching(const std::string& folder, const std::string& pattern) {
    const std::regex name(pattern);
    std::vector<std::string> files;
    for (const std::filesystem::path& file : paths_in(folder)) {
        if (std::regex_match(file.filename().string(), name)) {
            files.push_back(file.string());
        }
    }
    return files;
}

void check_outputs(const CallFiles& files) {
    std::vector<std::string> others = files.inputs;
    others.insert(others.end(), files.folders.begin(), files.folders.end());
    for (const std::string& output : files.outputs) {
        if (output.empty()) {
            continue;
        }
        if (std::ranges::any_of(others, [&](const std::string& other) { return are_same_file(output, other); })) {
            throw InputError(translated("can't write {}: this command also uses that file for something else", output));
        }
        check_output(output, files.overwrite);
        others.push_back(output);
    }
    for (const std::string& folder : files.folders) {
        if (!folder.empty()) {
            check_output_folder(folder);
        }
    }
}

}  // namespace molus
