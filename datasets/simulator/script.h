#pragma once

#include "datasets/simulator/film.h"
#include "engine/game.h"

namespace molus::simulator {

enum class Swapping { lifting, sliding, two_hands, parking };

/// When a perfect referee would tell an event, and how freely.
struct Cue {
    double time = 0;        ///< At which the hand is half-way out.
    bool optional = false;  ///< It may go untold, as a swap of two alike may.
    bool anyone = false;    ///< It may be given to any player.
};

/// Acts out a game, from the lone diamond on, and keeps the events that a perfect referee would tell.
///
/// Each action is done by the player to move, whose hand leaves afterwards. An illegal one is acted all the same.
/// Times are in seconds.
class Script {
public:
    Script(const Setup& setup, const Location& location);

    Script& add(Colour colour, Cell cell);
    Script& swap(Cell a, Cell b, Swapping manner = Swapping::lifting);
    Script& exchange(Cell cell, Colour colour);

    /// Puts the stone down at `tried`, keeps the hand by it, and then moves it on to `cell`.
    Script& add_after_trying(Colour colour, Cell tried, Cell cell);

    /// The second player's hand arrives before the first has left.
    Script& add_two_at_once(const Add& first, const Add& second);

    Script& remove(Cell cell);
    Script& shift(Cell from, Cell to);

    /// Undoes the foul, one stone at a time, with the hand leaving in between.
    Script& put_right();

    /// Carries a wrongly added stone to a cell where it is legal.
    Script& turn_into_add(Cell from, Cell to);

    Script& wait(float seconds);
    Script& point_at(Cell cell, float seconds);
    Script& think_with_stone(Cell cell, float seconds);
    Script& tidy(Cell cell);

    // The habits of real players, in habits.cpp.

    /// The next action is done by this player's hand, for the player to move.
    Script& by_hand_of(Seat seat);
    /// The player to move is passed over. The next two actions must be legal moves.
    Script& skip_turn();
    /// The foul on the table is left there. The next two actions must be legal moves.
    Script& play_on();
    /// A sleeve knocks these stones about, and they are put back one at a time.
    Script& scatter(const std::vector<Cell>& cells);
    /// Pushes the whole figure, or the lone diamond.
    Script& push(Vec shift, float degrees);
    /// Puts the stone down at `tried` and holds the fingers by it for a while before sliding it on.
    Script& add_by_sliding(Colour colour, Cell tried, Cell cell);
    /// Drops the stone off the lattice, draws back to the picture's edge, and then puts it right.
    Script& add_after_fumbling(Colour colour, Cell cell);
    /// Somebody's head hides the figure while the stone is added.
    Script& add_under_head(Colour colour, Cell cell);
    /// Lays a pool stone down some way from the figure.
    Script& lay_aside(Colour colour);
    /// Holds a secret card over the figure, and then takes it away or lays it down beside the figure.
    Script& show_card(float seconds, bool lays_it_down);
    /// This player's other hand comes to rest near the figure, or leaves.
    Script& rest_hand(std::optional<Seat> seat);
    /// The lens is covered, or uncovered, while play goes on.
    Script& black_out(bool covered);

    /// From now on, this player's other hand drums at the edge of the picture.
    Script& start_drumming(Seat seat);

    Script& knock_camera(Vec shift, float degrees);
    Script& switch_lamp();
    Script& pass_shadow();
    Script& hunt_exposure_and_focus();
    Script& cover_lens(float seconds);

    [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    /// One for each event.
    [[nodiscard]] const std::vector<Cue>& cues() const { return cues_; }
    /// From and until when only endings can be judged.
    [[nodiscard]] const std::vector<std::pair<double, double>>& excused() const { return excused_; }
    /// The figure as it lies, fouls and all.
    [[nodiscard]] Figure lying() const;
    [[nodiscard]] const Game& game() const { return game_; }

    /// Where the stone at this cell lies now.
    [[nodiscard]] Vec place_of(Cell cell) const { return now_.stones[figure_.at(cell)].at; }

private:
    using Layout = std::map<Cell, std::size_t>;  ///< Indices of stones.

    /// Records frames, calling `step` with the share of the time that has passed before each.
    void run(float seconds, const std::function<void(float)>& step);

    [[nodiscard]] std::size_t mover() const { return 2 * static_cast<std::size_t>(helper_.value_or(game_.to_move())); }
    [[nodiscard]] double clock() const { return static_cast<double>(moments_.size()) / location_.rate; }
    [[nodiscard]] Reach rest_of(std::size_t hand) const;
    [[nodiscard]] Vec spot(Cell cell);
    [[nodiscard]] std::size_t from_pool(Colour colour) const;

    /// Moves hands together, each to its own place, rising by `arc` on the way.
    void move_hands(const std::map<std::size_t, Vec>& places, float arc, float open = 0);
    void grip(std::size_t hand, std::size_t stone);
    void release(std::size_t hand);
    void carry(std::size_t hand, std::size_t stone, Vec to, float arc = 2.5F);
    void withdraw();
    void lay(std::size_t hand, const Add& add);
    void swap_stones(std::size_t first, std::size_t second, Swapping manner);

    void tell(const std::vector<Event>& events, Cue cue);
    void judge(const Move& move);
    void foul(Reason reason);

    Location location_;
    Random random_;
    Game game_;
    Moment now_;
    Layout figure_;
    Layout lawful_;
    std::vector<Vec> homes_;  ///< Each stone's place in the pool.
    std::map<std::size_t, std::size_t> held_;
    std::optional<std::size_t> drummer_;
    std::vector<Moment> moments_;
    std::vector<Event> events_;
    std::vector<Cue> cues_;
    std::vector<std::pair<double, double>> excused_;
    double hand_out_ = 0;

    Vec origin_;
    float yaw_ = 0.12F;
    std::optional<Seat> helper_;
    std::optional<std::size_t> resting_;
    int skipping_ = 0;           ///< Moves until a skipped turn shows.
    int playing_on_ = 0;         ///< Moves until a foul stands.
    std::size_t held_back_ = 0;  ///< The first event that waits for that.
};

}  // namespace molus::simulator
