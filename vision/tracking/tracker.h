#pragma once

#include "vision/tracking/decide.h"

namespace molus {

/// Turns observations into moves, fouls, corrections and questions, and keeps the game.
class Tracker {
public:
    Tracker(Game game, Questions questions, Policy policy = {});

    std::vector<Event> follow(const Observation& observation);

    // What people do; as in `Referee`.
    std::vector<Event> enter(const Entry& entry);
    std::vector<Event> answer(std::optional<std::size_t> index);
    std::vector<Event> reattribute();
    std::vector<Event> reject_amendment();
    void pause(bool paused);
    void seat_computer(Seat seat);
    void await_moves(std::vector<Move> moves) { awaited_ = std::move(moves); }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Committed& model() const { return model_; }
    [[nodiscard]] const Histories& histories() const { return histories_; }
    [[nodiscard]] const History& leader() const { return leader_among(histories_, model_, policy_); }
    /// What was told, or the leader while it is in question or is held back.
    [[nodiscard]] const History& shown() const { return doubt_ || is_holding_move() ? leader() : model_.told; }
    /// Why it last spoke or waited.
    [[nodiscard]] std::string_view reason() const { return reason_; }
    /// Whether the last observation ended in a commit.
    [[nodiscard]] bool has_just_agreed() const { return just_agreed_; }
    /// Whether no verdict or question waits on the clock.
    [[nodiscard]] bool is_at_ease() const { return stage_ == Stage::agreed && !doubt_; }
    [[nodiscard]] Focus focus() const;
    /// Sets all of it but the reading, its picture and the seats.
    void describe(Outlook& outlook) const;

private:
    struct Doubt {
        Question question;
        Seconds since{};
        bool dismissed = false;
    };

    /// What lies on the table by the leader, and for how long it has.
    struct Story {
        Figure figure;
        Seconds since{};
        Seconds last_seen{};
    };

    void take_look(const Observation& observation);
    /// The histories of the table at rest become those that the next visit extends.
    void begin_visit();
    [[nodiscard]] VisitEvidence evidence() const;
    void put(const std::optional<Question>& question, Seconds time);

    /// The only place that enters anything.
    std::vector<Event> commit(History history, const std::vector<Entry>& entries);
    /// The referee's own verdict.
    std::vector<Event> agree_on(const History& history);
    /// People's word is final, so the histories start over from it. If the table then differs, `onward` is the line
    /// that playing on leads to; otherwise the table is taken as it lies.
    std::vector<Event> enter_all(const std::vector<Entry>& entries, const Line::Ptr& onward = nullptr);
    /// The line up to a new move that a computer did not ask for, or null.
    [[nodiscard]] Line::Ptr unasked_move_in(const History& history) const;
    /// Whether a move by another seat's hand has come to rest, and waits to be entered.
    [[nodiscard]] bool is_holding_move() const;
    [[nodiscard]] Attention attention() const;

    Game game_;
    Questions questions_;
    Policy policy_;
    Committed model_;

    Histories before_visit_;
    Histories histories_;
    Seconds visit_since_ = long_ago;
    Observation look_;  ///< The latest observation with a look.
    Reaches reaches_;

    /// What the histories have gone through since they were last extended from a table at rest.
    enum class Stage : std::uint8_t { unsettled, settled, agreed };
    Stage stage_ = Stage::unsettled;
    bool unseen_ = false;
    Seconds sought_since_ = long_ago;
    Story story_;
    bool is_seen_ = false;  ///< The story has been looked at since the figure was last out of view.
    Story story_before_;    ///< One odd look, as at a glint, only interrupts it.

    std::optional<std::vector<Move>> awaited_;
    std::optional<Doubt> doubt_;
    Observation latest_;  ///< Without its spots.
    std::string_view reason_;
    bool unsure_ = false;
    bool just_agreed_ = false;
    bool paused_ = false;
};

}  // namespace molus
