#include "engine/event.h"

#include <nlohmann/json.hpp>

#include "engine/base/json.h"

namespace molus {
namespace {

constexpr std::array<std::string_view, 9> event_words{"move", "illegal",    "restored", "symbol",   "eliminated",
                                                      "win",  "last_round", "draw",     "corrected"};
constexpr std::array<std::string_view, 9> correction_words{
    "undo", "let_stand", "take_table", "swap_alike", "set_turn", "set_stock", "change_card", "leave", "abandon"};

}  // namespace

std::string to_json(const Event& event, std::optional<double> seconds) {
    Json line{{"event", event_words.at(static_cast<std::size_t>(event.kind))}};
    if (event.correction) {
        line["correction"] = correction_words.at(static_cast<std::size_t>(*event.correction));
    }
    if (event.player) {
        line["player"] = *event.player;
    }
    if (event.move) {
        line["move"] = to_text(*event.move);
    }
    if (event.reason) {
        line["reason"] = to_text(*event.reason);
    }
    if (!event.players.empty()) {
        line["players"] = event.players;
    }
    if (seconds) {
        line["t"] = to_decimals(*seconds, 3);
    }
    return json_line(line);
}

}  // namespace molus
