// An example of a program that takes Molus in: `outsider VIDEO GAME` prints the first event of a filmed game.

#include <iostream>

#include "engine/game_file.h"
#include "vision/referee.h"
#include "vision/sources/source.h"

int main(int count, char** arguments) {
    if (count != 3) {
        std::cerr << "Usage: outsider VIDEO GAME\n";
        return 2;
    }
    const auto source = molus::open_source(arguments[1]);
    molus::Referee referee(molus::Game(molus::read_game_file(arguments[2]).setup), molus::Questions::unanswered);
    while (const std::optional<molus::Frame> frame = source->next()) {
        if (const std::vector<molus::Event> events = referee.watch(*frame); !events.empty()) {
            std::cout << to_json(events.front()) << '\n';
            return 0;
        }
    }
    return 1;
}
