#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <numeric>
#include <optional>

#include "engine/base/input_error.h"
#include "engine/base/unicode.h"

namespace molus {
namespace {

bool begins_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

void check_size(std::string_view bytes, std::size_t most_bytes) {
    if (bytes.size() > most_bytes) {
        throw InputError(translated("the file is too large: the limit is {} KiB", most_bytes / 1024));
    }
}

std::string read_bytes(const std::filesystem::path& path, std::size_t most_bytes) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        throw InputError(translated("this is a folder, not a file"));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError(translated("can't be opened: {}", cause_of_errno()));
    }
    std::string bytes;
    std::array<char, 16384> block{};
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        bytes.append(block.data(), file.gcount());
        check_size(bytes, most_bytes);
    }
    if (file.bad()) {
        throw InputError(translated("the file can't be read to its end"));
    }
    return bytes;
}

std::string decoded_text(std::string_view bytes) {
    std::optional<std::string> text = decoded(bytes);
    if (text && text->find('\0') == std::string::npos) {
        return std::move(*text);
    }
    if (bytes.find('\0') != std::string_view::npos) {
        throw InputError(translated("this is not a text file, or its encoding is broken; save it as UTF-8"));
    }
    throw EncodingError(translated("this text is not UTF-8; open it in an editor and save it as UTF-8"));
}

std::string trimmed(std::string_view text) {
    std::string plain = normalised(text);
    plain.erase(plain.find_last_not_of(' ') + 1);
    return plain.erase(0, plain.find_first_not_of(' '));
}

std::string folded(std::string_view text) {
    return case_folded(trimmed(text));
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::size_t letters_in(std::string_view text) {
    return std::ranges::count_if(text, begins_letter);
}

std::string cited(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    while (length > 0 && length < text.size() && !begins_letter(text[length])) {
        --length;
    }
    return fmt::format("\"{}{}\"", normalised(text.substr(0, length)), length < text.size() ? "..." : "");
}

LocalizedText suggestion_for(std::string_view word, std::span<const std::string_view> known) {
    const auto edits = [&](std::string_view other) { return edits_between(word.substr(0, 64), other); };
    const auto nearest = std::ranges::min_element(known, {}, edits);
    if (nearest != known.end() && edits(*nearest) <= std::min<std::size_t>(2, nearest->size() - 1)) {
        return translated(R"(did you mean "{}"?)", *nearest);
    }
    return translated("the choice is {}", fmt::to_string(fmt::join(known, ", ")));
}

}  // namespace molus
