#include "datasets/simulator/demo.h"

#include "engine/game_file.h"

namespace molus::simulator {

Location demo_location() {
    return {
        .seed = 7, .aim = {.size = {1280, 720}, .radius = 22, .tilt = 22, .distance = 70}, .rate = 15, .samples = 12};
}

Script demo_script(const Location& location) {
    const GameFile file = parse_game_file(R"({"players": [
        {"name": "Maja", "cards": [{"shape": ["XX", "XX", "X."], "colours": ["red", "yellow"]}]},
        {"name": "Adam", "cards": [{"shape": ["X..", "X..", "XXX"], "colours": ["green", "blue"]}]}]})");
    Script script(file.setup, location);
    script.wait(1)
        .add(Colour::red, {1, 0})
        .add(Colour::blue, {-1, 0})
        .add(Colour::yellow, {1, 1})
        .add(Colour::green, {0, 1})
        .add(Colour::red, {1, -1})
        .add(Colour::blue, {3, 1})
        .wait(1)
        .put_right()
        .add(Colour::blue, {-1, 1})
        .add(Colour::yellow, {0, 2})
        .add(Colour::green, {2, 0})
        .swap({0, 1}, {0, 2})
        .wait(2);
    return script;
}

}  // namespace molus::simulator
