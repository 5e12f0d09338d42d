#include "ui/text/directions.h"

#include <gtest/gtest.h>

#include <numbers>
#include <random>

#include "listener.h"
#include "tests/support/drawn_figure.h"
#include "tests/support/sample_games.h"
#include "ui/text/remedy.h"

namespace molus {
namespace {

constexpr double south = std::numbers::pi / 2;

TEST(Directions, GoByTheDiamondAColourThatIsThereOnceOrAPlayersSide) {
    const InLanguage english(Language::english);
    const Surroundings table{.table = drawn_figure({"r*r", "b.."}), .sides = {{"Ala", south}}};
    EXPECT_EQ(directions_for(Add{Colour::green, {0, 1}}, table), "Add a green stone beside the diamond, towards Ala.");
    EXPECT_EQ(directions_for(Add{Colour::green, {-1, 2}}, table),
              "Add a green stone beside the blue stone, towards Ala.");
    EXPECT_EQ(directions_for(Swap{{-1, 0}, {-1, 1}}, table), "Swap the blue stone with the red stone beside it.");
    EXPECT_EQ(directions_for(Exchange{{-1, 0}, Colour::yellow}, table),
              "Find the red stone beside the blue stone. Exchange it for a yellow stone.");
}

TEST(Directions, PointToTheScreenWhereNothingTellsTwoStonesApart) {
    const InLanguage english(Language::english);
    Surroundings table{drawn_figure({"r*r"})};
    EXPECT_EQ(directions_for(Swap{{0, 0}, {1, 0}}, table), "Swap the two marked stones.");
    table.last_laid = Cell{1, 0};
    EXPECT_EQ(directions_for(Swap{{0, 0}, {1, 0}}, table), "Swap the diamond with the last stone laid.");
}

TEST(Surroundings, PlaceAPlayerByTheGridHoweverThePictureIsTurned) {
    Game game(setup_with({distant_card(), distant_card()}));
    enter_lines(game, {"add red 1,0", "add red -1,0"});
    // The grid's x points down the picture, and its y to the left.
    RefereeStatus status{.seats = {Pixel(0, 300), std::nullopt}};
    status.reading.grid = Grid{{0, -40, 400, 30, 0, 300, 0, 0, 1}};
    const Surroundings around = surroundings_of(public_view(game), status);
    ASSERT_EQ(around.sides.size(), 1);
    EXPECT_NEAR(around.sides[0].bearing, south, 1e-3);
    EXPECT_EQ(around.last_laid, (Cell{-1, 0}));

    enter_lines(game, {"undo"});
    EXPECT_FALSE(surroundings_of(public_view(game), status).last_laid);
}

/// A position from random play, with one to six people anywhere round it.
class SeededTable {
public:
    explicit SeededTable(unsigned seed) : random_(seed), position(opening_position(random_setup(random_).options)) {
        position.beginners = true;
        for (int moves = 1 + below(45); moves > 0 || position.figure.size() < 2; --moves) {
            position = after(position, random_legal_move(position, random_));
        }
        for (const char* name : {"Ala", "Ola", "Żaneta", "Tom", "Jürgen", "Mum"}) {
            if (people_.empty() || below(2) == 0) {
                people_.push_back({name, below(360) * std::numbers::pi / 180});
            }
        }
    }

    [[nodiscard]] Move any_move() { return random_legal_move(position, random_); }

    /// A stone added, taken, carried, exchanged or swapped anywhere, or several of those as by a sleeve.
    [[nodiscard]] Figure spoiled() {
        Figure table = position.figure;
        for (int slips = below(4) == 0 ? 2 + below(4) : 1; slips > 0 || table == position.figure; --slips) {
            const auto stone = std::next(table.begin(), below(std::ssize(table)));
            const Cell near = stone->first + Cell{below(5) - 2, below(5) - 2};
            const Colour colour = std::next(position.stock.begin(), below(4))->first;
            if (const int kind = below(4); kind == 0) {
                table[near] = colour;
            } else if (kind == 1) {
                std::swap(stone->second, std::next(table.begin(), below(std::ssize(table)))->second);
            } else if (table.size() > 1 && (kind == 2 || table.emplace(near, stone->second).second)) {
                table.erase(stone);
            }
        }
        return table;
    }

    [[nodiscard]] Surroundings seen(const Figure& table) const { return {.table = table, .sides = people_}; }

    /// Its people sit up to 15 degrees from where their arms were seen, near or far.
    [[nodiscard]] Listener listener(const Surroundings& around) {
        Listener listener;
        listener.table = around.table;
        listener.last_laid = around.last_laid;
        Listener::Point middle;
        for (const auto& [cell, colour] : around.table) {
            middle += Listener::Point(cell.x, cell.y) / static_cast<double>(around.table.size());
        }
        for (const auto& [name, bearing] : around.sides) {
            listener.seats[name] = middle + std::polar(9.0 + below(20), bearing + (below(31) - 15) * south / 90);
        }
        return listener;
    }

private:
    int below(std::ptrdiff_t count) { return static_cast<int>(random_() % count); }

    std::mt19937 random_;
    std::vector<Surroundings::Side> people_;

public:
    Position position;
};

class AListener : public testing::TestWithParam<Language> {
protected:
    static constexpr unsigned first_seed = 1;
    static constexpr unsigned positions = 1000;

    /// Whether the words led to this table.
    bool makes(Listener listener, const std::string& words, const Figure& wanted) {
        lengths_.push_back(std::ranges::count(words, ' ') + 1);
        return listener.follow(words) && listener.table == wanted;
    }

    void TearDown() override {
        std::ranges::sort(lengths_);
        RecordProperty("median_words", static_cast<int>(lengths_.at(lengths_.size() / 2)));
        RecordProperty("p95_words", static_cast<int>(lengths_.at(lengths_.size() * 95 / 100)));
    }

    std::vector<std::ptrdiff_t> lengths_;
    InLanguage spoken_{GetParam()};
};

TEST_P(AListener, MakesExactlyTheMoveThatIsMeant) {
    for (unsigned seed = first_seed; seed < first_seed + positions; ++seed) {
        SeededTable table(seed);
        const Surroundings around = table.seen(table.position.figure);
        const Move move = table.any_move();
        const std::string words = directions_for(move, around);
        EXPECT_TRUE(makes(table.listener(around), words, after(table.position, move).figure)) << seed << ": " << words;
    }
}

TEST_P(AListener, MendsAnyTableStepByStep) {
    for (unsigned seed = first_seed; seed < first_seed + positions; ++seed) {
        SeededTable table(seed);
        const Figure& wanted = table.position.figure;
        Listener listener = table.listener(table.seen(table.spoiled()));
        // A step that moved any other stone would use up the allowance.
        std::string words;
        for (std::size_t steps = remedy_arrows(differences_between(wanted, listener.table)).size();
             steps > 0 && listener.table != wanted; --steps) {
            words = directions_to(wanted, table.seen(listener.table));
            lengths_.push_back(std::ranges::count(words, ' ') + 1);
            EXPECT_TRUE(listener.follow(words)) << seed << ": " << words;
        }
        EXPECT_EQ(listener.table, wanted) << seed << ": " << words;
    }
}

TEST_P(AListener, IsNeverMisledBeforeAnySeatIsKnown) {
    int sent_to_screen = 0;
    for (unsigned seed = first_seed; seed < first_seed + positions; ++seed) {
        SeededTable table(seed);
        Surroundings around{table.position.figure};
        if (const std::optional<Move>& last = table.position.last_move; colour_laid(last.value())) {
            around.last_laid = cells_of(*last).front();
        }
        const Move move = table.any_move();
        const std::string words = directions_for(move, around);
        sent_to_screen += words == describe_hint(move) ? 1 : 0;
        EXPECT_TRUE(words == describe_hint(move) ||
                    makes(table.listener(around), words, after(table.position, move).figure))
            << seed << ": " << words;
    }
    RecordProperty("sent_to_screen", sent_to_screen);
    EXPECT_LE(sent_to_screen, positions / 50);
}

INSTANTIATE_TEST_SUITE_P(InEachLanguage, AListener, testing::ValuesIn(languages().begin(), languages().end()),
                         [](const auto& tongue) { return std::string(code_of(tongue.param)); });

}  // namespace
}  // namespace molus
