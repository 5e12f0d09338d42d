#pragma once

#include <filesystem>

#include "engine/base/input_error.h"
#include "engine/deck.h"

namespace molus {

/// These throw InputError, with the place and the cause.
[[nodiscard]] Deck parse_deck_file(std::string_view bytes);
[[nodiscard]] Deck read_deck_file(const std::filesystem::path& path);

[[nodiscard]] std::string to_json(const Deck& deck);

}  // namespace molus
