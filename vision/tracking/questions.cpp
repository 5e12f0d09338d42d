#include "vision/tracking/questions.h"

#include <algorithm>
#include <utility>

#include "engine/input_error.h"

namespace molus {
namespace {

constexpr double close_reading = 3.0;    // Nats behind the best. More offers far-fetched answers.
constexpr std::size_t most_answers = 3;  // As many as can be taken in from across the table.

/// The entries that replace the last move, if the table shows the position before it, or that and another move.
std::optional<std::vector<Entry>> last_move_redone(const Game& game, const Figure& on_table) {
    const auto before = game.position_before();
    if (!before || game.log().empty() || !std::holds_alternative<Move>(game.log().back())) {
        return std::nullopt;
    }
    if (before->figure == on_table) {
        return std::vector<Entry>{Undo{}};
    }
    for (const Move& move : legal_moves(*before)) {
        if (after(*before, move).figure == on_table) {
            return std::vector<Entry>{Undo{}, move};
        }
    }
    return std::nullopt;
}

std::optional<Question> with_possible_answers(const Game& game, Question question) {
    std::erase_if(question.answers, [&](const std::vector<Entry>& answer) { return !tried_on(game, answer); });
    question.answers.resize(std::min(question.answers.size(), most_answers));
    return question.answers.empty() ? std::optional<Question>{} : question;
}

}  // namespace

std::vector<Entry> as_entries(const std::vector<Move>& moves) {
    return {moves.begin(), moves.end()};
}

bool comes_too_late(const Game& game, const Entry& entry) {
    return game.is_over() && std::holds_alternative<Move>(entry);
}

std::vector<Event> enter_all(Game& game, const std::vector<Entry>& entries) {
    std::vector<Event> events;
    for (const Entry& entry : entries) {
        if (!comes_too_late(game, entry)) {
            std::ranges::move(game.enter(entry), std::back_inserter(events));
        }
    }
    return events;
}

std::optional<Game> tried_on(Game game, const std::vector<Entry>& entries) {
    try {
        if (std::ranges::count(enter_all(game, entries), Event::Kind::illegal, &Event::kind) > 0) {
            return std::nullopt;
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return game;
}

Ordering order_moves(const Explanation& explanation, const Sighting& sighting, const Surroundings& around) {
    if (explanation.other_orders.empty()) {
        return {explanation.moves};
    }
    const auto time_of = [&](const Move& move) {
        ChangeTime time{Seconds::min(), Seconds::min()};
        for (const Cell cell : cells_of(move)) {
            const ChangeTime change = around.time_of_change(sighting.cells.at(cell).pixel);
            time = {std::max(time.last_as_agreed, change.last_as_agreed),
                    std::max(time.first_as_now, change.first_as_now)};
        }
        return time;
    };
    std::vector<std::vector<Move>> orders = explanation.other_orders;
    orders.push_back(explanation.moves);
    const std::vector<Move> likeliest_order = std::ranges::min(orders, {}, [&](const std::vector<Move>& moves) {
        std::vector<Seconds> middles(moves.size());
        std::ranges::transform(moves, middles.begin(), [&](const Move& move) {
            const ChangeTime time = time_of(move);
            return (time.last_as_agreed + time.first_as_now) / 2;
        });
        return middles;
    });
    // It is certain only if each move was seen done while the next was seen not yet begun.
    const auto overlap = [&](const Move& first, const Move& next) {
        return time_of(first).first_as_now > time_of(next).last_as_agreed;
    };
    return {likeliest_order, std::ranges::adjacent_find(likeliest_order, overlap) == likeliest_order.end()};
}

std::optional<Question> ask_which_move(const Game& game, const std::vector<Explanation>& explanations,
                                       const Ordering& ordering) {
    Question question{.kind = Question::Kind::which_move};
    const auto offer = [&](const std::vector<Move>& moves) {
        if (!moves.empty() && std::ranges::count(question.answers, as_entries(moves)) == 0) {
            question.answers.push_back(as_entries(moves));
        }
    };
    offer(ordering.moves);
    if (!ordering.certain) {
        offer(explanations[0].moves);
        std::ranges::for_each(explanations[0].other_orders, offer);
    }
    for (const Explanation& rival : explanations) {
        if (!rival.foul && rival.score > explanations[0].score - close_reading) {
            offer(rival.moves.size() == 1 ? rival.moves : std::vector<Move>{});
            if (question.cells.empty()) {
                question.cells = differing_cells(game.position().figure, rival.figure);
            }
        }
    }
    return with_possible_answers(game, question);
}

std::optional<Question> ask_changed_mind(const Game& game, const Figure& on_table) {
    const auto redone = last_move_redone(game, on_table);
    if (!redone) {
        return std::nullopt;
    }
    return with_possible_answers(
        game, {Question::Kind::changed_mind, differing_cells(game.position().figure, on_table), {*redone}});
}

std::optional<Question> ask_for_repair(const Game& game, const Figure& on_table) {
    const Figure& figure = game.position().figure;
    Question question{Question::Kind::table_differs, differing_cells(figure, on_table)};
    if (question.cells.empty()) {
        return std::nullopt;
    }
    const auto vanished =
        std::ranges::count_if(figure, [&](const auto& stone) { return !on_table.contains(stone.first); });
    if (std::cmp_greater_equal(vanished, many_stones)) {
        question.kind = Question::Kind::swept_away;
        question.answers.push_back({Abandon{}});
    } else if (const auto redone = last_move_redone(game, on_table)) {
        question.answers.push_back(*redone);
    }
    question.answers.push_back({TakeTable{on_table}});
    return with_possible_answers(game, question);
}

}  // namespace molus
