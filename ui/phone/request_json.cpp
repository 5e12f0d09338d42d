#include "ui/phone/request_json.h"

#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/base/json.h"
#include "engine/limits.h"

namespace molus {
namespace {

[[noreturn]] void refuse_request() {
    throw InputError(translated("The phone sent something that makes no sense."));
}

template <typename Read>
auto read_body(std::string_view body, Read read) {
    try {
        return read(Json::parse(body));
    } catch (const Json::exception&) {
        refuse_request();
    }
}

int bounded_number(const Json& value, std::uint64_t end) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() >= end) {
        refuse_request();
    }
    return value.get<int>();
}

Card card_from(const Json& value) {
    std::vector<Cell> cells;
    for (const Json& cell : value.at("cells")) {
        cells.push_back(
            {bounded_number(cell.at(0), limits::shape_side), bounded_number(cell.at(1), limits::shape_side)});
    }
    const auto one = colour_named(value.at("colours").at(0).get<std::string>());
    const auto other = colour_named(value.at("colours").at(1).get<std::string>());
    if (!one || !other) {
        refuse_request();
    }
    return {shape_of(std::move(cells)), {*one, *other}};
}

}  // namespace

std::string name_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) { return value.at("name").get<std::string>(); });
}

std::string ticket_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) { return value.value("ticket", ""); });
}

std::string former_token_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) { return value.value("former", ""); });
}

bool drawn_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) { return value.value("drawn", false); });
}

PhoneAnswer answer_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) {
        constexpr std::uint64_t answer_index_limit = 100;
        PhoneAnswer answer{value.at("question").get<std::string>()};
        if (!value.at("index").is_null()) {
            answer.index = bounded_number(value.at("index"), answer_index_limit);
        }
        return answer;
    });
}

int index_in_json(std::string_view body) {
    return read_body(body, [](const Json& value) { return bounded_number(value.at("index"), limits::cards_in_hand); });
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
