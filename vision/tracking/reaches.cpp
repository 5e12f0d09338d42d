#include "vision/tracking/reaches.h"

#include <algorithm>

namespace molus {
namespace {

constexpr std::size_t most_reaches = 400;  // A resting arm takes only one.

// In stone diameters.
constexpr double farthest_work = 4.5;  // From a hand's tip to what it holds, with room for a hand seen in part.
constexpr double close_work = 2.5;
constexpr double resting_handicap = 2;  // An arm that lies still by the figure has probably not done it.
constexpr double shortest_arm = 3;      // Less shows no direction.
constexpr double hand_length = 5.6;
constexpr double only_stirred = 1.5;  // A resting arm seems to move so far when another passes it.

constexpr Seconds bystanding{4};  // Before a contact, in which a resting arm is looked for.
constexpr Seconds slack{0.3};     // A stone can be seen in place before the fingers have let go.

/// The circular mean of the directions from arms' tips to their entry points.
class MeanDirection {
public:
    void add(const Arm& arm, const Plane& plane) {
        if (const TablePoint along = plane.to_table(arm.entry) - plane.to_table(arm.tip);
            std::abs(along) > shortest_arm) {
            sum_ += along / std::abs(along);
            ++count_;
        }
    }

    /// Nothing if the mean of their unit vectors is no longer than `agreement`.
    [[nodiscard]] std::optional<double> bearing(double agreement) const {
        return std::abs(sum_) > agreement * count_ ? std::optional(std::arg(sum_)) : std::nullopt;
    }

private:
    TablePoint sum_;
    int count_ = 0;
};

}  // namespace

void Reaches::carry(const cv::Matx33d& map) {
    for (Reach& reach : reaches_) {
        reach.arm.entry = carried(reach.arm.entry, map);
        reach.arm.tip = carried(reach.arm.tip, map);
    }
}

void Reaches::add(const Observation& observation) {
    const Seconds step = std::min(observation.time - latest_, Seconds(0.3));
    for (const Arm& arm : observation.arms) {
        const auto last = std::find_if(reaches_.rbegin(), reaches_.rend(),
                                       [&](const Reach& reach) { return reach.arm.id == arm.id; });
        Seconds lasted = step;
        if (!arm.moving && last != reaches_.rend() && !last->arm.moving) {
            lasted = observation.time - last->time + last->lasted;
            reaches_.erase(std::next(last).base());
        }
        reaches_.push_back({arm, observation.time, lasted});
    }
    while (reaches_.size() > most_reaches) {
        reaches_.pop_front();
    }
    latest_ = observation.time;
}

std::optional<HandContact> Reaches::work_at(Pixel pixel, Seconds from, Seconds until, const Plane& plane) const {
    const TablePoint point = plane.to_table(pixel);
    std::vector<std::pair<double, const Reach*>> near;
    for (auto reach = reaches_.rbegin(); reach != reaches_.rend() && reach->time >= from; ++reach) {
        const double distance =
            std::abs(plane.to_table(reach->arm.tip) - point) + (reach->arm.moving ? 0 : resting_handicap);
        if (reach->time - reach->lasted < until && distance < farthest_work) {
            near.emplace_back(distance, &*reach);
        }
    }
    if (near.empty()) {
        return std::nullopt;
    }
    const auto [least, closest] = std::ranges::min(near, {}, &std::pair<double, const Reach*>::first);
    HandContact work{.arm = closest->arm.id, .time = closest->time};
    MeanDirection mean;
    for (const auto& [distance, reach] : near) {
        const bool its_own = reach->arm.id == work.arm;
        work.dwell += its_own && distance < close_work ? reach->lasted : Seconds(0);
        // A player who uses both hands sits between them.
        const bool together = reach->arm.moving && std::chrono::abs(reach->time - work.time) <= slack;
        if ((its_own || together) && distance < least + 1.5) {
            mean.add(reach->arm, plane);
        }
    }
    work.bearing = mean.bearing(0.5);
    return work;
}

std::optional<HandContact> Reaches::work_on(const Spot& spot, Seconds since, const Plane& plane) const {
    return work_at(spot.centre, std::max(spot.as_before, spot.replaced > since ? since : long_ago) - slack,
                   spot.replaced + slack, plane);
}

std::optional<double> Reaches::bearing_between(Seconds from, Seconds until, const Plane& plane) const {
    MeanDirection mean;
    for (const Reach& reach : reaches_) {
        if (reach.arm.moving && reach.time > from && reach.time <= until) {
            mean.add(reach.arm, plane);
        }
    }
    return mean.bearing(0.8);
}

Seconds Reaches::last_seen(const HandContact& work, const Plane& plane) const {
    const auto last = std::find_if(reaches_.rbegin(), reaches_.rend(), [&](const Reach& reach) {
        return reach.arm.id == work.arm && !looked_on(reach.arm, work, plane);
    });
    return last == reaches_.rend() ? long_ago : last->time;
}

bool Reaches::has_moved(const Arm& arm, Seconds since) const {
    return std::ranges::any_of(reaches_, [&](const Reach& reach) {
        return reach.arm.id == arm.id && reach.arm.moving && reach.time >= since;
    });
}

bool Reaches::took_part(const Arm& arm, const HandContact& work, Pixel pixel, const Plane& plane) const {
    // A hand that was seen in two parts may have been followed by the wrong one.
    return arm.id == work.arm || std::ranges::any_of(reaches_, [&](const Reach& reach) {
               return reach.arm.id == arm.id && reach.arm.moving && std::chrono::abs(reach.time - work.time) <= slack &&
                      distance_to(reach.arm, pixel, plane) < hand_length;
           });
}

bool Reaches::looked_on(const Arm& arm, const HandContact& work, const Plane& plane) const {
    // It goes by place, since two arms that join can exchange their ids as they part.
    Seconds there{};
    bool has_company = false;
    for (const Reach& reach : reaches_) {
        const bool is_before = reach.time > work.time - bystanding && reach.time - reach.lasted <= work.time;
        there += is_before && plane.distance(reach.arm.tip, arm.tip) < only_stirred ? reach.lasted : Seconds();
        has_company = has_company || (reach.arm.id != work.arm && reach.time > work.time - bystanding / 4 &&
                                      reach.time - reach.lasted < work.time + bystanding / 4 &&
                                      plane.distance(reach.arm.entry, arm.entry) < 2 * hand_length);
    }
    return has_company && there > bystanding / 4;
}

std::optional<std::size_t> Reaches::pointed_at(const std::vector<Pixel>& pixels, Seconds since, const Policy& policy,
                                               const Plane& plane) const {
    std::vector<Seconds> dwells(pixels.size());
    Seconds total{};
    for (const Reach& reach : reaches_) {
        const auto distance = [&](Pixel pixel) { return plane.distance(reach.arm.tip, pixel); };
        const auto nearest = std::ranges::min_element(pixels, {}, distance);
        if (reach.time - reach.lasted >= since && nearest != pixels.end() &&
            distance(*nearest) < policy.within_fingers) {
            dwells[nearest - pixels.begin()] += reach.lasted;
            total += reach.lasted;
        }
    }
    const auto longest = std::ranges::max_element(dwells);
    const bool is_plain = longest != dwells.end() && *longest >= policy.pointing && 3 * *longest > 2 * total;
    return is_plain ? std::optional<std::size_t>(longest - dwells.begin()) : std::nullopt;
}

double distance_to(const Arm& arm, Pixel pixel, const Plane& plane) {
    const Pixel along = arm.tip - arm.entry;
    const double share = std::clamp((pixel - arm.entry).ddot(along) / (along.ddot(along) + 1e-6), 0.0, 1.0);
    return plane.distance(pixel, arm.entry + along * share);
}

}  // namespace molus
