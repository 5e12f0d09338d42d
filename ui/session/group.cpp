#include "ui/session/group.h"

#include <algorithm>

namespace molus {

Group::Group(Store store) : store_(std::move(store)), evening_(store_.load_evening()) {}

std::vector<std::string> Group::names() const {
    std::vector<std::string> names(evening_.players.size());
    std::ranges::transform(evening_.players, names.begin(), &Evening::Member::name);
    return names;
}

std::optional<Seat> Group::seat_of(const std::string& name) const {
    const auto member = std::ranges::find(evening_.players, name, &Evening::Member::name);
    return member != evening_.players.end() ? std::optional<Seat>(member - evening_.players.begin()) : std::nullopt;
}

void Group::seat(const std::vector<std::string>& names) {
    Evening seated{.games = evening_.games};
    for (const std::string& name : names) {
        const std::optional<Seat> before = seat_of(name);
        if (before && before == evening_.started_last) {
            seated.started_last = static_cast<Seat>(seated.players.size());
        }
        seated.players.push_back({name, before ? evening_.players[*before].wins : 0});
    }
    if (seated != evening_) {
        evening_ = std::move(seated);
        store_.save_evening(evening_);
    }
}

void Group::remove(const std::string& name) {
    if (const std::optional<Seat> seat = seat_of(name)) {
        evening_ = without(evening_, *seat);
        store_.save_evening(evening_);
    }
}

void Group::wipe() {
    evening_ = {};
    counted_.reset();
    store_.wipe_group();
}

void Group::note_start(Seat first) {
    counted_.reset();
    evening_.started_last = first;
    store_.save_evening(evening_);
}

void Group::note_outcome(const std::optional<Outcome>& outcome, const std::vector<std::string>& names) {
    std::optional<std::string> result;
    if (outcome && outcome->kind != Outcome::Kind::abandoned) {
        result = outcome->winner ? names.at(*outcome->winner) : "";
    }
    if (result != counted_) {
        count(-1);
        counted_ = result;
        count(+1);
        store_.save_evening(evening_);
    }
}

void Group::count(int games) {
    if (!counted_) {
        return;
    }
    evening_.games += games;
    if (const std::optional<Seat> winner = seat_of(*counted_)) {
        evening_.players[*winner].wins += games;
    }
}

}  // namespace molus
