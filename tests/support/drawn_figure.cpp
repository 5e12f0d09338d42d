#include "tests/support/drawn_figure.h"

namespace molus {

Figure drawn_figure(std::initializer_list<std::string_view> rows, Cell diamond) {
    const std::map<char, Colour> letters{
        {'r', Colour::red}, {'g', Colour::green}, {'b', Colour::blue}, {'y', Colour::yellow}, {'*', Colour::diamond}};
    Figure drawn;
    Cell origin;
    Cell cell;
    for (const std::string_view row : rows) {
        cell.x = 0;
        for (const char letter : row) {
            if (letters.contains(letter)) {
                drawn[cell] = letters.at(letter);
            }
            origin = letter == '*' ? cell : origin;
            ++cell.x;
        }
        ++cell.y;
    }
    Figure figure;
    for (const auto& [at, colour] : drawn) {
        figure[at - origin + diamond] = colour;
    }
    return figure;
}

}  // namespace molus
