#pragma once

#include <random>

#include "vision/tracking/tracker.h"

namespace molus {

/// How often a look goes wrong, for each stone. A misread is made with confidence.
struct Misreading {
    double missed = 0;
    double miscoloured = 0;
    double invented = 0;    ///< For each look: a stone somewhere beside the figure.
    double sloppiness = 0;  ///< Of each stone's place, as a standard deviation in pitches.
};

/// A table, a hand and a faulty detector without any pictures, played out before a tracker.
class ImaginedTable : private Surroundings {
public:
    explicit ImaginedTable(const Game& game, Questions questions = Questions::answered, Misreading misreading = {},
                           unsigned seed = 1);

    void wait(double seconds);
    /// As the lookout does when something has changed far from the figure.
    void look_at_everything() { wish_ = Wish::whole_look; }
    /// The hand covers a cell for a moment, and stays there.
    void reach(Cell cell);
    /// The hand draws back to the edge of the picture, and stays in view.
    void hover();
    void leave(double then_wait = 2);

    void put(Cell cell, Colour colour, TablePoint off_centre = {});
    Colour lift(Cell cell);
    /// Carries out a move, legal or not, and leaves the hand over it.
    void work(const Move& move);
    void play(std::string_view move);
    void put_in_pool(TablePoint point, Colour colour);
    /// Turns and shifts the picture, as a knock to the camera does.
    void knock(double degrees, TablePoint shift);
    /// Pushes the figure alone.
    void push(TablePoint shift);
    /// From now on the stone at this cell is read with these odds, until it is moved.
    void misread(Cell cell, const ColourOdds& odds, float confidence = 0.99F);

    [[nodiscard]] Outlook outlook() const;
    /// The events since the last call, each as text.
    [[nodiscard]] std::vector<std::string> told();

    Tracker tracker;

private:
    struct Piece {
        std::optional<Cell> cell;
        TablePoint point;
        Colour colour{};
        Seconds since{};
        std::optional<std::pair<ColourOdds, float>> read_as;
    };

    [[nodiscard]] double distance_to_hand(Pixel pixel) const override;
    [[nodiscard]] bool worker_in_view() const override { return hand_.has_value(); }
    [[nodiscard]] Seconds last_touched(Pixel pixel) const override;
    [[nodiscard]] bool is_overlaid(Pixel) const override { return false; }
    [[nodiscard]] bool looks_as_agreed(Pixel pixel) const override;
    [[nodiscard]] bool stands_out(Pixel pixel) const override;
    [[nodiscard]] ChangeTime time_of_change(Pixel pixel) const override;
    [[nodiscard]] double pattern_fit(const cv::Matx33d&) const override { return 0; }

    [[nodiscard]] TablePoint point_of(Cell cell) const;
    [[nodiscard]] TablePoint point_at(Pixel pixel) const;
    [[nodiscard]] const Piece* piece_at(const std::vector<Piece>& pieces, Pixel pixel) const;
    [[nodiscard]] SeenStone sighted(TablePoint point, Colour colour, float confidence) const;
    [[nodiscard]] bool chance(double probability);
    void look();
    void show_frame();

    Misreading misreading_;
    std::mt19937 random_;
    std::vector<Piece> pieces_;
    std::vector<Piece> agreed_pieces_;
    std::vector<std::pair<TablePoint, Seconds>> touches_;
    std::optional<TablePoint> hand_;
    bool covering_ = false;
    bool changed_ = true;
    TablePoint view_turn_ = 1;
    TablePoint view_shift_;
    TablePoint figure_shift_;
    Glance glance_;
    Wish wish_ = Wish::whole_look;
    int calm_looks_ = 0;
    std::vector<Event> events_;
};

/// An event as `told` gives it: "1 add red 1,0", "0 illegal removed", "restored", "1 win".
[[nodiscard]] std::string event_text(const Event& event);

/// Two players whose symbols no short game builds by chance.
[[nodiscard]] Game plain_game(std::initializer_list<std::string_view> moves = {}, bool beginners = false);

}  // namespace molus
