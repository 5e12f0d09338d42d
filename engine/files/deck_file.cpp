#include "engine/deck_file.h"

#include <nlohmann/json.hpp>

#include "engine/base/text.h"
#include "engine/files/parts.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr int deck_file_version = 2;  // 2 added pictures.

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
        card.expect_keys({"shape", "colours", "picture"});
        if (const auto picture = card.find("picture")) {
            if (deck.pictures.size() == limits::deck_pictures) {
                picture->refuse(translated("too many pictures: the limit is {}", limits::deck_pictures));
            }
            const std::string text = picture->text();
            deck.pictures[deck.cards.size()] = at_place(picture->place(), [&] { return picture_in_base64(text); });
        }
        deck.cards.push_back(read_shape_and_colours(card));
    }
    return deck;
}

Deck read_deck_file(const std::filesystem::path& path) {
    return read_text_file(path, parse_deck_file);
}

std::string to_json(const Deck& deck) {
    Json cards = cards_json(deck.cards);
    for (const auto& [index, picture] : deck.pictures) {
        cards.at(index)["picture"] = to_base64(picture);
    }
    return json_document({{"version", deck_file_version},
                          {"name", deck.name},
                          {"note", deck.note},
                          {"stand_in", deck.stand_in},
                          {"colours", colours_json(deck.colours)},
                          {"cards", cards}});
}

}  // namespace molus
