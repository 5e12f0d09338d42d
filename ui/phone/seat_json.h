#pragma once

#include "ui/phone/phone_table.h"
#include "ui/phone/seats.h"

// The JSON that phones get and send. page/api.js describes it from the other side.

namespace molus {

/// Names, and which are taken: all that a phone without a seat is told.
[[nodiscard]] std::string seats_json(const PhoneTable& table, const PhoneSeats& seats);
/// What is public, and the seat's hand if this claim owns it.
[[nodiscard]] std::string table_json(const PhoneTable& table, Seat seat, Claim claim);
/// The page's own words and the colours' names in the current language, and the language that its button leads to.
[[nodiscard]] std::string texts_json();
[[nodiscard]] std::string hint_json(const std::optional<Move>& move);
/// An object with one text in it.
[[nodiscard]] std::string text_json(const std::string& key, const std::string& text);

/// These throw InputError.
[[nodiscard]] std::string name_in_json(std::string_view body);
[[nodiscard]] int index_in_json(std::string_view body);
[[nodiscard]] std::vector<Card> cards_in_json(std::string_view body);

}  // namespace molus
