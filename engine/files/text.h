#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/bilingual.h"

namespace molus {

/// Throws InputError if this is more than a file may hold.
void check_size(std::string_view bytes, std::size_t most_bytes);
/// Throws InputError, without the path, if the file can't be read or is larger than `most_bytes`.
[[nodiscard]] std::string read_bytes(const std::filesystem::path& path, std::size_t most_bytes);

/// UTF-8 from what an editor saved: UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1250.
/// Throws InputError if it is not text.
[[nodiscard]] std::string decoded_text(std::string_view bytes);

/// With control characters and the spaces of other scripts made plain spaces, and invisible marks removed.
[[nodiscard]] std::string with_plain_spaces(std::string_view text);
/// With plain spaces, and none at either end.
[[nodiscard]] std::string trimmed(std::string_view text);
/// Trimmed and in lower case, for words of the file formats.
[[nodiscard]] std::string folded(std::string_view text);
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);

[[nodiscard]] std::size_t letters_in(std::string_view text);
/// In quotes and cut short, to show in a message.
[[nodiscard]] std::string cited(std::string_view text);
/// For a word that is none of `known`: the one that was probably meant, or the whole choice.
[[nodiscard]] Bilingual suggestion_for(std::string_view word, std::span<const std::string_view> known);

}  // namespace molus
