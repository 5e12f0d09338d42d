#include "vision/cards/marks.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "calibration/lattice.h"
#include "calibration/quantile.h"

namespace molus {
namespace {

constexpr std::size_t fewest_marks = 2;
constexpr std::size_t most_marks = 13;  // Two colours of six stones, and the diamond.
constexpr std::size_t most_blobs = 60;  // More is a texture.
constexpr float smallest_mark = 6;      // Pixels.
constexpr float largest_mark = 56;
constexpr double like_sizes = 1.3;
constexpr double widest_stretch = 1.45;  // Of a cell, by a camera's slant.
constexpr double off_grid = 0.27;        // Pitches.
constexpr int longest_tiling = 6;        // Cells.

struct MarkBlob {
    cv::Point2f centre;
    cv::Size2f size;
};

double ratio_between(double a, double b) {
    return std::max(a / b, b / a);
}

std::vector<MarkBlob> compact_blobs(const cv::Mat1b& mask, int eroded) {
    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> nesting;
    cv::findContours(mask, contours, nesting, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    std::vector<MarkBlob> blobs;
    for (std::size_t i = 0; i < contours.size(); ++i) {
        const cv::Rect box = cv::boundingRect(contours[i]);
        const cv::Size2f size = box.size() + cv::Size(2 * eroded, 2 * eroded);
        const bool inside = box.x > 2 && box.y > 2 && box.br().x < mask.cols - 2 && box.br().y < mask.rows - 2;
        if (nesting[i][3] < 0 && inside && std::min(box.width, box.height) >= 3 &&
            std::min(size.width, size.height) >= smallest_mark && std::max(size.width, size.height) <= largest_mark &&
            ratio_between(size.width, size.height) < 1.7 &&
            cv::contourArea(contours[i]) > 0.33 * (box.width - 1) * (box.height - 1)) {
            blobs.push_back({cv::Point2f(box.tl() + box.br() - cv::Point(1, 1)) / 2, size});
        }
    }
    return blobs;
}

/// How much taller than wide a cell is: by the gaps to the nearest marks across and down, or else by a mark.
double stretch_of(std::span<const MarkBlob> marks, const MarkBlob& seed) {
    cv::Point2d least(1e6, 1e6);
    for (const MarkBlob& a : marks) {
        for (const MarkBlob& b : marks) {
            const cv::Point2d step(std::abs(a.centre.x - b.centre.x), std::abs(a.centre.y - b.centre.y));
            if (&a != &b && cv::norm(a.centre - seed.centre) < 3 * seed.size.width) {
                least.x = step.y < 0.3 * step.x ? std::min(least.x, step.x) : least.x;
                least.y = step.x < 0.3 * step.y ? std::min(least.y, step.y) : least.y;
            }
        }
    }
    const double by_mark = seed.size.height / seed.size.width;
    const bool measured = least.x < 1e6 && ratio_between(least.x, least.y) < widest_stretch;
    return measured ? std::pow(least.y / least.x, 0.7) * std::pow(by_mark, 0.3) : by_mark;
}

/// Marks on a lattice, which is grown from the first mark and its nearest neighbour.
class MarkLattice {
public:
    explicit MarkLattice(std::span<const MarkBlob> marks) : marks_(marks), stretch_(stretch_of(marks, marks[0])) {
        std::size_t nearest = 1;
        for (std::size_t i = 2; i < marks.size(); ++i) {
            if (std::abs(point(i) - point(0)) < std::abs(point(nearest) - point(0))) {
                nearest = i;
            }
        }
        // The grid is taken to lie nearer to the card's sides than to its diagonals.
        const TablePoint step = point(nearest) - point(0);
        const double slope = std::abs(std::remainder(std::arg(step), std::numbers::pi / 2));
        const Cell cell = slope < 0.52 ? side_towards(step) : Cell{step.real() < 0 ? -1 : 1, step.imag() < 0 ? -1 : 1};
        unit_ = std::abs(step) / std::hypot(cell.x, cell.y) / usual_pitch;
        join({}, 0);
        join(cell, nearest);
    }

    /// Takes in the marks that lie on cells within so many steps of its own.
    void grow(int reach) {
        while (members_.size() <= most_marks) {
            std::tuple<double, Cell, std::size_t> best{off_grid / reach, {}, marks_.size()};
            for (std::size_t i = 0; i < marks_.size(); ++i) {
                const auto is_near = [&](const auto& member) {
                    return std::abs(point(i) - point(member.second)) < (1.42 * reach + 0.4) * lattice_.pitch();
                };
                if (has(i) || std::ranges::none_of(members_, is_near)) {
                    continue;
                }
                const Cell cell = lattice_.nearest_cell(point(i));
                if (!members_.contains(cell) && steps_to(cell) <= reach) {
                    best =
                        std::min(best, {std::abs(lattice_.expect(cell).point - point(i)) / lattice_.pitch(), cell, i});
                }
            }
            if (std::get<2>(best) == marks_.size()) {
                return;
            }
            join(std::get<1>(best), std::get<2>(best));
        }
    }

    [[nodiscard]] MarkGrid grid() const {
        MarkGrid grid;
        const auto count = static_cast<double>(members_.size());
        const auto corner = [&](const auto& member) {
            return point(member.second) - lattice_.step() * TablePoint(member.first.x, member.first.y);
        };
        TablePoint origin;
        double mean_size = 0;
        for (const auto& member : members_) {
            origin += corner(member) / count;
            mean_size += std::sqrt(marks_[member.second].size.area()) / count;
        }
        double error = 0;
        for (const auto& member : members_) {
            grid.shape.push_back(member.first);
            grid.centres.push_back(marks_[member.second].centre);
            error += std::norm((corner(member) - origin) / lattice_.pitch()) / (0.22 * 0.22) +
                     std::pow(std::log(std::sqrt(marks_[member.second].size.area()) / mean_size) / 0.2, 2);
        }
        const double pitch = lattice_.pitch() * unit_;
        const double tilt = std::arg(lattice_.step());
        grid.shape = shape_of(grid.shape);
        grid.pitch = cv::Size2d(pitch, pitch * stretch_);
        const double spacing = std::sqrt(grid.pitch.area()) / mean_size;
        grid.fit = spacing > 0.8 && spacing < 3.2 ? std::exp(-error / count / 2 - tilt * tilt) : 0;
        return grid;
    }

    [[nodiscard]] std::size_t size() const { return members_.size(); }
    [[nodiscard]] bool has(std::size_t mark) const {
        return std::ranges::any_of(members_, [&](const auto& member) { return member.second == mark; });
    }

private:
    [[nodiscard]] TablePoint point(std::size_t mark) const {
        return TablePoint(marks_[mark].centre.x, marks_[mark].centre.y / stretch_) / unit_;
    }

    [[nodiscard]] int steps_to(Cell cell) const {
        int least = longest_tiling;
        for (const auto& [member, mark] : members_) {
            least = std::min(least, std::max(std::abs(member.x - cell.x), std::abs(member.y - cell.y)));
        }
        return least;
    }

    void join(Cell cell, std::size_t mark) {
        members_[cell] = mark;
        lattice_.pin(cell, point(mark));
    }

    std::span<const MarkBlob> marks_;
    double stretch_;
    double unit_ = 1;  ///< Pixels to one unit of the lattice.
    Lattice lattice_;
    std::map<Cell, std::size_t> members_;
};

/// Cuts a box into cells. `stroke` is the share of a pitch that a mark is wide, and so is what joins two marks.
MarkGrid tiling(const cv::Mat1b& blob, cv::Size cells, float stroke) {
    MarkGrid grid;
    grid.pitch = {blob.cols / (cells.width - 1 + stroke), blob.rows / (cells.height - 1 + stroke)};
    grid.fit = 0;
    const double side = std::sqrt(grid.pitch.area());
    if (ratio_between(grid.pitch.width, grid.pitch.height) > widest_stretch || side < 1.5 * smallest_mark ||
        side > largest_mark) {
        return grid;
    }
    const auto box_of = [&](Cell cell) {
        const cv::Point2f corner(cell.x * grid.pitch.width, cell.y * grid.pitch.height);
        return cv::Rect(cv::Point(corner), cv::Point(corner + cv::Point2f(grid.pitch * stroke))) &
               cv::Rect({}, blob.size());
    };
    cv::Mat1b drawn(blob.size(), 0);
    double worst = 0;
    for (int x = 0; x < cells.width; ++x) {
        for (int y = 0; y < cells.height; ++y) {
            const cv::Rect box = box_of({x, y});
            const double cover = cv::countNonZero(blob(box)) / static_cast<double>(box.area());
            worst = std::max(worst, std::min(cover, 1 - cover));
            if (cover > 0.5) {
                grid.shape.push_back({x, y});
                grid.centres.push_back(cv::Point2f(box.tl() + box.br()) / 2);
                for (const Cell joined : {Cell{x, y}, Cell{x - 1, y}, Cell{x, y - 1}}) {
                    if (std::ranges::count(grid.shape, joined) > 0) {
                        drawn(box | box_of(joined)) = 255;
                    }
                }
            }
        }
    }
    const double missed = cv::countNonZero(drawn != blob) / (cv::countNonZero(blob) + 1.0);
    if (worst < 0.3 && missed < 0.22 && grid.shape.size() >= fewest_marks && grid.shape.size() <= most_marks) {
        grid.fit = std::exp(-std::pow(missed / 0.2, 2) - std::pow(std::log(grid.pitch.aspectRatio()), 2));
    }
    return grid;
}

void add_tilings(const cv::Mat1b& mask, cv::Rect box, bool parted, std::vector<MarkGrid>& grids) {
    std::array<std::array<bool, longest_tiling + 1>, longest_tiling + 1> is_cut{};
    for (int columns = 1; columns <= longest_tiling; ++columns) {
        for (int rows = 1; rows <= longest_tiling; ++rows) {
            MarkGrid grid = std::max(tiling(mask(box), {columns, rows}, 1), tiling(mask(box), {columns, rows}, 0.65F),
                                     [](const MarkGrid& a, const MarkGrid& b) { return a.fit < b.fit; });
            // Halving the cells of a shape gives one that fits as well.
            if (grid.fit > 0 && (columns % 2 + rows % 2 > 0 || !is_cut.at(columns / 2).at(rows / 2))) {
                for (cv::Point2f& centre : grid.centres) {
                    centre += cv::Point2f(box.tl());
                }
                grid.shape = shape_of(grid.shape);
                grid.joined = true;
                grid.parted = parted;
                is_cut.at(columns).at(rows) = std::ssize(grid.shape) < columns * rows;
                grids.push_back(std::move(grid));
            }
        }
    }
}

/// The boxes of blobs that keep off the card's edge, with those that lie within `gap` pixels taken together.
std::vector<cv::Rect> groups_in(const cv::Mat1b& mask, int gap) {
    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> nesting;
    cv::findContours(mask, contours, nesting, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    const cv::Rect inside(3 + gap / 2, 3 + gap / 2, mask.cols - 6 - gap, mask.rows - 6 - gap);
    std::vector<cv::Rect> groups;
    for (std::size_t i = 0; i < contours.size(); ++i) {
        cv::Rect box = cv::boundingRect(contours[i]);
        if (nesting[i][3] < 0 && (box & inside) == box && std::min(box.width, box.height) >= smallest_mark) {
            const auto absorb = [&](cv::Rect other) {
                const bool near = !((other - cv::Point(gap, gap) + cv::Size(2 * gap, 2 * gap)) & box).empty();
                box = near ? box | other : box;
                return near;
            };
            while (std::erase_if(groups, absorb) > 0) {
            }
            groups.push_back(box);
        }
    }
    return groups;
}

}  // namespace

std::vector<MarkGrid> grids_of_blobs(const cv::Mat1b& mask, int eroded) {
    const std::vector<MarkBlob> blobs = compact_blobs(mask, eroded);
    std::vector<MarkGrid> grids;
    if (blobs.size() > most_blobs) {
        return grids;
    }
    std::vector<cv::Point2f> used;
    for (const MarkBlob& seed : blobs) {
        std::vector<MarkBlob> marks{seed};
        std::ranges::copy_if(blobs, std::back_inserter(marks), [&](const MarkBlob& blob) {
            return &blob != &seed && ratio_between(blob.size.width, seed.size.width) < like_sizes &&
                   ratio_between(blob.size.height, seed.size.height) < like_sizes;
        });
        if (marks.size() < fewest_marks || std::ranges::count(used, seed.centre) > 0) {
            continue;
        }
        MarkLattice lattice(marks);
        for (const int reach : {1, 2}) {
            const std::size_t before = lattice.size();
            lattice.grow(reach);
            MarkGrid grid = lattice.grid();
            grid.parted = reach > 1;
            if (grid.fit > 0.3 && (reach == 1 || lattice.size() > before)) {
                used.insert(used.end(), grid.centres.begin(), grid.centres.end());
                if (lattice.size() <= most_marks) {
                    grids.push_back(std::move(grid));
                }
            }
        }
    }
    return grids;
}

std::vector<MarkGrid> grids_of_tiles(const cv::Mat1b& mask) {
    cv::Mat1b solid;
    cv::morphologyEx(mask, solid, cv::MORPH_OPEN, cv::Mat1b(5, 5, 1));
    std::vector<MarkGrid> grids;
    std::vector<cv::Rect> tried;
    // Parts may touch, or lie a corner's gap or a whole cell apart.
    for (const int gap : {0, 4, 10, 28}) {
        for (const cv::Rect box : groups_in(solid, gap)) {
            if (std::ranges::count(tried, box) == 0) {
                tried.push_back(box);
                add_tilings(solid, box, gap > 10, grids);
            }
        }
    }
    return grids;
}

}  // namespace molus
