#pragma once

#include <string_view>

namespace molus {

// Each gives the bytes to a parser and puts what it accepts to use. They tell whether the bytes were accepted, and
// throw only if something is wrong with the program.
bool fuzz_game(std::string_view bytes);
bool fuzz_deck(std::string_view bytes);
/// As a journal, as settings and as an evening.
bool fuzz_stored(std::string_view bytes);

}  // namespace molus
