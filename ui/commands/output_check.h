#pragma once

#include <string>
#include <vector>

namespace molus {

/// The files of one call. Empty names are left out.
struct CallFiles {
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::vector<std::string> folders;  ///< Written into, and made if need be.
    bool overwrite = false;
};

/// For outputs whose names are not known beforehand: the files in the folder whose names match a regular expression.
[[nodiscard]] std::vector<std::string> files_matching(const std::string& folder, const std::string& pattern);

/// Call it before anything is written. Throws InputError if an output can't be written, is an input or another output,
/// or would replace a file's content without `overwrite`.
void check_outputs(const CallFiles& files);

}  // namespace molus
