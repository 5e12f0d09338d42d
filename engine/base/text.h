#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/input_error.h"
#include "engine/limits.h"

namespace molus {

/// Throws InputError if this is more than a file may hold.
void check_size(std::string_view bytes, std::size_t most_bytes);
/// Throws InputError, without the path, if the file can't be read or is larger than `most_bytes`.
[[nodiscard]] std::string read_bytes(const std::filesystem::path& path, std::size_t most_bytes);

/// Text that was probably saved in a legacy code page. Which one can't be known, so it is not read.
class EncodingError : public InputError {
public:
    using InputError::InputError;
};

/// As `decoded` in unicode.h, but it throws InputError.
[[nodiscard]] std::string decoded_text(std::string_view bytes);

/// Gives what `parse` makes of a file's bytes. Its path goes before any error's cause.
template <typename Parse>
auto read_text_file(const std::filesystem::path& path, const Parse& parse) {
    return at_place(path.string(), [&] { return parse(read_bytes(path, limits::file_bytes)); });
}

/// As `normalised` in unicode.h, with no space at either end. Names are kept in this form.
[[nodiscard]] std::string trimmed(std::string_view text);
/// Trimmed and case-folded, for words of the file formats.
[[nodiscard]] std::string folded(std::string_view text);
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);

[[nodiscard]] std::size_t letters_in(std::string_view text);
/// In quotes and cut short, to show in a message.
[[nodiscard]] std::string cited(std::string_view text);
/// For a word that is none of `known`: the one that was probably meant, or the whole choice.
[[nodiscard]] LocalizedText suggestion_for(std::string_view word, std::span<const std::string_view> known);

}  // namespace molus
