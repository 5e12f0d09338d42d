#pragma once

#include "ui/window/decks/shelf.h"
#include "ui/window/scene.h"

namespace molus {

/// Reads cards under the camera or in photographs, shows each reading beside its picture, and adds those that people
/// accept to the shelf's open deck, or to a new one. `photo` is read at once.
[[nodiscard]] Layer card_photos_page(const SharedShelf& shelf, std::optional<std::filesystem::path> photo = {});

/// Judged by the file's extension.
[[nodiscard]] bool is_photograph(const std::filesystem::path& file);

}  // namespace molus
