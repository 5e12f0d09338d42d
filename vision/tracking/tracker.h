#pragma once

#include "vision/tracking/decide.h"

namespace molus {

/// Turns observations into moves, fouls, corrections and questions, and keeps the game.
class Tracker {
public:
    Tracker(Game game, Questions questions);

    std::vector<Event> follow(const Observation& observation);

    // What people do; as in `Referee`.
    std::vector<Event> enter(const Entry& entry);
    std::vector<Event> answer(std::optional<std::size_t> index);
    std::vector<Event> reattribute();
    std::vector<Event> reject_amendment();
    /// People are about to say what lies at a spot. Until a hand moves on, an `Undo` takes back all that came of it.
    void note_pointing() { before_pointing_ = {committed_, look_.time}; }
    [[nodiscard]] bool would_withdraw(const Entry& entry) const {
        return before_pointing_ && std::holds_alternative<Undo>(entry);
    }
    void read_afresh(bool is_flipped);
    void pause(bool paused);
    void seat_computer(Seat seat);
    void await_moves(std::vector<Move> moves) { awaited_ = std::move(moves); }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Committed& committed() const { return committed_; }
    [[nodiscard]] const Hypotheses& hypotheses() const { return hypotheses_; }
    [[nodiscard]] const Hypothesis& leader() const { return leader_among(hypotheses_, committed_, policy_); }
    /// What was told, or the leader while it is in question or is held back.
    [[nodiscard]] const Hypothesis& shown() const { return doubt_ || is_holding_move() ? leader() : committed_.told; }
    /// Why it last spoke or waited.
    [[nodiscard]] std::string_view reason() const { return reason_; }
    /// Whether the last observation ended in a commit.
    [[nodiscard]] bool has_just_agreed() const { return just_agreed_; }
    /// Whether no verdict or question waits on the clock.
    [[nodiscard]] bool has_nothing_pending() const { return stage_ == Stage::agreed && !doubt_; }
    /// Whether the figure is in view and differs from what was told.
    [[nodiscard]] bool is_confirming() const { return is_seen_ && seen_.figure != figure_of(*committed_.told.layout); }
    [[nodiscard]] Focus focus() const;
    /// Sets all of it but the reading, its picture and the seats.
    void describe(RefereeStatus& status) const;

private:
    struct Doubt {
        Question question;
        Seconds since{};
        Figure lying;  ///< The figure when it was asked.
        bool dismissed = false;
    };

    struct Checkpoint {
        Committed committed;
        Seconds time{};
    };

    /// What lies on the table by the leader, and for how long it has.
    struct SeenFigure {
        Figure figure;
        Seconds since{};
        Seconds last_seen{};
    };

    /// Moves all that it knows along with a knock.
    void follow_camera(const Observation& observation);
    void take_look(const Observation& observation);
    /// The hypotheses of the table at rest become those that the next visit extends.
    void begin_visit();
    [[nodiscard]] VisitEvidence evidence() const;
    void set_question(const std::optional<Question>& question, Seconds time);

    /// The only place that changes `game_` or `committed_`.
    std::vector<Event> commit(Committed next, const std::vector<Entry>& entries = {});
    /// Commits a hypothesis on the referee's own evidence.
    std::vector<Event> agree_on(const Hypothesis& hypothesis);
    /// People's word is final, so the hypotheses start over from it.
    std::vector<Event> enter_all(const std::vector<Entry>& entries);
    std::vector<Event> start_over_from(Committed next, const std::vector<Entry>& entries);
    /// The answer that a finger has given to the open question, with the table left as it was.
    [[nodiscard]] std::optional<std::size_t> touched_answer() const;
    /// Whether a move by another seat's hand has come to rest, and waits to be entered.
    [[nodiscard]] bool is_holding_move() const;
    [[nodiscard]] Attention attention() const;

    Game game_;
    Questions questions_;
    Policy policy_;
    Committed committed_;

    Hypotheses before_visit_;
    Hypotheses hypotheses_;
    Seconds visit_since_ = long_ago;
    Observation look_;  ///< The latest observation with a look.
    ArmHistory arm_history_;

    /// How far the present visit has got. A visit lasts from one still table to the next.
    enum class Stage : std::uint8_t { unsettled, settled, agreed };
    Stage stage_ = Stage::unsettled;
    bool after_gap_ = false;
    bool resumed_ = false;
    Seconds sought_since_ = long_ago;
    SeenFigure seen_;
    bool is_seen_ = false;    ///< That figure has been looked at since the figure was last out of view.
    SeenFigure seen_before_;  ///< Resumed if `seen_` lasts only one look, as with a glint.

    std::optional<std::vector<Move>> awaited_;
    std::optional<Doubt> doubt_;
    std::optional<Checkpoint> before_pointing_;
    Observation latest_;  ///< Without its spots.
    std::string_view reason_;
    bool unsure_ = false;
    bool just_agreed_ = false;
    bool paused_ = false;
};

}  // namespace molus
