#include "vision/tracking/instruction.h"

#include "engine/base/overloaded.h"
#include "vision/tracking/tracker.h"

namespace molus {

std::vector<Event> instruct(Tracker& tracker, const Instruction& given) {
    std::vector<Event> events;
    std::visit(Overloaded{[&](const Entry& entry) { events = tracker.enter(entry); },
                          [&](const instruction::Answer& answer) { events = tracker.answer(answer.index); },
                          [&](const instruction::Reattribute&) { events = tracker.reattribute(); },
                          [&](const instruction::RejectAmendment&) { events = tracker.reject_amendment(); },
                          [&](const instruction::Pause& pause) { tracker.pause(pause.paused); },
                          [&](const instruction::PointOut&) { tracker.note_pointing(); },
                          [&](const instruction::ReadAfresh& afresh) { tracker.read_afresh(afresh.is_flipped); },
                          [&](const instruction::SeatComputer& computer) { tracker.seat_computer(computer.seat); },
                          [&](const instruction::AwaitMoves& awaited) { tracker.await_moves(awaited.moves); }},
               given);
    return events;
}

}  // namespace molus
