#include "calibration/naming.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace molus {
namespace {

constexpr double surely_alike = 1.0;     // Nats of mismatch under which two groups are always one.
constexpr double clearly_apart = 3.0;    // And over which they are two colours.
constexpr double second_shade = 2.5;     // The most that a group's mismatch costs: a set can have two blues.
constexpr double cost_of_a_name = 1.0;   // For each name in use, divided by its number of stones.
constexpr double usual_cost = 4.0;       // That a lamp or a maker's odd shade can bring about.
constexpr std::size_t spare_groups = 4;  // Beyond one for each name: room for second shades and strays.

struct Cluster {
    Oklab mean;
    std::vector<std::size_t> members;

    void absorb(const Cluster& other) {
        members.insert(members.end(), other.members.begin(), other.members.end());
        mean = blend(mean, other.mean, static_cast<double>(other.members.size()) / static_cast<double>(members.size()));
    }
};

/// Merges the closest groups while there are more than `most`, or any two are closer than `alike`.
std::vector<Cluster> cluster_shades(std::span<const Oklab> shades, std::size_t most, double alike) {
    std::vector<Cluster> groups;
    for (std::size_t index = 0; index < shades.size(); ++index) {
        const Cluster single{shades[index], {index}};
        const auto twin = std::ranges::find_if(
            groups, [&](const Cluster& group) { return mismatch(group.mean, single.mean) < surely_alike / 3; });
        if (twin == groups.end()) {
            groups.push_back(single);
        } else {
            twin->absorb(single);
        }
    }
    while (groups.size() > 1) {
        std::tuple<double, std::size_t, std::size_t> closest{std::numeric_limits<double>::infinity(), 0, 0};
        for (std::size_t a = 0; a < groups.size(); ++a) {
            for (std::size_t b = a + 1; b < groups.size(); ++b) {
                closest = std::min(closest, {mismatch(groups[a].mean, groups[b].mean), a, b});
            }
        }
        const auto [distance, a, b] = closest;
        if (groups.size() <= most && distance > alike) {
            break;
        }
        groups[a].absorb(groups[b]);
        groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(b));
    }
    return groups;
}

/// A robust loss, so that one name that fits badly beats several that are each shifted to the next hue.
double robust_cost(double cost) {
    return cost < usual_cost ? cost : usual_cost + std::log1p(cost - usual_cost);
}

/// What it costs, in nats, to give each group a name. The groups share one lighting: whichever suits the names best.
class NamingCost {
public:
    NamingCost(const std::vector<Cluster>& groups, std::span<const Colour> names, Naming kind)
        : groups_(groups), name_costs_(groups.size()) {
        for (std::size_t i = 0; i < groups.size(); ++i) {
            for (const Colour name : names) {
                const ByLighting costs = naming_cost_by_lighting(groups[i].mean, name);
                name_costs_[i].emplace(name, kind == Naming::of_one_box ? costs.apply(robust_cost) : costs);
            }
        }
    }

    double operator()(const std::vector<Colour>& given) const {
        struct Named {
            Oklab mean;
            double stones = 0;
        };
        std::array<Named, static_cast<std::size_t>(Colour::diamond) + 1> named{};
        double cost = 0;
        for (std::size_t i = 0; i < groups_.size(); ++i) {
            auto& [mean, stones] = named.at(static_cast<std::size_t>(given[i]));
            stones += size_of(i);
            mean = blend(mean, groups_[i].mean, size_of(i) / stones);
        }
        for (const auto& [mean, stones] : named) {
            cost += stones == 0 ? 0 : cost_of_a_name / stones;
        }
        ByLighting of_names = rarities_;
        for (std::size_t i = 0; i < groups_.size(); ++i) {
            const auto& [mean, stones] = named.at(static_cast<std::size_t>(given[i]));
            // Stones of one group share their errors, so a group's weight grows only as the root of its size.
            const double weight = std::sqrt(size_of(i));
            cost += weight * std::min(mismatch(groups_[i].mean, mean), second_shade);
            of_names += (size_of(i) / stones + weight / 2) * name_costs_[i].at(given[i]);
        }
        return cost + of_names.min();
    }

private:
    [[nodiscard]] double size_of(std::size_t group) const { return static_cast<double>(groups_[group].members.size()); }

    const std::vector<Cluster>& groups_;
    std::vector<std::map<Colour, ByLighting>> name_costs_;
    ByLighting rarities_ = lighting_prior_costs();
};

/// Tries renaming one group, or two at once, until nothing helps.
void improve_naming(const NamingCost& cost_of, std::span<const Colour> names, std::vector<Colour>& given) {
    double least = cost_of(given);
    const auto keep_if_better = [&](const std::vector<Colour>& tried) {
        const double cost = tried == given ? least : cost_of(tried);
        const bool better = cost < least - 1e-9;
        if (better) {
            least = cost;
            given = tried;
        }
        return better;
    };
    for (bool improved = true; improved;) {
        improved = false;
        for (std::size_t i = 0; i < given.size(); ++i) {
            for (const Colour name : names) {
                std::vector<Colour> tried = given;
                tried[i] = name;
                improved |= keep_if_better(tried);

                tried = given;
                const Colour own = given[i];
                std::ranges::transform(tried, tried.begin(), [&](Colour colour) {
                    return colour == own ? name : colour == name ? own : colour;
                });
                improved |= keep_if_better(tried);

                // Names can slip along a row of hues, each group having taken its neighbour's.
                for (std::size_t heir = 0; heir < given.size(); ++heir) {
                    tried = given;
                    tried[heir] = given[i];
                    tried[i] = name;
                    improved |= keep_if_better(tried);
                }
            }
        }
    }
}

}  // namespace

std::vector<Colour> name_shades(std::span<const Oklab> shades, std::span<const Colour> names, Naming kind) {
    const std::vector<Cluster> groups = cluster_shades(shades, names.size() + spare_groups, surely_alike);
    std::vector<Colour> given;
    given.reserve(groups.size());
    for (const Cluster& group : groups) {
        given.push_back(std::ranges::min(names, {}, [&](Colour name) { return naming_cost(group.mean, name); }));
    }
    improve_naming({groups, names, kind}, names, given);

    std::vector<Colour> result(shades.size());
    for (std::size_t i = 0; i < groups.size(); ++i) {
        for (const std::size_t member : groups[i].members) {
            result[member] = given[i];
        }
    }
    return result;
}

std::optional<std::array<Colour, 4>> guess_names(std::span<const Oklab> shades) {
    std::vector<Cluster> groups = cluster_shades(shades, shades.size(), clearly_apart);
    std::ranges::stable_sort(groups, std::greater{}, [](const Cluster& group) { return group.members.size(); });
    std::array<Colour, 4> names{};
    if (groups.size() < names.size() || groups[names.size() - 1].members.size() < 2) {
        return std::nullopt;
    }
    std::array<int, static_cast<std::size_t>(Colour::diamond)> order{};
    std::iota(order.begin(), order.end(), 0);
    std::array<std::array<double, order.size()>, names.size()> costs{};
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (const int name : order) {
            costs[i][name] = naming_cost(groups[i].mean, static_cast<Colour>(name));
        }
    }
    double least = std::numeric_limits<double>::infinity();
    do {
        const double cost = costs[0][order[0]] + costs[1][order[1]] + costs[2][order[2]] + costs[3][order[3]];
        if (cost < least) {
            least = cost;
            std::transform(order.begin(), order.begin() + 4, names.begin(),
                           [](int i) { return static_cast<Colour>(i); });
        }
        std::reverse(order.begin() + 4, order.end());  // Skips the orders of the unused names.
    } while (std::next_permutation(order.begin(), order.end()));
    std::ranges::sort(names);
    return names;
}

}  // namespace molus
