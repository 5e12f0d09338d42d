#include "ui/text/cures.h"

#include <algorithm>

#include "ui/text/remedy.h"

namespace molus {
namespace {

std::optional<Move> move_that_leaves(const Figure& table, const Position& position) {
    const std::vector<Move> moves = legal_moves(position);
    const auto found =
        std::ranges::find_if(moves, [&](const Move& move) { return after(position, move).figure == table; });
    return found != moves.end() ? std::optional(*found) : std::nullopt;
}

std::vector<Cure> cures_for_differences(const Game& game, const Figure& table, bool is_foul) {
    using enum Cure::Kind;
    constexpr std::size_t most_misread = 2;
    const std::vector<Difference> differences = differences_between(game.position().figure, table);
    const std::optional<Position> before = game.position_before();
    const std::optional<Move> missed = move_that_leaves(table, game.position());
    const std::optional<Move> other =
        before && game.position().last_move && before->figure != game.position().figure && before->figure != table
            ? move_that_leaves(table, *before)
            : std::nullopt;
    std::vector<Cure> cures;
    if (missed) {
        cures.push_back({missed_move, {*missed}, missed});
    }
    if (other) {
        cures.push_back({other_move, {Undo{}, *other}, other});
    }
    if (before && before->figure == table) {
        cures.push_back({undo, {Undo{}}});
    }
    const bool is_one_colour = differences.size() == 1 && differences[0].in_game && differences[0].on_table;
    if (is_one_colour && !other) {
        cures.push_back({stone_colour, {TakeTable{table}}, {}, differences[0]});
    }
    for (const Difference& difference : differences.size() <= most_misread ? differences : std::vector<Difference>{}) {
        cures.push_back({misread, {}, {}, difference});
    }
    if (is_foul) {
        cures.push_back({let_stand, {LetStand{table}}});
    }
    cures.push_back({take_table, {TakeTable{table}}});
    return cures;
}

}  // namespace

std::vector<Cure> cures_for(const Game& game, const RefereeStatus& status) {
    using enum Cure::Kind;
    const Figure& figure = game.position().figure;
    std::vector<Cure> cures;
    // A held move is shown as if it were entered, so it is not a difference to cure.
    if (status.on_table && !status.on_table->empty() && *status.on_table != figure && !status.held && !game.is_over()) {
        cures = cures_for_differences(game, *status.on_table, status.foul.has_value());
        std::ranges::for_each(cures, [](Cure& cure) { cure.is_likely = true; });
    }
    if (game.position_before() && std::ranges::count(cures, undo, &Cure::kind) == 0) {
        cures.push_back({undo, {Undo{}}});
    }
    if (move_that_leaves(figure, game.position())) {
        cures.push_back({swap_alike, {SwapAlike{}}});
    }
    cures.push_back({.kind = colours, .is_likely = !status.misnamed.empty()});
    cures.push_back({.kind = turn, .is_likely = status.attribution.has_value()});
    cures.push_back({.kind = mirror, .is_likely = status.may_be_mirrored});
    cures.push_back({card});
    std::stable_partition(cures.begin(), cures.end(), [](const Cure& cure) { return cure.is_likely; });
    return cures;
}

}  // namespace molus
