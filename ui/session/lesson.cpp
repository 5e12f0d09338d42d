#include "ui/session/lesson.h"

#include <algorithm>

#include "engine/hint.h"

namespace molus {
namespace {

constexpr Seat learner = 0;
constexpr Seat partner = 1;

struct ScriptedMove {
    Guidance::Kind kind;
    Move move;
};

/// The partner blocks the square and then lays the stone that it lacks, so that only a swap wins at once.
std::array<ScriptedMove, 5> script_for(const std::array<Colour, 4>& colours, int quarter_turns, bool mirrored) {
    const auto at = [&](int x, int y) { return turned({x, mirrored ? -y : y}, quarter_turns); };
    return {{{Guidance::Kind::adding, Add{colours[0], at(1, 0)}},
             {Guidance::Kind::partners_move, Add{colours[1], at(0, 1)}},
             {Guidance::Kind::symbol, Add{colours[2], at(1, 1)}},
             {Guidance::Kind::partners_move, Add{colours[0], at(-1, 1)}},
             {Guidance::Kind::swapping, Swap{at(0, 1), at(-1, 1)}}}};
}

/// The script may lie any way round, since nothing on a bare table says which way is right.
std::optional<ScriptedMove> next_in_script(const PublicView& view) {
    for (int way = 0; way < 8; ++way) {
        Position position = opening_position(view.options);
        Seat mover = learner;
        for (const ScriptedMove& step : script_for(view.options.colours, way % 4, way >= 4)) {
            if (position.figure == view.position.figure && mover == view.to_move &&
                !fault_of(view.position, step.move)) {
                return step;
            }
            position = after(position, step.move);
            mover = mover == learner ? partner : learner;
        }
    }
    return std::nullopt;
}

/// A stone that the learner has no use for, as far from the diamond as can be, and never one that wins.
std::optional<Move> harmless_move(const PublicView& view, const Goal& goal) {
    const Cell diamond = diamond_cell(view.position.figure).value_or(Cell{});
    const auto merit = [&](const Move& move) {
        const std::optional<Colour> colour = colour_laid(move);
        const Cell cell = cells_of(move).front();
        const bool wins = find_symbol(after(view.position, move).figure, view.players[partner].open_cards.front(),
                                      view.options.laying)
                              .has_value();
        const bool is_in_the_way = std::ranges::count(goal.nearness.cells, cell) > 0;
        return std::tuple(!wins, colour && !suits(goal.card, *colour), !is_in_the_way, steps_between(cell, diamond));
    };
    const std::vector<Move> moves = legal_moves(view.position);
    return moves.empty() ? std::nullopt : std::optional(std::ranges::max(moves, {}, merit));
}

}  // namespace

Setup lesson_setup(const std::array<Colour, 4>& colours) {
    const Card square{shape_of({{0, 0}, {1, 0}, {0, 1}, {1, 1}}), {colours[0], colours[2]}};
    const Card cup{shape_of({{0, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}}), {colours[1], colours[3]}};
    // Translators: the two players of the guided game, who have these animals' faces.
    return {.options = {.colours = colours, .open_cards = true},
            .first = learner,
            .players = {{tr_in("guided game", "Fox"), {square}}, {tr_in("guided game", "Rabbit"), {cup}}}};
}

Guidance lesson_at(const PublicView& view) {
    const std::vector<Card>& cards = view.players[learner].open_cards;
    const Goal goal{learner, cards.front(), nearness_of(view.position.figure, cards, view.options.laying)};
    if (view.outcome) {
        const bool is_won = view.outcome->winner == learner && goal.nearness.lacking.empty();
        return {is_won ? Guidance::Kind::won : Guidance::Kind::over, {goal}};
    }
    if (const std::optional<ScriptedMove> step = next_in_script(view)) {
        return {step->kind, {goal}, step->move};
    }
    if (view.to_move == partner) {
        return {Guidance::Kind::partners_move, {goal}, harmless_move(view, goal)};
    }
    return {Guidance::Kind::own_way, {goal}, hint(view, learner, cards)};
}

}  // namespace molus
