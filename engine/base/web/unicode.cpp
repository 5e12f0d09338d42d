#include "engine/base/unicode.h"

#include <emscripten/em_js.h>

// Each of these gives its result's size, and writes the result to `to` if `room` is enough. TextDecoder takes no shared
// memory, so they copy their input. Patterns are passed in, since Emscripten drops backslashes from this code.

// clang-format off
EM_JS_DEPS(molus_unicode, "$UTF8ToString");

EM_JS(int, js_decoded, (char* to, int room, const char* at, int size), {
    const bytes = HEAPU8.slice(at, at + size);
    const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
    try {
        const result = new TextEncoder().encode(new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes));
        HEAPU8.set(result.subarray(0, room), to);
        return result.length;
    } catch {
        return -1;
    }
});

EM_JS(int, js_replaced, (char* to, int room, const char* at, int size, const char* pattern, const char* by, bool fold), {
    const text = new TextDecoder().decode(HEAPU8.slice(at, at + size))
        .replace(new RegExp(UTF8ToString(pattern), "gu"), UTF8ToString(by));
    const result = new TextEncoder().encode(fold ? text.normalize("NFKC").toLowerCase() : text.normalize("NFC"));
    HEAPU8.set(result.subarray(0, room), to);
    return result.length;
});
// clang-format on

namespace molus {
namespace {

template <typename Convert, typename... Arguments>
std::optional<std::string> from_browser(Convert convert, std::string_view text, Arguments... arguments) {
    std::string result(text.size(), '\0');
    for (int room = 0; room == 0 || room < std::ssize(result);) {
        room = static_cast<int>(result.size());
        const int size = convert(result.data(), room, text.data(), static_cast<int>(text.size()), arguments...);
        if (size <= 0) {
            return size == 0 ? std::optional(std::string()) : std::nullopt;
        }
        result.resize(size);
    }
    return result;
}

}  // namespace

std::optional<std::string> decoded(std::string_view bytes) {
    return from_browser(js_decoded, bytes);
}

std::string normalised(std::string_view text) {
    const std::string spaced = *from_browser(js_replaced, text, R"([\p{White_Space}\p{Cc}])", " ", false);
    return *from_browser(js_replaced, spaced, R"((?![\p{Join_Control}\p{Grapheme_Extend}])\p{Cf})", "", false);
}

std::string case_folded(std::string_view text) {
    return *from_browser(js_replaced, text, R"(\p{Dash})", "-", true);
}

}  // namespace molus
