#include "vision/tracking/questions.h"

#include <algorithm>

namespace molus {
namespace {

constexpr std::size_t most_answers = 3;    // As many as can be taken in from across the table.
constexpr std::ptrdiff_t many_stones = 3;  // So many gone at once are somebody clearing the table.

}  // namespace

std::optional<Question> ask_which_move(const Hypotheses& hypotheses, const Hypothesis& leader,
                                       const Committed& committed, const Policy& policy) {
    const MoveSequence& told = *committed.told.sequence;
    Question question{.kind = Question::Kind::which_move};
    const auto moves_in = [](std::vector<Entry> entries) {
        std::erase_if(entries, [](const Entry& entry) { return !std::holds_alternative<Move>(entry); });
        return entries;
    };
    const auto offer = [&](const Hypothesis& hypothesis) {
        std::vector<Entry> entries = entries_between(told, *hypothesis.sequence);
        const auto is_offered = [&](const std::vector<Entry>& other) { return moves_in(other) == moves_in(entries); };
        if (hypothesis.trouble || hypothesis.weight < leader.weight - policy.close_reading ||
            moves_in(entries).empty() || question.answers.size() == most_answers ||
            std::ranges::any_of(question.answers, is_offered)) {
            return;
        }
        if (question.answers.empty()) {
            question.cells = differing_cells(told.position().figure, hypothesis.sequence->position().figure);
        }
        question.answers.push_back(std::move(entries));
    };
    offer(leader);
    std::ranges::for_each(hypotheses, offer);
    return question.answers.empty() ? std::nullopt : std::optional(question);
}

std::optional<Question> ask_for_repair(const Hypothesis& hypothesis, const MoveSequence& sequence) {
    const Figure& game = sequence.position().figure;
    const Figure lying = figure_of(*hypothesis.layout);
    Question question{Question::Kind::table_differs, differing_cells(game, lying)};
    if (std::ranges::count_if(game, [&](const auto& stone) { return !lying.contains(stone.first); }) >= many_stones) {
        question.kind = Question::Kind::swept_away;
        question.answers.push_back({Abandon{}});
    } else if (const MoveSequence::Ptr redone = with_last_move_redone(sequence, lying)) {
        question.answers.push_back(entries_between(sequence, *redone));
    }
    if (sequence.then(TakeTable{lying})) {
        question.answers.push_back({TakeTable{lying}});
    }
    return question.cells.empty() || question.answers.empty() ? std::nullopt : std::optional(question);
}

std::vector<Cell> stones_to_touch(const Question& question, const Figure& lying) {
    std::vector<Cell> chosen;
    for (const std::vector<Entry>& answer : question.answers) {
        const auto move =
            std::ranges::find_if(answer, [](const Entry& entry) { return std::holds_alternative<Move>(entry); });
        const std::vector<Cell> own = move != answer.end() ? cells_of(std::get<Move>(*move)) : question.cells;
        const Colour laid =
            move != answer.end() ? colour_laid(std::get<Move>(*move)).value_or(Colour::diamond) : Colour::diamond;
        // A finger's tip is not located well enough to tell two neighbours apart.
        const auto suitability = [&](const Figure::value_type& stone) {
            const auto is_too_near = [&](Cell other) { return steps_between(stone.first, other) < 2; };
            return std::tuple(std::ranges::none_of(chosen, is_too_near), std::ranges::count(own, stone.first),
                              stone.second == laid, stone.second == Colour::diamond);
        };
        const auto best = std::ranges::max_element(lying, {}, suitability);
        if (question.kind == Question::Kind::swept_away || best == lying.end() || !std::get<0>(suitability(*best))) {
            return {};
        }
        chosen.push_back(best->first);
    }
    return chosen;
}

std::optional<Question> ask_about_trouble(const Hypothesis& hypothesis, bool foul_called) {
    const Trouble& trouble = *hypothesis.trouble;
    const MoveSequence& sequence = *hypothesis.sequence;
    const auto about = [&](Question::Kind kind, std::optional<Seat> player) {
        return Question{kind,
                        differing_cells(sequence.position().figure, trouble.figure),
                        {entries_between(sequence, *trouble.onward)},
                        player};
    };
    // It is asked only where it would otherwise have stood, so that the asking gives no card away sooner.
    const bool would_stand = trouble.is_played_over();
    if (trouble.reason && (would_stand || (trouble.moves_on_top > 0 && trouble.onward->is_over()))) {
        return about(Question::Kind::foul_stands, sequence.state.to_move);
    }
    if (trouble.kind == Trouble::Kind::changed_mind && trouble.onward && !foul_called) {
        return about(Question::Kind::changed_mind, sequence.state.last_mover);
    }
    return trouble.kind == Trouble::Kind::differs || would_stand ? ask_for_repair(hypothesis, sequence) : std::nullopt;
}

}  // namespace molus
