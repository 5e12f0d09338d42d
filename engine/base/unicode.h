#pragma once

#include <optional>
#include <string>
#include <string_view>

// What needs Unicode's tables. ICU does it on a desktop, and the browser does it for the page. Results are UTF-8.

namespace molus {

/// Decodes UTF-8, or the encoding that a byte-order mark names, and drops the mark. Nothing if the bytes are invalid.
[[nodiscard]] std::optional<std::string> decoded(std::string_view bytes);
/// In NFC, with each white-space or control character made a plain space, and invisible format characters removed.
[[nodiscard]] std::string normalised(std::string_view text);
/// In NFKC and lower case, with each dash or minus sign made a hyphen.
[[nodiscard]] std::string case_folded(std::string_view text);

}  // namespace molus
