#pragma once

#include "ui/phone/phone_table.h"
#include "ui/phone/seats.h"

// The JSON replies to phones. page/api.js documents their fields.

namespace molus {

/// Who plays, and which seats other phones have taken: all that a phone without a seat is told.
[[nodiscard]] std::string seats_json(const PhoneTable& table, const PhoneSeats& seats, std::string_view ticket);
/// What is public, and the seat's hand if this claim owns it.
[[nodiscard]] std::string table_json(const PhoneTable& table, Seat seat, Claim claim);
/// The page's own words and the colours' names in the current language, and the language that its button leads to.
[[nodiscard]] std::string texts_json();
[[nodiscard]] std::string portraits_json(std::span<const Profile> people);
[[nodiscard]] std::string pictures_json(const Deck& deck);
/// These two reveal the seat's cards, so the caller must check the claim first.
[[nodiscard]] std::string hint_json(const PhoneTable& table, Seat seat);
[[nodiscard]] std::string near_miss_json(const PhoneTable& table, Seat seat);

}  // namespace molus
