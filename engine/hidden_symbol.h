#pragma once

#include "engine/views.h"

namespace molus {

enum class HiddenSymbol : std::uint8_t {
    none,
    there,
    perhaps,  ///< Stones have been moved since the notice, and its owner's turn may be yet to come.
};

/// What an anonymous notice still says. It is worked out from what everybody knows, since a notice that went the
/// moment its symbol was broken would tell where that symbol lay.
[[nodiscard]] HiddenSymbol hidden_symbol(const PublicView& view);

}  // namespace molus
