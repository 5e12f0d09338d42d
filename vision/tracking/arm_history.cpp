#include "vision/tracking/arm_history.h"

#include <algorithm>
#include <utility>

namespace molus {
namespace {

constexpr std::size_t most_samples = 400;  // A resting arm takes only one.

// In stone diameters.
constexpr double farthest_contact = 4.5;  // From a hand's tip to what it holds, with room for a hand seen in part.
constexpr double close_contact = 2.5;
constexpr double resting_penalty = 2;  // An arm that lies still by the figure has probably not done it.
constexpr double shortest_arm = 3;     // Less shows no direction.
constexpr double hand_length = 5.6;
constexpr double resting_jitter = 1.5;  // A resting arm seems to move so far when another passes it.

constexpr Seconds bystander_window{4};  // Before a contact, in which a resting arm is looked for.
constexpr Seconds slack{0.3};           // A stone can be seen in place before the fingers have let go.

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

    /// Nothing if they come from different seats.
    [[nodiscard]] std::optional<double> bearing() const {
        constexpr double agreement = 0.8;  // The length of the mean unit vector. One player's two arms give 0.9.
        return std::abs(sum_) > agreement * count_ ? std::optional(std::arg(sum_)) : std::nullopt;
    }

private:
    TablePoint sum_;
    int count_ = 0;
};

}  // namespace

void ArmHistory::warp(const cv::Matx33d& map) {
    for (Sample& sample : samples_) {
        sample.arm.entry = transform_point(sample.arm.entry, map);
        sample.arm.tip = transform_point(sample.arm.tip, map);
    }
}

void ArmHistory::add(const Observation& observation) {
    const Seconds step = std::min(observation.time - latest_, Seconds(0.3));
    for (auto sample = samples_.rbegin(); sample != samples_.rend() && sample->time == latest_; ++sample) {
        sample->then_lost = std::ranges::count(observation.arms, sample->arm.id, &Arm::id) == 0;
    }
    for (const Arm& arm : observation.arms) {
        const auto last = std::find_if(samples_.rbegin(), samples_.rend(),
                                       [&](const Sample& sample) { return sample.arm.id == arm.id; });
        Seconds lasted = step;
        if (!arm.moving && last != samples_.rend() && !last->arm.moving) {
            lasted = observation.time - last->time + last->lasted;
            samples_.erase(std::next(last).base());
        }
        samples_.push_back({arm, observation.time, lasted});
    }
    while (samples_.size() > most_samples) {
        samples_.pop_front();
    }
    latest_ = observation.time;
}

std::optional<HandContact> ArmHistory::contact_at(Pixel pixel, Seconds from, Seconds until, const Plane& plane) const {
    const TablePoint point = plane.to_table(pixel);
    std::vector<std::pair<double, const Sample*>> near;
    for (auto sample = samples_.rbegin(); sample != samples_.rend() && sample->time >= from; ++sample) {
        const double distance =
            std::abs(plane.to_table(sample->arm.tip) - point) + (sample->arm.moving ? 0 : resting_penalty);
        if (sample->time - sample->lasted < until && distance < farthest_contact) {
            near.emplace_back(distance, &*sample);
        }
    }
    if (near.empty()) {
        return std::nullopt;
    }
    const auto [least, closest] = std::ranges::min(near, {}, &std::pair<double, const Sample*>::first);
    HandContact contact{.arm = closest->arm.id, .time = closest->time};
    MeanDirection mean;
    for (const auto& [distance, sample] : near) {
        const bool its_own = sample->arm.id == contact.arm;
        contact.dwell += its_own && distance < close_contact ? sample->lasted : Seconds(0);
        // A player who uses both hands sits between them.
        const bool together = sample->arm.moving && std::chrono::abs(sample->time - contact.time) <= slack;
        if ((its_own || together) && distance < least + 1.5) {
            mean.add(sample->arm, plane);
        }
    }
    contact.bearing = mean.bearing();
    return contact;
}

std::optional<HandContact> ArmHistory::contact_with(const Spot& spot, Seconds since, const Plane& plane) const {
    return contact_at(spot.centre, std::max(spot.as_before, spot.replaced > since ? since : long_ago) - slack,
                      spot.replaced + slack, plane);
}

std::optional<double> ArmHistory::bearing_between(Seconds from, Seconds until, const Plane& plane) const {
    MeanDirection mean;
    for (const Sample& sample : samples_) {
        if (sample.arm.moving && sample.time > from && sample.time <= until) {
            mean.add(sample.arm, plane);
        }
    }
    return mean.bearing();
}

Seconds ArmHistory::last_seen(const HandContact& contact, const Plane& plane) const {
    const auto last = std::find_if(samples_.rbegin(), samples_.rend(), [&](const Sample& sample) {
        return sample.arm.id == contact.arm && !was_bystander(sample.arm, contact, plane);
    });
    return last == samples_.rend() ? long_ago : last->time;
}

bool ArmHistory::has_moved(const Arm& arm, Seconds since) const {
    return std::ranges::any_of(samples_, [&](const Sample& sample) {
        return sample.arm.id == arm.id && sample.arm.moving && sample.time >= since;
    });
}

bool ArmHistory::took_part(const Arm& arm, const HandContact& contact, Pixel pixel, const Plane& plane) const {
    // A hand that was seen in two parts may have been followed by the wrong one.
    return arm.id == contact.arm || std::ranges::any_of(samples_, [&](const Sample& sample) {
               return sample.arm.id == arm.id && sample.arm.moving &&
                      std::chrono::abs(sample.time - contact.time) <= slack &&
                      distance_to(sample.arm, pixel, plane) < hand_length;
           });
}

bool ArmHistory::was_bystander(const Arm& arm, const HandContact& contact, const Plane& plane) const {
    // It goes by place, since two arms that join can exchange their ids as they part.
    Seconds there{};
    Seconds counted_until = long_ago;
    bool has_second_arm = false;
    bool has_left = false;
    for (const Sample& sample : samples_) {
        const bool is_before =
            sample.time > contact.time - bystander_window && sample.time - sample.lasted <= contact.time;
        if (is_before && plane.distance(sample.arm.tip, arm.tip) < resting_jitter) {
            // Two tracks can share one outline, and their time must not count twice.
            there += std::min(sample.lasted, sample.time - std::exchange(counted_until, sample.time));
        }
        has_second_arm =
            has_second_arm || (sample.arm.id != contact.arm && sample.time > contact.time - bystander_window / 4 &&
                               sample.time - sample.lasted < contact.time + bystander_window / 4 &&
                               plane.distance(sample.arm.entry, arm.entry) < 2 * hand_length);
        // A hand that is in the settled picture shows only when it stirs, and may then take over a leaving arm's id.
        has_left = has_left || (sample.arm.id == contact.arm && sample.time >= contact.time && sample.arm.moving &&
                                sample.then_lost);
    }
    return (has_second_arm || has_left) && there > bystander_window / 4;
}

std::optional<std::size_t> ArmHistory::pointed_at(const std::vector<Pixel>& pixels, Seconds since, const Policy& policy,
                                                  const Plane& plane) const {
    std::vector<Seconds> dwells(pixels.size());
    Seconds total{};
    for (const Sample& sample : samples_) {
        const auto distance = [&](Pixel pixel) { return plane.distance(sample.arm.tip, pixel); };
        const auto nearest = std::ranges::min_element(pixels, {}, distance);
        if (sample.time - sample.lasted >= since && nearest != pixels.end() &&
            distance(*nearest) < policy.within_fingers) {
            dwells[nearest - pixels.begin()] += sample.lasted;
            total += sample.lasted;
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
