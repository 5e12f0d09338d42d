#pragma once

#include <gtest/gtest.h>

#include "driver.h"
#include "engine/game_file.h"
#include "inspection.h"
#include "tests/support/sample_games.h"

// What players do at the window, in the words of the game.
namespace molus {

/// With cards that no short game completes.
inline std::string game_file_for(const std::vector<std::string>& names, const Options& options = {}, int cards = 1) {
    GameFile game{{.options = options}};
    for (const std::string& name : names) {
        game.setup.players.push_back({name, std::vector(cards, distant_card())});
    }
    return to_json(game);
}

/// On the new-game screen. Leaves the first player to start.
inline void seat_players(Driver& window, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        window.click("add_person");
        window.type(name);
        window.press("Return");
    }
    window.click("starts:0");
}

/// On the card pad. Rows are as in a game file.
inline void draw_card(Driver& window, const std::vector<std::string>& rows, const std::string& first,
                      const std::string& second) {
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] == 'X') {
                window.click("shape:" + std::to_string(x) + "," + std::to_string(y));
            }
        }
    }
    window.click_all({"ink:" + first, "ink:" + second});
}

/// From the covered screen, and back to it.
inline void enter_card(Driver& window, const std::vector<std::string>& rows, const std::string& first,
                       const std::string& second) {
    window.click_all({"uncover", "way:1"});
    draw_card(window, rows, first, second);
    window.click("confirm");
}

/// From the covered screen, with the keyboard.
inline void look_at_dealt_cards(Driver& window) {
    window.hold("Return");
    window.read("private");
    window.release("Return");
}

inline void add_stone(Driver& window, const std::string& colour, const std::string& cell) {
    window.click_all({"pool:" + colour, "cell:" + cell});
}

/// From launch to the first move. Ala needs a row of three in red and blue, Bob a corner in green and yellow.
inline void start_short_game(Driver& window) {
    window.launch({"--no-camera"});
    seat_players(window, {"Ala", "Bob"});
    window.click("next");
    enter_card(window, {"XXX"}, "red", "blue");
    enter_card(window, {"XX", "X."}, "green", "yellow");
    window.click("start");
}

inline void let_ala_win(Driver& window) {
    add_stone(window, "red", "1,0");
    add_stone(window, "green", "0,1");
    add_stone(window, "blue", "2,0");
}

}  // namespace molus
