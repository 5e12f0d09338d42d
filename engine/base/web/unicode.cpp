#include "engine/base/unicode.h"

#include <emscripten/em_js.h>

#include <cstdlib>
#include <memory>

// clang-format off
EM_JS_DEPS(molus_unicode, "$stringToNewUTF8");

// TextDecoder takes no shared memory, so each of these copies its bytes. A zero would cut the result short.
EM_JS(char*, js_decoded, (const char* at, std::size_t size), {
    const bytes = HEAPU8.slice(at, at + size);
    const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
    try {
        const text = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
        return text.includes(String.fromCharCode(0)) ? 0 : stringToNewUTF8(text);
    } catch {
        return 0;
    }
});

EM_JS(char*, js_normalised, (const char* at, std::size_t size), {
    return stringToNewUTF8(new TextDecoder().decode(HEAPU8.slice(at, at + size))
        .replace(new RegExp("[\\p{White_Space}\\p{Cc}]", "gu"), " ")
        .replace(new RegExp("(?![\\p{Join_Control}\\p{Grapheme_Extend}])\\p{Cf}", "gu"), "")
        .normalize("NFC"));
});

EM_JS(char*, js_case_folded, (const char* at, std::size_t size), {
    return stringToNewUTF8(new TextDecoder().decode(HEAPU8.slice(at, at + size))
        .replace(new RegExp("\\p{Dash}", "gu"), "-").normalize("NFKC").toLowerCase());
});
// clang-format on

namespace molus {
namespace {

std::optional<std::string> from_browser(char* (*convert)(const char*, std::size_t), std::string_view text) {
    const std::unique_ptr<char, decltype(&std::free)> result(convert(text.data(), text.size()), std::free);
    return result ? std::optional<std::string>(result.get()) : std::nullopt;
}

}  // namespace

std::optional<std::string> decoded(std::string_view bytes) {
    return from_browser(js_decoded, bytes);
}

std::string normalised(std::string_view text) {
    return from_browser(js_normalised, text).value();
}

std::string case_folded(std::string_view text) {
    return from_browser(js_case_folded, text).value();
}

}  // namespace molus
