#include "ui/text/refereeing.h"

#include <algorithm>
#include <iterator>

namespace molus {
namespace {

/// Short, since up to four answers of two moves share one line.
std::string move_in_brief(const Move& move) {
    const std::optional<Colour> colour = colour_laid(move);
    if (!colour) {
        return tr("a swap");
    }
    return std::holds_alternative<Add>(move) ? tr("{} added", colour_word(*colour))
                                             : tr("an exchange for {}", colour_word(*colour));
}

std::string answer_of_moves(const std::vector<Entry>& entries) {
    std::string words;
    for (const Entry& entry : entries) {
        if (const auto* move = std::get_if<Move>(&entry)) {
            words += words.empty() ? move_in_brief(*move) : tr(", then {}", move_in_brief(*move));
        }
    }
    return words;
}

template <typename Kind>
bool answer_contains(const std::vector<Entry>& entries) {
    return std::ranges::any_of(entries, [](const Entry& entry) { return std::holds_alternative<Kind>(entry); });
}

std::string brief_label(const std::vector<Entry>& entries, Question::Kind kind) {
    const std::string moves = answer_of_moves(entries);
    if (answer_contains<Abandon>(entries)) {
        return tr("Yes, end the game");
    }
    if (answer_contains<LetStand>(entries)) {
        return tr("Let it stand");
    }
    if (answer_contains<TakeTable>(entries)) {
        return tr("Take the table as it lies");
    }
    if (kind == Question::Kind::changed_mind) {
        return tr("Yes, change the last move");
    }
    if (answer_contains<Undo>(entries)) {
        return moves.empty() ? tr("Take the last move back") : tr("The last move was: {}", moves);
    }
    return moves.empty() ? tr("Nothing changed") : capitalised(moves);
}

/// A cell that no other answer has, or else the first cell, which tells two orders of the same moves apart.
std::optional<Cell> distinguishing_cell(const Question& question, std::size_t index) {
    const std::vector<Cell> cells = cells_of_moves(question.answers[index]);
    const auto own = std::ranges::find_if(cells, [&](Cell cell) {
        return std::ranges::count_if(question.answers, [&](const std::vector<Entry>& answer) {
                   return std::ranges::count(cells_of_moves(answer), cell) > 0;
               }) == 1;
    });
    return cells.empty() ? std::nullopt : std::optional(own != cells.end() ? *own : cells.front());
}

std::vector<std::string> distinct_labels(const Question& question, const Surroundings& around) {
    std::vector<std::string> labels;
    for (const std::vector<Entry>& answer : question.answers) {
        labels.push_back(brief_label(answer, question.kind));
    }
    const auto extend_duplicates = [&](const auto& extended) {
        const std::vector<std::string> before = labels;
        for (std::size_t index = 0; index < labels.size(); ++index) {
            if (std::ranges::count(before, before[index]) > 1) {
                labels[index] = extended(index);
            }
        }
    };
    extend_duplicates([&](std::size_t index) {
        const std::optional<Cell> cell = distinguishing_cell(question, index);
        const std::optional<Reference> place = cell ? Landmarks(around).location(*cell) : std::nullopt;
        return place ? fmt::format("{}: {}", labels[index], place->words) : labels[index];
    });
    // Numbers are the last resort. They will do, since pointing at an answer marks its cells.
    extend_duplicates([&](std::size_t index) { return fmt::format("{} ({})", labels[index], index + 1); });
    return labels;
}

}  // namespace

std::vector<Cell> cells_of_moves(const std::vector<Entry>& entries) {
    std::vector<Cell> cells;
    for (const Entry& entry : entries) {
        if (const auto* move = std::get_if<Move>(&entry)) {
            std::ranges::copy(cells_of(*move), std::back_inserter(cells));
        }
    }
    return cells;
}

std::string describe(Attention attention) {
    switch (attention) {
        case Attention::seeking:
            return tr("Looking for the stones");
        case Attention::watching:
            return tr("Watching");
        case Attention::hand_in_view:
            return tr("Hand in view");
        case Attention::unsure:
            return tr("Unsure");
        case Attention::blind:
            return tr("Can't see the table");
        case Attention::awaiting:
            return tr("The table differs");
        case Attention::paused:
            return tr("Paused");
        case Attention::over:
            return tr("Game over");
        case Attention::accident:
            return tr("Waiting for the stones");
    }
    return {};
}

std::string describe(Hindrance hindrance) {
    switch (hindrance) {
        case Hindrance::covered_lens:
            return tr("I can't see anything. Uncover the lens, or switch on the light.");
        case Hindrance::no_colour:
            return tr("I can't see colours. Add a lamp, or turn off the camera's night mode.");
        case Hindrance::unsteady:
            return tr("The picture keeps changing. Steady the camera, or try another lamp.");
        case Hindrance::figure_lost:
            return tr("I can't find the stones. Aim the camera at them.");
        case Hindrance::figure_hidden:
            return tr("Something is hiding the stones. Take it away.");
    }
    return {};
}

std::string describe_accident() {
    return tr("The stones were knocked. It is nobody's foul.");
}

std::string describe(const Amendment& amendment, Names names) {
    const std::string name = name_at(amendment.player, names);
    switch (amendment.kind) {
        case Amendment::Kind::turn_skipped:
            return tr("{} missed a turn, and we play on.", name);
        case Amendment::Kind::alike_swapped:
            return tr("I think {} swapped two stones alike.", name);
        case Amendment::Kind::only_helped:
            return tr("My mistake: {} only had help with that move.", name);
        case Amendment::Kind::foul_stood:
            return tr("You played on, so {}'s foul counts as a move.", name);
        case Amendment::Kind::changed_mind:
            return tr("{} changed that move, and it stands.", name);
        case Amendment::Kind::misread:
            return tr("I misread {}'s move, and have put it right.", name);
        case Amendment::Kind::table_taken:
            return tr("You played on, so I take the table as it lies.");
    }
    return {};
}

std::string describe(const Attribution& attribution, Names names) {
    return tr("I took that for {}'s move.", name_at(attribution.taken_for, names));
}

std::string describe_reattribution(Seat seat, Names names) {
    return tr("That was {}'s move.", name_at(seat, names));
}

std::string describe(const Question& question, Names names) {
    const std::string name = name_at(question.player, names);
    switch (question.kind) {
        case Question::Kind::which_move:
            return tr("I didn't quite see that. Which move was it?");
        case Question::Kind::changed_mind:
            return question.player ? tr("{}, have you changed your mind?", name) : tr("Changed your mind?");
        case Question::Kind::swept_away:
            return tr("Many stones have gone. Is the game over?");
        case Question::Kind::table_differs:
            return tr("The table doesn't match the game. What happened?");
        case Question::Kind::foul_stands:
            return tr("{}'s foul would end the game. Does it stand?", name);
    }
    return {};
}

std::string describe_answer(const Question& question, std::optional<std::size_t> index, const Surroundings& around) {
    if (!index || *index >= question.answers.size()) {
        if (question.kind == Question::Kind::table_differs || question.kind == Question::Kind::foul_stands) {
            return tr("We'll put it right");
        }
        const bool yes_or_no =
            question.kind == Question::Kind::changed_mind || question.kind == Question::Kind::swept_away;
        return yes_or_no ? tr("No") : tr("None of these");
    }
    return distinct_labels(question, around)[*index];
}

}  // namespace molus
