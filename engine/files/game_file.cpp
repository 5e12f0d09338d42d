#include "engine/game_file.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/files/parts.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr int game_file_version = 1;

Game replay(const GameFile& file, std::vector<Event>& events) {
    Game game(file.setup);
    for (std::size_t index = 0; index < file.moves.size(); ++index) {
        const auto told = at_place(fmt::format("moves[{}]", index), [&] { return game.enter(file.moves[index]); });
        events.insert(events.end(), told.begin(), told.end());
    }
    return game;
}

}  // namespace

GameFile parse_game_file(std::string_view bytes) {
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(game_file_version);
    root.expect_keys(option_keys_and({"version", "first", "players", "moves"}));
    GameFile file{read_setup(root)};
    if (const auto moves = root.find("moves")) {
        for (const JsonNode& move : moves->items(0, limits::log_entries)) {
            const std::string text = move.text();
            file.moves.push_back(at_place(move.place(), [&] { return parse_entry(text); }));
        }
    }
    return file;
}

GameFile read_game_file(const std::filesystem::path& path) {
    return read_text_file(path, parse_game_file);
}

std::string to_json(const GameFile& file) {
    Json root{{"version", game_file_version}};
    root.update(setup_json(file.setup));
    root["moves"] = entries_json(file.moves);
    return json_document(root);
}

GameFile file_of(const Game& game) {
    return {game.setup(), game.log()};
}

std::vector<Event> judge(const GameFile& file) {
    std::vector<Event> events;
    replay(file, events);
    return events;
}

Game replayed(const GameFile& file) {
    std::vector<Event> events;
    return replay(file, events);
}

}  // namespace molus
