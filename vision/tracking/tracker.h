#pragma once

#include "engine/game.h"
#include "vision/outlook.h"
#include "vision/tracking/inquiry.h"
#include "vision/tracking/table_view.h"

namespace molus {

struct Verdict {
    std::vector<Event> events;
    bool agreed = false;  ///< Table and game have just been found to match.
    Wish wish = Wish::nothing;
};

/// Turns glances at the table into moves, fouls and questions, and keeps the game.
class Tracker {
public:
    Tracker(Game game, Questions questions);

    Verdict follow(const Glance& glance, const Surroundings& around);
    /// In place of a glance, while the figure is covered or nothing can be seen; `why` is shown.
    void interrupt(Seconds time, const Surroundings& around, Attention why);

    std::vector<Event> enter(const Entry& entry);
    std::vector<Event> answer(std::optional<std::size_t> index);
    void pause(bool paused);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const TableView& view() const { return view_; }
    /// Sets all of it but the reading and its picture.
    void describe(Outlook& outlook) const;

private:
    enum class Footing : std::uint8_t {
        unconfirmed,  ///< The game's figure has not yet been seen on the table.
        agreed,
        foul,
        awaiting,  ///< People changed the game.
    };

    /// One call of `follow`.
    struct Moment {
        const Glance& glance;
        const Surroundings& around;
        Verdict verdict;
    };

    /// The lone diamond's cell, until the first move.
    [[nodiscard]] std::optional<Cell> opening() const;
    /// Whether the view now has a sighting of the figure.
    bool sight_figure(const Glance& glance, const Surroundings& around);
    /// The same, but the diamond may turn out to be another thing than was thought.
    bool sight_opening(const Glance& glance, const Surroundings& around, Cell diamond);

    // In tracker_verdicts.cpp. Each concerns the view's best explanation.
    void judge(Moment& now);
    void judge_unchanged(Moment& now);
    void judge_moves(Moment& now);
    void judge_irregular(Moment& now);
    bool follow_play_going_on(Moment& now);
    void call_foul(Moment& now);

    [[nodiscard]] bool may_book() const;
    [[nodiscard]] bool may_accuse() const;
    [[nodiscard]] Wait wait_for_change(const Moment& now) const;
    void book(Moment& now, const std::vector<Entry>& entries);
    void agree(Moment& now);
    void ask(const Moment& now, std::optional<Question> question, bool presumable);

    Game game_;
    TableView view_;
    Inquiry inquiry_;
    Footing footing_ = Footing::unconfirmed;
    Attention attention_ = Attention::seeking;
    std::optional<Reason> foul_;
    Figure foul_figure_;
    std::vector<Figure> undone_;  ///< Figures that people took back, which are not booked again.
    bool paused_ = false;
    bool lone_diamond_ = false;
};

}  // namespace molus
