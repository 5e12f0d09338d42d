#pragma once

#include "ui/window/scene.h"

// Pieces that several screens share.
namespace molus {

inline constexpr float window_margin = 12;

/// The window inside its margin, kept from growing too wide or tall to take in at a glance.
[[nodiscard]] Box page_room();
/// A page's title and its Back button. Returns the room under them.
Box page(Scene& scene, std::string_view title);
/// A dialog with a button that closes it, as Escape does.
Box closable_dialog(Scene& scene, float width, float height, std::string_view title, float upright_height = 0);
/// Asks before something that can't be undone. It takes a passcode, so that random presses can't confirm.
[[nodiscard]] Layer confirmation(std::string question, std::string detail, std::string yes,
                                 std::function<void(Scene&)> act);

/// Confirmations that several screens use.
[[nodiscard]] Layer abandon_confirmation(std::function<void(Scene&)> act);
[[nodiscard]] Layer reveal_confirmation(std::function<void(Scene&)> act);

[[nodiscard]] bool game_is_on(const Snapshot& now);
[[nodiscard]] bool is_between_games(const Snapshot& now);
/// Acts at once between games, and after a confirmation during one.
void ask_if_playing(Scene& scene, const std::string& question, const std::string& detail,
                    const std::function<void(Scene&)>& act);

/// With the seat's animal, for those who can't read their name.
bool person_button(Scene& scene, const std::string& name, Box box, Seat seat, const ButtonLook& look = {});
void setting_toggle(Scene& scene, const std::string& name, Box box, std::string_view label, bool Settings::*setting);
void language_choice(Scene& scene, Box box);
/// Four stones, each of which can be pressed to give it another colour.
void colour_slots(Scene& scene, Box box, const std::array<Colour, 4>& colours,
                  const std::function<void(const std::array<Colour, 4>&)>& change);

[[nodiscard]] std::string title_of(const Deck& deck);
/// "name:3".
[[nodiscard]] std::string numbered(std::string_view name, std::size_t index);

}  // namespace molus
