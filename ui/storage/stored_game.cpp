#include "ui/storage/stored_game.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/files/parts.h"
#include "engine/limits.h"
#include "engine/retracing.h"
#include "engine/story.h"

namespace molus {
namespace {

constexpr int game_players_version = 1;

}  // namespace

std::vector<Moment> moments_of(const Amendment& amendment, const Game& game, std::chrono::sys_seconds time) {
    std::vector<Moment> moments{{amendment.first_entry, std::nullopt, time, amendment}};
    for (std::size_t entry = amendment.first_entry; entry < amendment.end_entry; ++entry) {
        if (std::holds_alternative<Move>(game.log().at(entry))) {
            moments.push_back({entry + 1, std::nullopt, time});
        } else if (moments.size() == 1) {
            moments.front().entries = entry + 1;
        }
    }
    return moments;
}

bool can_be_taken_up(const StoredGame& stored) {
    return !stored.game.is_over() || !stored.cards_shown;
}

bool has_ended(const Game& game) {
    return game.is_over() && !was_abandoned(game);
}

Game with_names(Game game, const std::vector<std::string>& names) {
    if (names == names_of(game.setup())) {
        return game;
    }
    Setup setup = game.setup();
    for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
        setup.players[seat].name = names.at(seat);
    }
    Game renamed(std::move(setup));
    for (const Entry& entry : game.log()) {
        renamed.enter(entry);
    }
    return renamed;
}

CountedGame counted(const GameId& id, const Game& game, const std::vector<ProfileId>& people) {
    const std::optional<Seat> winner = game.state().outcome.value().winner;
    return {id, people, winner ? people.at(*winner) : 0};
}

GameSummary summary_of(const StoredGame& stored) {
    const Game& game = stored.game;
    return {.id = stored.id,
            .started = stored.started,
            .names = names_of(game.setup()),
            .mode = game.setup().options.mode,
            .moves = turns_in(game),
            .outcome = game.state().outcome};
}

std::string to_json(const std::vector<GamePlayer>& players) {
    Json list = Json::array();
    for (const GamePlayer& player : players) {
        list.push_back({{"id", player.id},
                        {"computer", computer_json(player.computer)},
                        {"drew", player.drew},
                        {"dealt", player.was_dealt},
                        {"not_theirs", cards_json(player.not_theirs)}});
    }
    return json_document({{"version", game_players_version}, {"players", list}});
}

std::vector<GamePlayer> parse_game_players(std::string_view bytes) {
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(game_players_version);
    root.expect_keys({"version", "players"});
    std::vector<GamePlayer> players;
    for (const JsonNode& node : root.at("players").items(0, limits::most_players)) {
        node.expect_keys({"id", "computer", "drew", "dealt", "not_theirs"});
        GamePlayer& player = players.emplace_back();
        player.id = node.at("id").number(0, greatest_profile_id);
        player.computer = read_computer(node);
        player.drew = node.at("drew").flag();
        player.was_dealt = node.find("dealt") && node.at("dealt").flag();
        std::ranges::transform(node.at("not_theirs").items(0, limits::deck_cards),
                               std::back_inserter(player.not_theirs), read_card);
    }
    return players;
}

}  // namespace molus
