#include "ui/phone/seat_json.h"

#include <nlohmann/json.hpp>

#include "engine/files/json.h"
#include "engine/input_error.h"
#include "engine/limits.h"
#include "ui/text/wording.h"

namespace molus {
namespace {

[[noreturn]] void refuse_request() {
    throw InputError(translated("The phone sent something that makes no sense."));
}

template <typename Range, typename Convert>
Json json_list(const Range& range, Convert convert) {
    Json list = Json::array();
    for (const auto& item : range) {
        list.push_back(convert(item));
    }
    return list;
}

Json cell_json(Cell cell) {
    return Json::array({cell.x, cell.y});
}

Json colour_json(Colour colour) {
    return std::string(to_text(colour));
}

Json card_json(const Card& card) {
    return {{"cells", json_list(card.shape, cell_json)}, {"colours", json_list(card.colours, colour_json)}};
}

Json hand_json(const Hand& hand) {
    return {{"cards", json_list(hand.cards, card_json)},
            {"offered", json_list(hand.offered, card_json)},
            {"symbol", hand.symbol ? json_list(hand.symbol->cells, cell_json) : Json()}};
}

Json player_json(const PublicPlayer& player) {
    return {{"name", player.name},
            {"out", player.presence != Presence::playing},
            {"cards", json_list(player.open_cards, card_json)}};
}

std::string headline_of(const PhoneTable& table, const PublicView& view) {
    if (view.outcome) {
        return describe(*view.outcome, table.names);
    }
    return table.paused ? describe(Attention::paused) : describe_turn(view.to_move, table.names);
}

std::string foul_of(const PhoneTable& table) {
    const Outlook& outlook = table.outlook;
    return outlook.foul ? describe(*outlook.foul, table.names) + " " + describe_remedy(outlook.differences) : "";
}

/// What the referee has to say of its own accord.
std::string remark_of(const PhoneTable& table) {
    const Outlook& outlook = table.outlook;
    if (outlook.attention == Attention::accident) {
        return describe_accident() + " " + describe_remedy(outlook.differences);
    }
    if (outlook.hindrance) {
        return describe(*outlook.hindrance);
    }
    return outlook.amendment ? describe(*outlook.amendment, table.names) : "";
}

Json news_json(const PhoneTable& table) {
    Json news = Json::array();
    for (const Event& event : table.view.history.empty() ? std::vector<Event>{} : table.view.history.back().events) {
        if (event.kind != Event::Kind::corrected || !table.outlook.amendment) {
            news.push_back(describe(event, table.names));
        }
    }
    return news;
}

Json game_json(const PhoneTable& table, const PublicView& view) {
    const auto stone_json = [](const auto& stone) {
        return Json{{"cell", cell_json(stone.first)}, {"colour", colour_json(stone.second)}};
    };
    const auto heap_json = [](const auto& heap) {
        return Json{{"colour", colour_json(heap.first)}, {"left", heap.second}};
    };
    const std::optional<Move>& last = view.position.last_move;
    return {{"players", json_list(view.players, player_json)},
            {"toMove", view.outcome ? Json() : Json(view.to_move)},
            {"paused", table.paused},
            {"headline", headline_of(table, view)},
            {"foul", foul_of(table)},
            {"remark", remark_of(table)},
            {"news", news_json(table)},
            {"stones", json_list(view.position.figure, stone_json)},
            {"lastMove", last ? json_list(cells_of(*last), cell_json) : Json::array()},
            {"pool", json_list(view.pool, heap_json)}};
}

Json entry_json(const PhoneTable& table) {
    Json waiting = Json::array();
    for (std::size_t seat = 0; seat < table.names.size(); ++seat) {
        if (table.hands[seat].cards.empty()) {
            waiting.push_back(table.names[seat]);
        }
    }
    return {{"cardsEach", table.cards_each},
            {"colours", json_list(table.options.colours, colour_json)},
            {"deck", json_list(table.deck.cards, card_json)},
            {"standIn", table.deck.stand_in},
            {"waiting", waiting}};
}

template <typename Read>
auto read_body(std::string_view body, Read read) {
    try {
        return read(Json::parse(body));
    } catch (const Json::exception&) {
        refuse_request();
    }
}

int small_number(const Json& value, std::uint64_t end) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() >= end) {
        refuse_request();
    }
    return value.get<int>();
}

Card card_from(const Json& value) {
    std::vector<Cell> cells;
    for (const Json& cell : value.at("cells")) {
        cells.push_back({small_number(cell.at(0), limits::shape_side), small_number(cell.at(1), limits::shape_side)});
    }
    const auto one = colour_named(value.at("colours").at(0).get<std::string>());
    const auto other = colour_named(value.at("colours").at(1).get<std::string>());
    if (!one || !other) {
        refuse_request();
    }
    return {shape_of(std::move(cells)), {*one, *other}};
}

}  // namespace

std::string seats_json(const PhoneTable& table, const PhoneSeats& seats) {
    const auto seat_json = [&](const std::string& name) {
        return Json{{"name", name}, {"taken", seats.claim_on(name) != on_the_laptop}};
    };
    return json_line({{"language", code_of(language())}, {"seats", json_list(table.names, seat_json)}});
}

std::string table_json(const PhoneTable& table, Seat seat, Claim claim) {
    const Hand& hand = table.hands.at(seat);
    const bool elsewhere = is_closed_to(hand, claim);
    return json_line({{"language", code_of(language())},
                      {"seat", seat},
                      {"name", table.names.at(seat)},
                      {"hand", elsewhere ? Json() : hand_json(hand.owner == claim ? hand : Hand{})},
                      {"hints", table.hints_allowed && !elsewhere},
                      {"entry", table.taking_cards ? entry_json(table) : Json()},
                      {"game", table.game ? game_json(table, table.view) : Json()}});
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

std::string hint_json(const std::optional<Move>& move) {
    const std::optional<Colour> colour = move ? colour_laid(*move) : std::nullopt;
    return json_line({{"text", describe_hint(move)},
                      {"cells", move ? json_list(cells_of(*move), cell_json) : Json::array()},
                      {"colour", colour ? colour_json(*colour) : Json()}});
}

std::string text_json(const std::string& key, const std::string& text) {
    return json_line({{key, text}});
}

std::string name_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) { return value.at("name").get<std::string>(); });
}

int index_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) { return small_number(value.at("index"), limits::cards_in_hand); });
}

std::vector<Card> cards_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) {
        std::vector<Card> cards;
        for (const Json& card : value.at("cards")) {
            cards.push_back(card_from(card));
        }
        return cards;
    });
}

}  // namespace molus
