#pragma once

#include <filesystem>
#include <optional>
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

struct DecodedText {
    std::string text;  ///< UTF-8, with no byte-order mark.
    std::string_view encoding;
};

/// From what an editor saved: UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1250.
/// Throws InputError if it is not text.
[[nodiscard]] DecodedText decoded_text(std::string_view bytes);
/// How a text was read, unless it is UTF-8: Windows-1250 is a guess, which garbles other code pages' letters.
[[nodiscard]] std::optional<LocalizedText> remark_on_encoding(std::string_view bytes);

/// Gives what `parse` makes of a file. Its path goes before any error's cause, and before any remark.
template <typename Parse>
auto read_text_file(const std::filesystem::path& path, const Parse& parse, const Remarks& remarks) {
    return at_place(path.string(), [&] {
        const std::string bytes = read_bytes(path, limits::file_bytes);
        auto value = parse(bytes);
        if (const std::optional<LocalizedText> remark = remark_on_encoding(bytes)) {
            remarks(placed(path.string(), *remark));
        }
        return value;
    });
}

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
[[nodiscard]] LocalizedText suggestion_for(std::string_view word, std::span<const std::string_view> known);

}  // namespace molus
