#include "ui/window/play/task.h"

#include "ui/text/refereeing.h"

namespace molus {
namespace {

std::vector<RemedyArrow> arrows_of(const Move& move, const Figure& figure) {
    if (const auto* swap = std::get_if<Swap>(&move)) {
        return {{figure.at(swap->a), swap->a, swap->b}, {figure.at(swap->b), swap->b, swap->a}};
    }
    const Cell cell = cells_of(move).front();
    std::vector<RemedyArrow> arrows{{colour_laid(move).value(), std::nullopt, cell}};
    if (figure.contains(cell)) {
        arrows.push_back({figure.at(cell), cell});
    }
    return arrows;
}

std::optional<Task> suggestion_in(const Snapshot& now, const PublicView& view) {
    if (!now.guidance || !now.guidance->move) {
        return std::nullopt;
    }
    const Move& move = *now.guidance->move;
    return Task{Task::Kind::suggestion, view.to_move, describe_turn(view.to_move, names_in(view)), describe_hint(move),
                arrows_of(move, view.position.figure)};
}

}  // namespace

std::optional<Task> task_of(const Snapshot& now, const PublicView& view, bool on_board) {
    const RefereeStatus& status = now.status;
    if (view.outcome || now.paused || status.question) {
        return std::nullopt;
    }
    const std::vector<std::string> names = names_in(view);
    if (const std::optional<ComputerTurn>& turn = now.computer_turn; turn && (on_board || !turn->waits_for_table)) {
        return Task{turn->is_correction ? Task::Kind::in_computers_place : Task::Kind::computers_move, turn->seat,
                    describe(*turn, names), describe_task(*turn), remedy_arrows(turn->to_do)};
    }
    Task task{Task::Kind::mismatch, view.to_move, describe_turn(view.to_move, names),
              describe_remedy(status.differences), remedy_arrows(status.differences)};
    if (status.foul) {
        task.kind = Task::Kind::foul;
        task.cause = describe(*status.foul, names);
    } else if (status.attention == Attention::accident) {
        task.kind = Task::Kind::accident;
        task.cause = describe_accident();
    } else if (status.attention != Attention::awaiting || status.differences.empty()) {
        return suggestion_in(now, view);
    }
    return task;
}

}  // namespace molus
