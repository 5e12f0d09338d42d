#pragma once

#include "engine/base/json.h"
#include "engine/entry.h"

namespace molus {

// The parts that several file formats share. The readers throw InputError.

[[nodiscard]] Colour parse_colour(std::string_view text);
/// Rows of X and ., which may be ragged. Spaces are dropped where they can't be meant as gaps.
[[nodiscard]] Shape parse_shape(const std::vector<std::string>& rows);

[[nodiscard]] std::array<Colour, 4> read_colours(const JsonNode& list);
/// The card is not checked against any game.
[[nodiscard]] Card read_card(const JsonNode& object);
/// The same, of an object that has further keys.
[[nodiscard]] Card read_shape_and_colours(const JsonNode& object);
/// The keys of the options, and these others.
[[nodiscard]] std::vector<std::string_view> option_keys_and(std::vector<std::string_view> others);
[[nodiscard]] Options read_options(const JsonNode& object);
/// The options, "first" and "players".
[[nodiscard]] Setup read_setup(const JsonNode& object);

[[nodiscard]] Json colours_json(std::span<const Colour> colours);
[[nodiscard]] Json cards_json(std::span<const Card> cards);
[[nodiscard]] Json entries_json(std::span<const Entry> entries);
[[nodiscard]] Json options_json(const Options& options);
/// The keys that `read_setup` reads.
[[nodiscard]] Json setup_json(const Setup& setup);

}  // namespace molus
