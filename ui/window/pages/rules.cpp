#include "ui/window/pages/rules.h"

#include "ui/window/parts.h"
#include "ui/window/table/marks.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {
namespace {

using RuleColours = std::array<Colour, 4>;

/// Digits stand for the set's colours, D for the diamond, and a dot for a free cell that is kept in view.
TableMap sketch(Box box, std::initializer_list<std::string_view> rows, const RuleColours& colours) {
    Figure figure;
    std::set<Cell> cells;
    int y = 0;
    for (const std::string_view row : rows) {
        for (int x = 0; x < std::ssize(row); ++x) {
            cells.insert({x, y});
            if (row[x] != '.') {
                figure[{x, y}] = row[x] == 'D' ? Colour::diamond : colours[row[x] - '0'];
            }
        }
        ++y;
    }
    TableMap map = map_for(cells, box);
    paint_figure(map, figure);
    return map;
}

Card example_card(const RuleColours& colours) {
    return {shape_of({{0, 0}, {0, 1}, {1, 1}, {2, 1}}), {colours[0], colours[2]}};
}

Box place_of_rule(Box room, int index) {
    return room.tile(index, by_layout(3, 1, 2), by_layout(2, 6, 3));
}

/// Returns the room for the rule's picture.
Box rule(Box box, const std::string& title, const std::string& words) {
    Box room = section(box, title);
    paint_text(room.cut_bottom(room.height * 0.4F), words, {.from_top = true});
    paint_panel(room, theme::felt);
    return room.inset(10);
}

void rules_of_setting_up(Box room, const RuleColours& colours) {
    Box picture = rule(place_of_rule(room, 0), tr("1. A secret card each"),
                       tr("Draw two cards and keep one. It shows a shape and two colours. The diamond goes in the "
                          "middle, the other stones in a pool."));
    paint_card(picture.cut_left(110), example_card(colours));
    sketch(picture, {"....01", ".D..23", "....10"}, colours);
}

void rules_of_moving(Box room, const RuleColours& colours) {
    TableMap map = sketch(rule(place_of_rule(room, 1), tr("2. On your turn, add a stone…"),
                               tr("Take one from the pool and lay it side by side with another. Touching only at a "
                                  "corner is not enough.")),
                          {"..1..", "30D..", "...2."}, colours);
    mark_move(map, Add{colours[3], {0, 1}}, theme::good);
    mark_forbidden(map, {3, 2});
    map = sketch(rule(place_of_rule(room, 2), tr("3. …or swap two neighbours"),
                      tr("The diamond too, but not the two that were just swapped. Beginners may also exchange a stone "
                         "for one from the pool.")),
                 {".1..", "0D23"}, colours);
    mark_move(map, Swap{{2, 1}, {3, 1}}, theme::gold);
}

void rules_of_winning(Box room, const RuleColours& colours) {
    Box picture = rule(place_of_rule(room, 3), tr("4. Build your symbol"),
                       tr("Make your shape from your two colours, in any mix, with the diamond as one of its stones. "
                          "It may lie turned."));
    paint_card(picture.cut_left(110), example_card(colours));
    mark_symbol(sketch(picture, {"21..", "0D23", ".3.."}, colours), example_card(colours).shape, theme::gold);
    picture =
        rule(place_of_rule(room, 4), tr("5. Win on your own turn"),
             tr("If somebody else builds your symbol, hope that it lasts until your turn. Once the pool is empty, "
                "each has one more turn; then it's a draw."));
    paint_card_back(picture.column(0, 3).inset(10));
    paint_arrow({picture.centre().x - 36, picture.centre().y}, {picture.centre().x + 36, picture.centre().y},
                theme::gold, 7);
    paint_card(picture.column(2, 3).inset(10), example_card(colours));
    picture = rule(place_of_rule(room, 5), tr("Another way: elimination"),
                   tr("Cards lie face up, and you build the others' symbols. Whoever's symbol is on the table is out. "
                      "The last one left wins."));
    paint_card(picture.column(0, 3).inset(6), {shape_of({{0, 0}, {1, 0}, {2, 0}, {1, 1}}), {colours[1], colours[3]}});
    paint_card(picture.column(1, 3).inset(6), example_card(colours));
    paint_cross(picture.centre(), 40, theme::alarm, 8);
    paint_card(picture.column(2, 3).inset(6), {shape_of({{0, 0}, {1, 0}, {1, 1}, {2, 1}}), {colours[2], colours[1]}});
}

}  // namespace

Layer rules_page() {
    return {true, [scroller = Scroller()](Scene& scene) mutable {
                const Box box = page(scene, tr("How to play Molus Gems"));
                const ScrolledList list(scene.controls, scroller, box, by_layout(0, 1800, 900));
                const Box room = list.room();
                scene.controls.prefer("back");
                const RuleColours& colours = scene.now.plan.options.colours;
                rules_of_setting_up(room, colours);
                rules_of_moving(room, colours);
                rules_of_winning(room, colours);
            }};
}

}  // namespace molus
