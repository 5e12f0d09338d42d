#pragma once

#include <functional>
#include <memory>

#include "engine/game.h"
#include "vision/frame.h"
#include "vision/referee_status.h"

namespace molus {

/// Follows one game through a camera. Its verdicts are a function of the frames and of what people enter.
///
/// A frame from `sources/` passes these stages in order:
///  1. `observing/` registers it to the table, and has `detection/` compare the two: an `Observation`.
///  2. `tracking/` extends its hypotheses by that, decides whether to speak, ask or wait, and commits to the game.
///
/// One thread at a time may use it. With no frames at all it keeps the game from `enter` alone.
class Referee {
public:
    /// The game may be under way: its figure is then sought on the table and checked.
    explicit Referee(Game game, Questions questions = Questions::answered);
    ~Referee();

    /// This player is a computer. Any hand may lay its moves, and they tell nothing about turns.
    void seat_computer(Seat seat);
    /// From the first call on, a computer's move is entered only if it is one of these. Any other leaves the referee
    /// `awaiting`, and stands only if people say so or play on from it.
    void await_moves(std::vector<Move> moves);

    /// `RefereeStatus::table` stays empty, which saves time and memory.
    void make_no_pictures();
    /// Before the first frame: a picture of the table from before the diamond was laid, as `Opening` keeps one.
    void assume_bare(const cv::Mat& picture);
    /// Any entries that this adds to the game's log are there when it returns.
    std::vector<Event> watch(const Frame& frame);
    /// Within which it needs the next frame: longer while nothing moves and no verdict waits.
    [[nodiscard]] Seconds longest_interval() const;
    /// Each line of a trace, as `trace.h` describes it, is given to this. It replays exactly if this is the first call.
    void trace_to(std::function<void(const std::string&)> write_line, TraceKind kind = TraceKind::full);

    /// A move made with the mouse, or a correction; as `Game::enter`.
    std::vector<Event> enter(const Entry& entry);
    /// Picks one of the open question's answers, or none of them.
    std::vector<Event> answer(std::optional<std::size_t> index);
    /// People say that the move of `RefereeStatus::attribution` was its hand's own.
    std::vector<Event> reattribute();
    /// People take back all of `RefereeStatus::amendment` at once.
    std::vector<Event> reject_amendment();
    void pause(bool paused);
    /// People say what lies at this spot: a stone of some colour, the diamond, or no stone. An `Undo` withdraws it.
    void point_out(Pixel pixel, std::optional<Colour> colour);
    /// Forgets where the figure lay, and seeks it as on resuming. `is_flipped`: frames are mirrored from now on, or no
    /// longer are.
    void read_afresh(bool is_flipped = false);

    [[nodiscard]] const Game& game() const;
    [[nodiscard]] const RefereeStatus& status() const;
    /// For the next game's `Opening`. It is not fit to be shown: a card may be in it. Empty before the first frame.
    [[nodiscard]] cv::Mat bare_table() const;
    /// `RefereeStatus::table` as it was before the latest move or foul; empty if it was not seen.
    [[nodiscard]] cv::Mat picture_before() const;

private:
    struct Stages;
    std::unique_ptr<Stages> stages_;
};

}  // namespace molus
