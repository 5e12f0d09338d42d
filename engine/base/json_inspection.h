#pragma once

#include <string>
#include <string_view>

namespace molus {

/// A first pass that builds nothing, so that a bad file is refused before it takes any memory. Throws InputError, with
/// the place, for broken JSON, a key that is given twice, and what is too long or too deep.
void inspect_json(std::string_view text);

/// "players[1]" and "name" give "players[1].name".
[[nodiscard]] std::string place_of_key(const std::string& parent, std::string_view key);

}  // namespace molus
