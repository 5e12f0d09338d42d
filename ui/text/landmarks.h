#pragma once

#include <functional>

#include "ui/text/wording.h"

// Referring expressions: names cells by what lies on the table, for people who can't see the screen.

namespace molus {

/// What a listener can go by. None of it is secret.
struct Surroundings {
    struct Side {
        std::string name;
        double bearing = 0;  ///< From the figure to the player: radians from x towards y.
    };

    Figure table;                   ///< As it lies.
    std::optional<Cell> last_laid;  ///< Only if laying it was the last thing that anybody did.
    std::vector<Side> sides;        ///< Of the players whose arms have been seen.
};

[[nodiscard]] Surroundings surroundings_of(const PublicView& view, const RefereeStatus& status);

/// Words that fit one cell and no other.
struct Reference {
    std::string words;
    std::string preface;    ///< "Find the blue stone nearest Ala. ", if the words start from that stone as "it".
    bool is_short = false;  ///< "the diamond", which can stand in the middle of a sentence.
    /// Its length in letters, and more for what a child finds hard, such as left and right.
    double effort = 0;
};

/// Finds the easiest reference to a cell. There is none where nothing known tells two cells apart.
class Landmarks {
public:
    /// `found` is a stone that the listener has just been led to, and is then called "it". No reference has a
    /// preface then.
    explicit Landmarks(Surroundings around, std::optional<Cell> found = {});

    /// As an object: "the red stone beside the diamond".
    [[nodiscard]] std::optional<Reference> stone(Cell cell) const;
    /// An empty cell: "beside the diamond, towards Ala".
    [[nodiscard]] std::optional<Reference> spot(Cell cell) const;
    /// Like `spot`, whatever lies there, and with no preface.
    [[nodiscard]] std::optional<Reference> location(Cell cell) const;

private:
    /// The stones that some words can mean: one, or all of a colour.
    struct Landmark {
        std::string words;
        std::vector<Cell> cells;
        double effort = 0;
    };
    using CellFilter = std::function<bool(Cell)>;
    class Choice;

    [[nodiscard]] Landmark landmark_of(Colour colour) const;
    [[nodiscard]] std::optional<Reference> stone_without_preface(Cell cell) const;
    [[nodiscard]] CellFilter same_content_as(Cell cell) const;
    /// Each of these offers `choice` the phrases that single out the target among the cells that pass `fits`.
    void offer_by_landmarks(Cell target, const CellFilter& fits, Choice& choice) const;
    void offer_by_found_stones(Cell target, const CellFilter& fits, Choice& choice) const;
    void offer_beside(const Landmark& landmark, Cell target, const CellFilter& fits, Choice& choice) const;
    void offer_routes(const Landmark& start, Cell target, Choice& choice) const;
    void offer_by_sides(Cell target, Choice& choice) const;
    [[nodiscard]] std::optional<Reference> heading_by_sides(Cell step) const;
    [[nodiscard]] std::optional<Reference> heading(Cell start, Cell step) const;

    Surroundings around_;
    bool allows_preface_;
    std::vector<Landmark> landmarks_;
};

/// "Find the red stone nearest Ala. ", after the reference's own preface.
[[nodiscard]] std::string sentence_to_find(const Reference& stone);

}  // namespace molus
