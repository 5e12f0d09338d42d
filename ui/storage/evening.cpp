#include "ui/storage/evening.h"

#include <nlohmann/json.hpp>

#include "engine/files/json.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr int evening_version = 1;
constexpr int most_games_counted = 1'000'000;

}  // namespace

std::optional<Seat> next_to_start(const Evening& evening) {
    if (!evening.started_last || evening.players.empty()) {
        return std::nullopt;
    }
    return (*evening.started_last + 1) % static_cast<int>(evening.players.size());
}

Evening without(Evening evening, Seat seat) {
    if (seat < 0 || seat >= std::ssize(evening.players)) {
        return evening;
    }
    evening.players.erase(evening.players.begin() + seat);
    const auto remaining = static_cast<int>(evening.players.size());
    if (remaining == 0) {
        evening.started_last.reset();
    } else if (evening.started_last && *evening.started_last >= seat) {
        evening.started_last = (*evening.started_last - 1 + remaining) % remaining;
    }
    return evening;
}

std::string to_json(const Evening& evening) {
    Json players = Json::array();
    for (const Evening::Member& member : evening.players) {
        players.push_back({{"name", member.name}, {"wins", member.wins}});
    }
    return json_document({{"version", evening_version},
                          {"players", players},
                          {"games", evening.games},
                          {"started_last", evening.started_last ? Json(*evening.started_last) : Json()}});
}

Evening parse_evening(std::string_view bytes) {
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(evening_version);
    root.expect_keys({"version", "players", "games", "started_last"});
    Evening evening;
    for (const JsonNode& member : root.at("players").items(0, limits::most_players)) {
        member.expect_keys({"name", "wins"});
        std::string name = member.at("name").name();
        const int wins = member.at("wins").number(0, most_games_counted);
        evening.players.push_back({std::move(name), wins});
    }
    evening.games = root.at("games").number(0, most_games_counted);
    if (const auto started = root.find("started_last"); started && !started->is_null()) {
        evening.started_last = started->number(0, limits::most_players - 1);
    }
    return evening;
}

}  // namespace molus
