// What people do about a game that has gone wrong, beyond entering one correction.

#include <algorithm>

#include "engine/relabelling.h"
#include "ui/session/playing.h"
#include "ui/text/wording.h"

namespace molus {

std::vector<Event> Playing::enter_all(const std::vector<Entry>& entries) {
    // An undo would first withdraw what was pointed out, or a move that is held.
    if (!entries.empty() && std::holds_alternative<Undo>(entries.front()) && status().answer_stands) {
        referee_->enter(Undo{});
    }
    if (!entries.empty() && std::holds_alternative<Undo>(entries.front()) && status().held) {
        referee_->enter(Undo{});
    }
    std::vector<Event> last;
    for (const Entry& entry : entries) {
        last = referee_->enter(entry);
    }
    return last;
}

void Playing::on(const command::Correct& command) {
    check_can_be_changed();
    // The table may have moved on since the cure was offered, and a move that no longer fits is nobody's foul.
    const std::vector<Cure> cures = cures_for(game(), status());
    if (command.entries.empty() || std::ranges::count(cures, command.entries, &Cure::entries) == 0) {
        refuse_at_this_stage();
    }
    if (command.entries.size() == 1 && !std::holds_alternative<Move>(command.entries.front())) {
        return on(command::Enter{command.entries.front()});
    }
    run_step([&] { return enter_all(command.entries); });
    trace_.note_correction();
}

void Playing::on(const command::PointOut& command) {
    if (!command.colour && settings_.keep_pictures) {
        trace_.note_no_stone(status(), command.pixel);
    }
    referee_->point_out(command.pixel, command.colour);
    trace_.note_correction();
}

void Playing::on(const command::ReadAfresh& /*command*/) {
    // With no frames to come, the last reading is the best that there is.
    if (has_sight_ && !is_over()) {
        referee_->read_afresh();
    }
}

void Playing::on(const command::MirrorAsked& /*command*/) {
    was_mirror_asked_ = true;
    announcer_.advise(tr("The camera may send a mirror image. Please look at the screen."));
}

void Playing::flip() {
    referee_->read_afresh(true);
    // A game that never matched these frames was entered by another camera or the mouse, so it is not mirrored.
    if (table_has_matched_ && !is_abandoned()) {
        run_step([&] { return enter_all(entries_to_mirror(game())); }, tr("The game is mirrored with the picture."));
    }
}

void Playing::rename_colours(const std::array<Colour, 4>& colours) {
    if (is_demo()) {
        refuse_at_this_stage();
    }
    const Renaming renamed{game().setup().options.colours, colours};
    referee_ = std::make_unique<Referee>(with_colours(game(), colours));
    record_.note_colours(colours);
    for (GamePlayer& player : players_) {
        std::ranges::transform(player.not_theirs, player.not_theirs.begin(), renamed);
    }
    store_players();
    for (Event& event : events_) {
        event.move = event.move ? std::optional(renamed(*event.move)) : std::nullopt;
    }
    for (RevealedCard& revealed : revealed_) {
        revealed.card = renamed(revealed.card);
    }
    Plan plan = table_.plan;
    plan.options.colours = colours;
    table_.set_plan(std::move(plan));
    held_.clear();
    configure_referee();
    trace_.note_correction();
    tell({}, {});
    announcer_.insist();
    prompt_for_computer(true);
}

std::optional<std::string> Playing::take_colour_warning() {
    for (const Misnamed& misnamed : status().misnamed) {
        if (!is_demo() && !is_over() && told_misnamed_.insert(misnamed.named).second) {
            return tr("The stones that we call {} look {} to me. To change the colours, press “Something is wrong”.",
                      colour_word(misnamed.named), colour_word(misnamed.seen));
        }
    }
    return std::nullopt;
}

}  // namespace molus
