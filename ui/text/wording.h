#pragma once

#include <span>
#include <string>

#include "engine/views.h"
#include "ui/text/phrase.h"
#include "vision/referee_status.h"

// The game in words that a child follows, in the current language. The screen marks the cells that are meant; speech
// has directions.h for them.

namespace molus {

/// The players' names, by seat.
using Names = std::span<const std::string>;

[[nodiscard]] std::vector<std::string> names_in(const PublicView& view);
/// "Somebody", if there is no such seat.
[[nodiscard]] std::string name_at(std::optional<Seat> seat, Names names);

/// "red"; "diamond".
[[nodiscard]] std::string colour_word(Colour colour);
/// As the object of a sentence: "a red stone", "the red stone", "the diamond".
[[nodiscard]] std::string a_stone(Colour colour);
[[nodiscard]] std::string the_stone(Colour colour);

/// "Ala's turn".
[[nodiscard]] std::string describe_turn(Seat seat, Names names);
/// With no subject: "adds a red stone".
[[nodiscard]] std::string describe(const Move& move);
/// One sentence, for the list of moves and for speech: "Ala adds a red stone."
[[nodiscard]] std::string describe(const Event& event, Names names);

/// "Ala wins!"
[[nodiscard]] std::string describe(const Outcome& outcome, Names names);
/// "Oops, Ala!", and the rule.
[[nodiscard]] std::string describe(const Foul& foul, Names names);
/// Said once a foul is mended.
[[nodiscard]] std::string well_done();
/// After an ending, when the table is laid again.
[[nodiscard]] std::string offer_of_next_game();

[[nodiscard]] std::string saved_as(const std::string& path);

/// To one player: "Add a red stone on the marked spot."
[[nodiscard]] std::string describe_hint(const std::optional<Move>& move);

/// What is wrong: "A new stone must lie side by side with another."
[[nodiscard]] std::string describe(Reason reason);
/// How to make the table match the game: "Put the red stone back in the pool." Empty if nothing differs.
[[nodiscard]] std::string describe_remedy(std::span<const Difference> differences);
/// "Move the red stone to the marked spot."
[[nodiscard]] std::string describe_carrying(Colour colour);

}  // namespace molus
