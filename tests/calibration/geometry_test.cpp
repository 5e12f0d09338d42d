#include <gtest/gtest.h>

#include <numbers>
#include <random>

#include "calibration/figure_finder.h"
#include "calibration/point_set.h"
#include "tests/support/drawn_figure.h"

namespace molus {
namespace {

Plane tilted_by(double degrees, double towards_degrees) {
    const auto slope = std::polar(std::tan(degrees * std::numbers::pi / 180), towards_degrees * std::numbers::pi / 180);
    return {{1280, 720}, {slope.real(), slope.imag()}, 1100, 18};
}

/// The diamond comes first.
std::vector<Candidate> laid_out(const Figure& figure, TablePoint step, double sloppiness = 0, unsigned seed = 1) {
    std::mt19937 random(seed);
    std::normal_distribution<double> error;
    std::vector<Candidate> candidates;
    for (const auto& [cell, colour] : figure) {
        const TablePoint point =
            step * (TablePoint(cell.x, cell.y) + sloppiness * TablePoint(error(random), error(random)));
        candidates.insert(colour == Colour::diamond ? candidates.begin() : candidates.end(), {point});
    }
    return candidates;
}

template <class Value>
std::vector<Cell> cells_in(const std::map<Cell, Value>& map) {
    std::vector<Cell> cells;
    cells.reserve(map.size());
    for (const auto& [cell, value] : map) {
        cells.push_back(cell);
    }
    return cells;
}

std::vector<ColouredPoint> points_of(const Figure& figure, const Displacement& displacement = {}) {
    std::vector<ColouredPoint> points;
    for (const auto& [cell, colour] : figure) {
        points.push_back({displacement(1.3 * TablePoint(cell.x, cell.y)), colour});
    }
    return points;
}

TEST(Plane, AStoneSeenAt60DegreesIsHalfAsTallAsItIsWide) {
    const Stone stone = tilted_by(60, 90).outline_at({640, 360});
    EXPECT_NEAR(stone.radius, 18, 0.1);
    EXPECT_NEAR(stone.squash.along_x, std::log(2), 0.01);
    EXPECT_NEAR(stone.squash.along_diagonal, 0, 0.01);
}

TEST(Plane, IsFoundFromTheStonesWhicheverWayTheCameraIsTurned) {
    for (const double towards : {90.0, -90.0, 0.0, 140.0}) {
        const Plane truth = tilted_by(50, towards);
        std::vector<Stone> stones;
        for (const Pixel pixel :
             {Pixel(300, 250), Pixel(350, 500), Pixel(640, 360), Pixel(900, 200), Pixel(850, 520)}) {
            stones.push_back(truth.outline_at(pixel));
        }
        const Plane fitted = fit_plane(stones, {1280, 720});
        EXPECT_NEAR(fitted.tilt_degrees(), 50, 2) << towards;
        EXPECT_LT(std::abs(fitted.to_table({800, 450}) - truth.to_table({800, 450})), 0.2) << towards;
    }
}

TEST(Lattice, FollowsAFigureThatDriftsOffSquare) {
    Lattice lattice;
    const auto place = [](int x) { return TablePoint(1.3 * x, 0.04 * x * x); };
    for (int x = 0; x < 7; ++x) {
        lattice.pin({x, 0}, place(x));
    }
    EXPECT_EQ(lattice.nearest_cell(place(7)), (Cell{7, 0}));
    EXPECT_EQ(lattice.nearest_cell(place(7) + TablePoint(-0.4, 1.2)), (Cell{7, 1}));
    EXPECT_GT(lattice.expect({7, 4}).spread, lattice.expect({7, 0}).spread);
}

TEST(FigureFinder, ReadsSloppyFiguresAtAnyPitch) {
    const Figure figure = drawn_figure({"..rg.b", "gb*yrr", ".r..g.", ".yybb."});
    for (unsigned seed = 0; seed < 60; ++seed) {
        const TablePoint step = std::polar(1.05 + 0.02 * seed, 0.5 - 0.017 * seed);
        EXPECT_EQ(cells_in(grow_figure(laid_out(figure, step, 0.06, seed), 0).members), cells_in(figure)) << seed;
    }
}

TEST(FigureFinder, LeavesOutAPoolTwoCellsAwayAndAStoneAtACorner) {
    const auto candidates = laid_out(drawn_figure({"*r..gb", ".g..ry", "y...bb"}), 1.3);
    EXPECT_EQ(cells_in(grow_figure(candidates, 0).members), cells_in(drawn_figure({"*r", ".g"})));
}

TEST(FigureFinder, ALoneDiamondIsNotJoinedToThePool) {
    EXPECT_EQ(grow_figure(laid_out(drawn_figure({"*.gb", "..ry", "..bb"}), 1.2), 0).members.size(), 1);
}

TEST(FigureFinder, TakesInAFaintStoneButNotAllOfAPatternsRepeats) {
    auto candidates = laid_out(drawn_figure({"*rgggg", "rrgggg", "gggggg"}), 1.3);
    for (Candidate& candidate : candidates) {
        const bool is_stone = candidate.point.real() < 2 && candidate.point.imag() < 2;
        candidate = candidate_at(candidate.point, is_stone ? 0.99 : 0.4, -5);
    }
    const std::size_t members = grow_figure(candidates, 0).members.size();
    EXPECT_GE(members, 5);
    EXPECT_LE(members, 7);
}

TEST(FigureFinder, WithNoDiamondTheLargestGroupIsTheFigure) {
    EXPECT_EQ(largest_figure(laid_out(drawn_figure({"rg...gb.", ".....ryy"}), 1.3)).members.size(), 5);
}

TEST(PointSet, APushIsMeasured) {
    const Figure figure = drawn_figure({"rg.", "*by", ".r."});
    const Displacement knock{{2, -1}, std::polar(1.0, 0.4)};
    const auto found = find_displacement(points_of(figure), points_of(figure, knock));
    ASSERT_TRUE(found);
    EXPECT_LT(std::abs((*found)({2.6, 0}) - knock({2.6, 0})), 0.05);
}

TEST(PointSet, AShiftedStoneIsNotAQuarterTurn) {
    EXPECT_FALSE(find_displacement(points_of(drawn_figure({"*r"})), points_of(drawn_figure({"*", "r"}))));
}

}  // namespace
}  // namespace molus
