#include "engine/deck_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/files/parts.h"
#include "engine/files/text.h"
#include "engine/input_error.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr int deck_file_version = 1;

}  // namespace

Deck parse_deck_file(std::string_view bytes) {
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(deck_file_version);
    root.expect_keys({"version", "name", "note", "stand_in", "colours", "cards"});
    Deck deck;
    if (const auto name = root.find("name")) {
        deck.name = name->name();
    }
    if (const auto note = root.find("note")) {
        deck.note = trimmed(note->text());
    }
    if (const auto stand_in = root.find("stand_in")) {
        deck.stand_in = stand_in->flag();
    }
    if (const auto colours = root.find("colours")) {
        deck.colours = read_colours(*colours);
    }
    // Flawed cards are kept, so that a deck can be saved half done; `warnings_of` finds them.
    for (const JsonNode& card : root.at("cards").items(0, limits::deck_cards)) {
        deck.cards.push_back(read_card(card));
    }
    return deck;
}

Deck read_deck_file(const std::filesystem::path& path) {
    return at_place(path.string(), [&] { return parse_deck_file(read_bytes(path, limits::file_bytes)); });
}

std::string to_json(const Deck& deck) {
    std::vector<std::string> cards(deck.cards.size());
    std::ranges::transform(deck.cards, cards.begin(), card_json);
    return fmt::format(R"({{
  "version": {},
  "name": {},
  "note": {},
  "stand_in": {},
  "colours": {},
  "cards": {}
}}
)",
                       deck_file_version, json_string(deck.name), json_string(deck.note), deck.stand_in,
                       colours_json(deck.colours), json_list(cards, 2));
}

}  // namespace molus
