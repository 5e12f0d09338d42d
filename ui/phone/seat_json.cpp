#include "ui/phone/seat_json.h"

#include "engine/hint.h"
#include "ui/people/portrait.h"
#include "ui/phone/game_json.h"
#include "ui/phone/json_parts.h"
#include "ui/text/near_misses.h"
#include "ui/text/wording.h"

namespace molus {
namespace {

Json hand_json(const Hand& hand) {
    return {{"cards", json_list(hand.cards, card_json)},
            {"offered", json_list(hand.offered, card_json)},
            {"symbol", hand.symbol ? json_list(hand.symbol->cells, cell_json) : Json()}};
}

std::string hash_of_pictures(const Deck& deck) {
    std::string all;
    for (const auto& [index, picture] : deck.pictures) {
        all += card_json(deck.cards.at(index)).dump();
        all.append(picture.jpeg().begin(), picture.jpeg().end());
    }
    return all.empty() ? "" : std::to_string(std::hash<std::string>()(all));
}

Json entry_json(const PhoneTable& table) {
    const Snapshot& shown = *table.shown;
    Json waiting = Json::array();
    for (std::size_t seat = 0; seat < shown.plan.names.size(); ++seat) {
        if (table.hands[seat].cards.empty() && !shown.people.at(seat).computer) {
            waiting.push_back(shown.plan.names[seat]);
        }
    }
    return {{"cardsEach", shown.plan.cards_each},
            {"colours", json_list(shown.plan.options.colours, colour_json)},
            {"deck", json_list(shown.deck.cards, card_json)},
            {"pictures", hash_of_pictures(shown.deck)},
            {"standIn", shown.deck.stand_in},
            {"waiting", waiting},
            {"open", cards_are_open(shown.plan.options)},
            {"elimination", shown.plan.options.mode == Mode::elimination}};
}

Json patch_json(const PortraitShape& patch) {
    std::string points;
    for (const auto [x, y] : patch.corners) {
        points += fmt::format("{:.3f},{:.3f} ", x, y);
    }
    return {{"fill", fmt::format("#{:06x}", patch.rgb)}, {"points", points}};
}

}  // namespace

std::string seats_json(const PhoneTable& table, const PhoneSeats& seats, std::string_view ticket) {
    const Snapshot& shown = *table.shown;
    Json list = Json::array();
    for (std::size_t seat = 0; seat < shown.plan.names.size(); ++seat) {
        if (const Profile& person = shown.people.at(seat); !person.computer) {
            list.push_back({{"name", shown.plan.names[seat]},
                            {"taken", !seats.is_free_for(shown.plan.names[seat], ticket)},
                            {"badge", badge_json(person)}});
        }
    }
    return json_line({{"language", code_of(language())}, {"seats", list}});
}

std::string table_json(const PhoneTable& table, Seat seat, Claim claim) {
    const Snapshot& shown = *table.shown;
    const Hand& hand = table.hands.at(seat);
    const bool elsewhere = is_closed_to(hand, claim);
    return json_line({{"language", code_of(language())},
                      {"seat", seat},
                      {"name", shown.plan.names.at(seat)},
                      {"badge", badge_json(shown.people.at(seat))},
                      {"hand", elsewhere ? Json() : hand_json(hand.owner == claim ? hand : Hand{})},
                      {"misplaced", hand.misplaced},
                      {"hints", table.gives_hints_to(seat) && !elsewhere},
                      {"helped", shown.people.at(seat).helped && !elsewhere},
                      {"mayAskWhy", shown.view && !elsewhere && may_wonder_why_not_won(*shown.view, seat)},
                      {"animation", shown.settings.animation},
                      {"entry", shown.stage == Stage::cards ? entry_json(table) : Json()},
                      {"game", shown.view ? game_json(shown) : Json()}});
}

std::string texts_json() {
    const auto next = static_cast<Language>((static_cast<std::size_t>(language()) + 1) % languages().size());
    Json reply{{"language", code_of(language())},
               {"next", {{"code", code_of(next)}, {"name", own_name_of(next)}}},
               {"texts", Json::object()}};
    for (const CatalogueEntry& entry : entries_of(language())) {
        if (entry.context == "phone") {
            reply["texts"][std::string(entry.english)] = entry.forms.front();
        }
    }
    for (int colour = 0; colour <= static_cast<int>(Colour::diamond); ++colour) {
        reply["texts"][std::string(to_text(static_cast<Colour>(colour)))] = colour_word(static_cast<Colour>(colour));
    }
    return json_line(reply);
}

std::string portraits_json(std::span<const Profile> people) {
    Json reply = Json::object();
    for (const Profile& person : people) {
        reply[portrait_name(person)] = json_list(portrait(person.animal, person.colour), patch_json);
    }
    return json_line(reply);
}

std::string pictures_json(const Deck& deck) {
    Json pictures = Json::array();
    for (const auto& [index, picture] : deck.pictures) {
        pictures.push_back({{"card", card_json(deck.cards.at(index))}, {"jpeg", to_base64(picture)}});
    }
    return json_line({{"pictures", pictures}});
}

std::string hint_json(const PhoneTable& table, Seat seat) {
    const Snapshot& shown = *table.shown;
    const std::vector<Card>& cards = table.hands.at(seat).cards;
    const std::optional<Move> move = hint(*shown.view, seat, cards);
    const std::optional<Colour> colour = move ? colour_laid(*move) : std::nullopt;
    const Options& options = shown.view->options;
    const Nearness own = nearness_of(shown.view->position.figure, cards, options.laying);
    return json_line({{"text", describe_hint(move)},
                      {"cells", move ? json_list(cells_of(*move), cell_json) : Json::array()},
                      {"colour", colour ? colour_json(*colour) : Json()},
                      {"progress", options.mode == Mode::basic ? Json(describe(own)) : Json()}});
}

std::string near_miss_json(const PhoneTable& table, Seat seat) {
    const Snapshot& shown = *table.shown;
    const NearMiss miss =
        near_miss(shown.view->position.figure, table.hands.at(seat).cards, shown.view->options.laying);
    return json_line(nearness_json(miss.shape, describe(miss)));
}

}  // namespace molus
