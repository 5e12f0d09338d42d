#include "ui/sound/prompt.h"

#include "ui/text/directions.h"
#include "ui/text/refereeing.h"
#include "ui/text/troubles.h"

namespace molus {
namespace {

std::string computers_speech(const ComputerTurn& task, Occasion occasion, const PublicView& view,
                             const Surroundings& around) {
    std::string steps = around.table == view.position.figure
                            ? directions_for(task.move, around)
                            : directions_to(after(view.position, task.move).figure, around);
    if (occasion == Occasion::next_step && !task.is_correction) {
        return steps;
    }
    const std::vector<std::string> names = names_in(view);
    // Nobody is blamed for a stone that they laid for the computer.
    return task.is_correction ? joined({steps, tr("That is {}'s move.", name_at(task.seat, names))})
                              : joined({describe_turn(task.seat, names) + ".", steps});
}

/// How to give this answer by touching a stone. Empty if it can't be given that way.
std::string touch_for(const Question& question, std::size_t index, const Surroundings& around) {
    const bool is_there = index < question.touch.size() && around.table.contains(question.touch[index]);
    const std::optional<Reference> stone = is_there ? Landmarks(around).stone(question.touch[index]) : std::nullopt;
    return stone ? stone->preface + tr("Hold a finger on {}.", stone->words) : "";
}

/// Each answer, and how it is given at the table.
std::string answers_aloud(const Question& question, const PublicView& view, const Surroundings& around) {
    using Kind = Question::Kind;
    const bool by_touch = !touch_for(question, 0, around).empty();
    std::vector<std::string> answers;
    for (std::size_t index = 0; index < question.answers.size(); ++index) {
        const std::string label = describe_answer(question, index, around);
        answers.push_back(index == 0 && question.kind == Kind::which_move ? label + "?" : tr("Or: {}?", label));
        answers.push_back(touch_for(question, index, around));
    }
    if (question.kind == Kind::which_move) {
        return joined({joined(answers), by_touch ? "" : tr("If it was the first, play on. If not, use the screen.")});
    }
    const std::string remedy = directions_to(view.position.figure, around);
    if (question.kind == Kind::table_differs) {
        return joined({remedy, by_touch ? joined(answers) : tr("Or play on, and I take the table as it lies.")});
    }
    const std::string if_so = by_touch                              ? tr("Yes?") + " " + touch_for(question, 0, around)
                              : question.kind == Kind::changed_mind ? tr("If so, play on.")
                                                                    : tr("To say yes, use the screen.");
    return remedy.empty() ? if_so : joined({if_so, tr("If not, put it right."), remedy});
}

std::string lost_speech(const PublicView& view, const RefereeStatus& status) {
    const bool awaits_diamond = !status.hindrance && view.position.figure.size() == 1;
    return awaits_diamond ? tr("I haven't found the diamond yet. Lift it, lay it in the middle, and play the first "
                               "stone beside it.")
                          : describe(status.hindrance.value_or(Hindrance::figure_lost));
}

bool was_just_corrected(const PublicView& view) {
    return !view.history.empty() && !view.history.back().events.empty() &&
           view.history.back().events.front().kind == Event::Kind::corrected;
}

}  // namespace

Prompt prompt_in(const PublicView& view, const RefereeStatus& status, const std::optional<ComputerTurn>& task,
                 const Circumstances& circumstances) {
    using Kind = Prompt::Kind;
    if (view.outcome || circumstances.paused || circumstances.loss) {
        return {view.outcome ? Kind::nothing : circumstances.paused ? Kind::paused : Kind::no_camera};
    }
    if (status.question) {
        return {.kind = Kind::question, .question = status.question};
    }
    if (task && !(task->waits_for_table && circumstances.has_sight)) {
        return {.kind = Kind::computer, .task = task};
    }
    if (!circumstances.has_sight || (status.differences.empty() && !status.foul)) {
        return {Kind::turn};
    }
    return {status.foul                               ? Kind::foul
            : status.attention == Attention::accident ? Kind::accident
                                                      : Kind::mismatch,
            status.differences};
}

std::string speech_for(const Prompt& prompt, Occasion occasion, const PublicView& view, const RefereeStatus& status,
                       const Circumstances& circumstances) {
    Surroundings around = surroundings_of(view, status);
    if (prompt.question || (occasion != Occasion::first && !around.sides.empty())) {
        around.last_laid.reset();
    }
    const auto remedy_and = [&](const std::string& cause) {
        return joined({directions_to(view.position.figure, around), occasion == Occasion::next_step ? "" : cause});
    };
    switch (prompt.kind) {
        case Prompt::Kind::turn:
            return describe_turn(view.to_move, names_in(view)) + ".";
        case Prompt::Kind::computer:
            return computers_speech(prompt.task.value(), occasion, view, around);
        case Prompt::Kind::mismatch:
            return remedy_and(
                occasion == Occasion::first && was_just_corrected(view) ? "" : tr("The table doesn't match the game."));
        case Prompt::Kind::foul:
            return remedy_and(status.foul ? describe(status.foul->reason) : "");
        case Prompt::Kind::accident:
            return remedy_and(describe_accident());
        case Prompt::Kind::question:
            return joined({describe(*prompt.question, names_in(view)), answers_aloud(*prompt.question, view, around)});
        case Prompt::Kind::lost:
            return lost_speech(view, status);
        case Prompt::Kind::no_camera:
            return circumstances.loss ? describe(*circumstances.loss) : "";
        case Prompt::Kind::paused:
            return describe(Attention::paused) + ". " + tr("I am not watching.");
        case Prompt::Kind::nothing:
        case Prompt::Kind::call:
            break;
    }
    return {};
}

}  // namespace molus
