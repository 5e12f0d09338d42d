#include "ui/session/stored_set_up.h"

#include <nlohmann/json.hpp>

#include "engine/files/parts.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr int set_up_version = 1;

/// None, or as many as are wanted.
std::vector<Card> read_set_up_cards(const JsonNode& list, int wanted, const Options& options) {
    std::vector<Card> cards;
    for (const JsonNode& card : list.items(0, wanted)) {
        cards.push_back(read_card(card));
    }
    if (!cards.empty()) {
        check_cards(cards, wanted, options.colours);
    }
    return cards;
}

StoredSetUp::Place read_set_up_place(const JsonNode& node, const Plan& plan) {
    node.expect_keys({"id", "name", "phone", "cards", "drew", "dealt", "in_hand", "seen"});
    StoredSetUp::Place place;
    place.person = node.at("id").number(0, greatest_profile_id);
    place.phone = node.at("phone").text();
    place.hand.cards = read_set_up_cards(node.at("cards"), plan.cards_each, plan.options);
    place.hand.drawn = node.at("drew").flag();
    place.draw.cards = read_set_up_cards(node.at("dealt"), cards_to_draw(plan.options, plan.cards_each), plan.options);
    place.draw.in_hand = node.at("in_hand").flag() && !place.draw.cards.empty();
    place.draw.is_seen = node.at("seen").flag();
    if (place.draw.in_hand && place.hand.cards.empty()) {
        place.hand.offered = place.draw.cards;
    }
    return place;
}

}  // namespace

std::string to_json(const StoredSetUp& set_up) {
    const Plan& plan = set_up.plan;
    Json players = Json::array();
    for (std::size_t seat = 0; seat < set_up.places.size(); ++seat) {
        const auto& [person, phone, hand, draw] = set_up.places[seat];
        players.push_back({{"id", person},
                           {"name", plan.names.at(seat)},
                           {"phone", phone},
                           {"cards", cards_json(hand.cards)},
                           {"drew", hand.drawn},
                           {"dealt", cards_json(draw.cards)},
                           {"in_hand", draw.in_hand},
                           {"seen", draw.is_seen}});
    }
    Json root{{"version", set_up_version}};
    root.update(options_json(plan.options));
    root.update({{"first", plan.first.value_or(0)},
                 {"cards_each", plan.cards_each},
                 {"rematch", set_up.is_rematch},
                 {"aimed", set_up.is_aimed},
                 {"players", players}});
    return json_document(root);
}

StoredSetUp parse_set_up(std::string_view bytes) {
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(set_up_version);
    root.expect_keys(option_keys_and({"version", "first", "cards_each", "rematch", "aimed", "players"}));
    StoredSetUp set_up;
    Plan& plan = set_up.plan;
    plan.options = read_options(root);
    plan.cards_each = root.at("cards_each").number(1, limits::cards_in_hand);
    set_up.is_rematch = root.at("rematch").flag();
    set_up.is_aimed = root.at("aimed").flag();
    for (const JsonNode& player : root.at("players").items(limits::fewest_players, limits::most_players)) {
        set_up.places.push_back(read_set_up_place(player, plan));
        plan.names.push_back(player.at("name").name());
    }
    plan.first = root.at("first").number(0, static_cast<int>(plan.names.size()) - 1);
    plan = tidied(plan);
    return set_up;
}

}  // namespace molus
