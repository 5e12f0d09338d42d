#include "ui/storage/stored_phones.h"

#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/base/json.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr int phones_version = 1;

StoredSeat stored_seat_from(const JsonNode& node) {
    node.expect_keys({"name", "token", "games"});
    StoredSeat seat;
    seat.name = node.at("name").name();
    seat.token = node.at("token").text();
    if (seat.token.size() != token_length) {
        node.at("token").refuse(translated("this is no phone's token"));
    }
    for (const JsonNode& game : node.at("games").items(0, games_kept_for_a_phone)) {
        seat.games.push_back(game.text());
    }
    return seat;
}

}  // namespace

std::string to_json(const StoredPhones& phones) {
    Json seats = Json::array();
    for (const StoredSeat& seat : phones.seats) {
        seats.push_back({{"name", seat.name}, {"token", seat.token}, {"games", seat.games}});
    }
    return json_document({{"version", phones_version},
                          {"seats", seats},
                          {"game", phones.game},
                          {"address", phones.address},
                          {"port", phones.port}});
}

StoredPhones parse_phones(std::string_view bytes) {
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(phones_version);
    root.expect_keys({"version", "seats", "game", "address", "port"});
    StoredPhones phones;
    // Those of the demo may sit beside the family's.
    for (const JsonNode& seat : root.at("seats").items(0, 2 * limits::most_players)) {
        phones.seats.push_back(stored_seat_from(seat));
    }
    phones.game = root.at("game").text();
    phones.address = root.at("address").text();
    phones.port = root.at("port").number(0, 65535);
    return phones;
}

}  // namespace molus
