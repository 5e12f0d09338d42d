#include "engine/game_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/files/parts.h"
#include "engine/files/text.h"
#include "engine/input_error.h"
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
    return at_place(path.string(), [&] { return parse_game_file(read_bytes(path, limits::file_bytes)); });
}

std::string to_json(const GameFile& file) {
    std::vector<std::string> moves(file.moves.size());
    std::ranges::transform(file.moves, moves.begin(), [](const Entry& entry) { return json_string(to_text(entry)); });
    return fmt::format("{{\n  \"version\": {},\n  {},\n  \"moves\": {}\n}}\n", game_file_version,
                       setup_json(file.setup, 2), json_list(moves, 2));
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
