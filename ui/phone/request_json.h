#pragma once

#include "engine/card.h"

// The bodies that phones send. Each of these functions throws InputError.

namespace molus {

struct PhoneAnswer {
    std::string question;              ///< Its id.
    std::optional<std::size_t> index;  ///< Empty for "none of these".
};

[[nodiscard]] std::string name_in_json(std::string_view body);
/// Empty if there is none.
[[nodiscard]] std::string ticket_in_json(std::string_view body);
[[nodiscard]] std::string former_token_in_json(std::string_view body);
[[nodiscard]] bool drawn_in_json(std::string_view body);
[[nodiscard]] PhoneAnswer answer_in_json(std::string_view body);
[[nodiscard]] int index_in_json(std::string_view body);
[[nodiscard]] std::vector<Card> cards_in_json(std::string_view body);

}  // namespace molus
