#include "engine/base/text.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <numeric>
#include <optional>

#include "engine/base/input_error.h"

namespace molus {
namespace {

using std::string_view_literals::operator""sv;

std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == reinterpret_cast<iconv_t>(-1)) {
        return std::nullopt;
    }
    std::string source(bytes);
    std::string text(3 * bytes.size(), '\0');
    char* from = source.data();
    char* to = text.data();
    std::size_t unread = source.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(text) : std::nullopt;
}

/// Our files begin with an ASCII character, so even without a mark the zero bytes show the encoding.
const char* wide_encoding(std::string_view bytes) {
    const auto zeros_at = [&](std::size_t at, std::size_t count) {
        return bytes.size() >= at + count && bytes.substr(at, count) == "\0\0\0"sv.substr(0, count);
    };
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || zeros_at(1, 3)) {
        return "UTF-32LE";
    }
    if (zeros_at(0, 2)) {
        return "UTF-32BE";
    }
    if (bytes.starts_with("\xFF\xFE") || zeros_at(1, 1)) {
        return "UTF-16LE";
    }
    return bytes.starts_with("\xFE\xFF") || zeros_at(0, 1) ? "UTF-16BE" : nullptr;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    if (done > 0) {
        text = result.append(text, done);
    }
}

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

DecodedText decoded_text(std::string_view bytes) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    const char* wide = wide_encoding(bytes);
    const char* encoding = wide != nullptr ? wide : "UTF-8";
    std::optional<std::string> text = converted(bytes, encoding);
    if (!text && wide == nullptr && !bytes.starts_with(mark)) {
        encoding = "Windows-1250";
        text = converted(bytes, encoding);
    }
    if (!text || text->find('\0') != std::string::npos) {
        throw InputError(translated("this is not a text file, or its encoding is broken; save it as UTF-8"));
    }
    return {text->starts_with(mark) ? text->substr(mark.size()) : *text, encoding};
}

std::optional<LocalizedText> remark_on_encoding(std::string_view bytes) {
    const std::string_view encoding = decoded_text(bytes).encoding;
    if (encoding == "UTF-8") {
        return std::nullopt;
    }
    return translated("this file is not UTF-8, and was read as {}; if a name looks wrong, save it as UTF-8", encoding);
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(
        plain, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    for (const std::string_view space : {"\u00A0", "\u2007", "\u2009", "\u202F", "\u3000"}) {
        replace_all(plain, space, " ");
    }
    for (const std::string_view invisible : {"\u200B", "\uFEFF"}) {
        replace_all(plain, invisible, "");
    }
    return plain;
}

std::string trimmed(std::string_view text) {
    std::string plain = with_plain_spaces(text);
    plain.erase(plain.find_last_not_of(' ') + 1);
    return plain.erase(0, plain.find_first_not_of(' '));
}

std::string folded(std::string_view text) {
    std::string word = trimmed(text);
    for (char& letter : word) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    // Word processors turn a hyphen into a minus sign or a dash.
    replace_all(word, "\u2212", "-");
    replace_all(word, "\u2013", "-");
    return word;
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
    return fmt::format("\"{}{}\"", with_plain_spaces(text.substr(0, length)), length < text.size() ? "..." : "");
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
