#pragma once

#include <string_view>

namespace molus {

// Each gives the bytes to a parser and puts what it accepts to use. They tell whether the bytes were accepted, and
// throw only if something is wrong with the program.
bool fuzz_game(std::string_view bytes);
/// As a journal, a deck, settings and an evening.
bool fuzz_stored(std::string_view bytes);
bool fuzz_picture(std::string_view bytes);

}  // namespace molus
