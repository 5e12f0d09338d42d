#pragma once

#include <functional>
#include <random>

#include "vision/tracking/tracker.h"

namespace molus {

/// How often a look goes wrong, for each stone. A misread is made with confidence.
struct Misreading {
    double missed = 0;
    double miscoloured = 0;
    double invented = 0;    ///< For each look: a stone somewhere beside the figure.
    double sloppiness = 0;  ///< Of each stone's place, as a standard deviation in pitches.
    double arm_error = 0;   ///< Of the side that an arm comes from, as a standard deviation in radians.
};

struct Imagining {
    Questions questions = Questions::answered;
    Misreading misreading;
    unsigned seed = 1;
    double pitch = 1.3;
    bool sofa = false;      ///< Everybody's arm comes from the same side.
    bool mirrored = false;  ///< The seats run anticlockwise.
};

/// A table, hands and a faulty detector without any pictures, played out before a tracker. A pixel is a stone's
/// diameter. MOLUS_TRACE names a file for the lines of its trace.
class ImaginedTable {
public:
    explicit ImaginedTable(const Game& game, Imagining imagining = {});

    void wait(double seconds);
    /// Whose hand works from now until it leaves. Otherwise it is that of the player whom the tracker has to move.
    void use_hand_of(Seat seat) { next_hand_ = seat; }
    /// The hand covers a cell for a moment, and stays there.
    void reach(Cell cell);
    /// The hand draws back and stays in view, this far from where it worked.
    void hover(double diameters = 15);
    void leave(double then_wait = 2);
    /// This player's other hand lies near the figure from now on, or none does.
    void rest_hand(std::optional<Seat> seat);
    void cover_lens(bool covered) { blind_ = covered; }

    void put(Cell cell, Colour colour, TablePoint off_centre = {});
    Colour lift(Cell cell);
    /// The stone is knocked off its cell. `put_back` returns it.
    void knock_stone(Cell cell, TablePoint by);
    void put_back(Cell cell);
    /// Carries out a move, legal or not, and leaves the hand over it.
    void work(const Move& move);
    void play(std::string_view move);
    void put_in_pool(TablePoint point, Colour colour);
    /// Turns and shifts the picture, as a knock to the camera does.
    void knock(double degrees, TablePoint shift);
    /// Pushes the figure alone.
    void push(TablePoint shift);
    /// From now on the stone at this cell is read with these log-probabilities, until it is moved.
    void misread(Cell cell, const ColourLogProbs& log_probs, float confidence = 0.99F);
    /// The camera starts now, with this game.
    void restart(const Game& game);

    [[nodiscard]] RefereeStatus status() const;
    /// The events since the last call, each as text.
    [[nodiscard]] std::vector<std::string> told();
    [[nodiscard]] const std::vector<std::pair<Event, Seconds>>& events() const { return events_; }
    [[nodiscard]] bool is_lens_covered() const { return blind_; }
    [[nodiscard]] Seconds now() const { return now_; }

    Tracker tracker;
    std::function<void(const Observation&, const std::vector<Event>&)> on_observation;

private:
    struct Piece {
        std::optional<Cell> cell;
        TablePoint point;
        Colour colour{};
        Seconds since{};
        std::optional<std::pair<ColourLogProbs, float>> read_as;
    };

    /// A spot, and the piece that it held at the last look.
    struct Place {
        Spot spot;
        TablePoint point;
        std::optional<Piece> held;
    };

    [[nodiscard]] TablePoint point_of(Cell cell) const;
    [[nodiscard]] Pixel pixel_of(TablePoint point) const;
    [[nodiscard]] TablePoint side_of(Seat seat);
    [[nodiscard]] bool chance(double probability);
    void read(Place& place);
    void look(Observation& observation);
    void show_frame();

    Imagining imagining_;
    std::mt19937 random_;
    std::vector<Piece> pieces_;
    std::vector<Place> places_;
    std::vector<std::pair<TablePoint, Seconds>> touches_;
    std::optional<Seat> next_hand_;
    std::optional<TablePoint> hand_;
    std::optional<TablePoint> resting_side_;
    TablePoint resting_tip_;
    TablePoint hand_side_;
    Seconds hand_moved_{};
    Seconds lifted_at_{};
    int arms_ = 1;
    int spots_ = 0;
    bool covering_ = false;
    bool blind_ = false;
    bool changed_ = true;
    TablePoint view_turn_ = 1;
    TablePoint view_shift_;
    cv::Matx33d knock_ = cv::Matx33d::eye();
    TablePoint figure_shift_;
    Seconds now_{};
    Seconds looked_at_ = long_ago;
    int calm_looks_ = 0;
    std::vector<std::pair<Event, Seconds>> events_;
    std::size_t events_told_ = 0;
};

/// An event as `told` gives it: "1 add red 1,0", "0 illegal removed", "restored", "1 win", "0 corrected".
[[nodiscard]] std::string event_text(const Event& event);

/// Players whose symbols no short game builds by chance.
[[nodiscard]] Game plain_game(std::initializer_list<std::string_view> moves = {}, int players = 2);

}  // namespace molus
