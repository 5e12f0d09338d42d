#include "vision/trace.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/files/parts.h"
#include "engine/game_file.h"
#include "vision/trace_json.h"
#include "vision/tracking/tracker.h"

namespace molus {
namespace {

constexpr std::size_t hypotheses_shown = 4;

Json json_of(const Hypothesis& hypothesis, const MoveSequence& told) {
    Json json{{"weight", to_decimals(hypothesis.weight, 2)}, {"story", hypothesis.step}};
    for (const Entry& entry : entries_between(told, *hypothesis.sequence_to_extend())) {
        json["enters"].push_back(to_text(entry));
    }
    if (hypothesis.trouble && hypothesis.trouble->reason) {
        json["foul"] = to_text(*hypothesis.trouble->reason);
    }
    if (hypothesis.attribution) {
        json["hand"] = hypothesis.attribution->hand;
    }
    return json;
}

Json heading_with(Questions questions, const std::string& key, const Json& game) {
    return {{"trace", trace_version}, {"asks", questions == Questions::answered}, {key, game}};
}

void write_told(Json& line, const std::vector<Event>& events) {
    if (!events.empty()) {
        line["told"] = events_json(events);
    }
}

}  // namespace

std::string trace_heading(const Game& game, Questions questions) {
    return heading_with(questions, "game", Json::parse(to_json(file_of(game)))).dump();
}

std::string trace_line(const Observation& observation, const Tracker& tracker, const std::vector<Event>& events) {
    Json line{{"t", observation.time.count()}, {"why", tracker.reason()}};
    write_told(line, events);
    for (std::size_t index = 0; observation.looked && index < std::min(tracker.hypotheses().size(), hypotheses_shown);
         ++index) {
        line["histories"].push_back(json_of(tracker.hypotheses()[index], *tracker.committed().told.sequence));
    }
    write_observation(line, observation);
    return line.dump();
}

TraceWriter::TraceWriter(const Game& game, Questions questions, TraceKind kind, WriteLine write_line)
    : kind_(kind),
      hides_cards_(kind == TraceKind::anonymous && !cards_are_open(game.setup().options)),
      write_line_(std::move(write_line)) {
    GameFile file = file_of(game);
    for (Seat seat = 0; kind == TraceKind::anonymous && seat < std::ssize(file.setup.players); ++seat) {
        file.setup.players[seat].name = traced_name(seat);
    }
    if (!hides_cards_) {
        write_line_(trace_heading(replayed(file), questions));
        return;
    }
    Game so_far(file.setup);
    for (Seat seat = 0; seat < std::ssize(file.setup.players); ++seat) {
        hands_.emplace_back(seat, so_far.state().cards[seat]);
    }
    Json face_down{{"options", options_json(file.setup.options)},
                   {"first", file.setup.first},
                   {"players", file.setup.players.size()},
                   {"moves", Json::array()}};
    std::set<Win> wins;
    for (const Entry& entry : file.moves) {
        so_far.enter(entry);
        face_down["moves"].push_back(text_of(entry, so_far.state()));
        note_win(so_far.state(), wins);
    }
    write_line_(heading_with(questions, "face_down", face_down).dump());
    write_wins(wins);
}

void TraceWriter::note(const Observation& observation, const Tracker& tracker, const std::vector<Event>& events) {
    if (kind_ == TraceKind::full) {
        return write_line_(trace_line(observation, tracker, events));
    }
    Json line{{"t", observation.time.count()}};
    write_told(line, events);
    write_observation(line, observation);
    write_line_(line.dump());
    note_wins(tracker);
}

void TraceWriter::note(const Instruction& given, const Tracker& tracker, const std::vector<Event>& events) {
    Json line = instruction_line(given, [&](const Entry& entry) { return text_of(entry, tracker.game().state()); });
    write_told(line, events);
    write_line_(line.dump());
    note_wins(tracker);
}

int TraceWriter::deal_number(const GameState& state, Seat seat) {
    const std::pair hand(seat, state.cards.at(seat));
    if (std::ranges::count(hands_, hand) == 0) {
        hands_.push_back(hand);
    }
    return static_cast<int>(std::ranges::find(hands_, hand) - hands_.begin());
}

std::string TraceWriter::text_of(const Entry& entry, const GameState& after) {
    const auto* change = std::get_if<ChangeCard>(&entry);
    return change != nullptr && hides_cards_ ? fmt::format("hand {} {}", change->seat, deal_number(after, change->seat))
                                             : to_text(entry);
}

void TraceWriter::note_win(const GameState& state, std::set<Win>& wins) {
    if (hides_cards_ && state.outcome && state.outcome->winner) {
        wins.emplace(deal_number(state, *state.outcome->winner), state.position.figure);
    }
}

void TraceWriter::note_wins(const Tracker& tracker) {
    const GameState& state = tracker.game().state();
    note_win(tracker.leader().sequence_to_extend()->state, untold_);
    note_win(state, untold_);
    if (state.outcome && state.outcome->kind != Outcome::Kind::abandoned) {
        write_wins(untold_);
    }
}

void TraceWriter::write_wins(const std::set<Win>& wins) {
    for (const Win& win : wins) {
        if (written_.insert(win).second) {
            write_line_(Json{{"hand", win.first}, {"wins_on", to_text(TakeTable{win.second})}}.dump());
        }
    }
}

}  // namespace molus
