#include "ui/session/group.h"

#include <algorithm>

namespace molus {
namespace {

void rename_in(Evening& evening, const std::string& before, const std::string& after) {
    for (auto* members : {&evening.players, &evening.resting}) {
        for (Evening::Member& member : *members) {
            member.name = member.name == before ? after : member.name;
        }
    }
    for (Evening::Result& result : evening.results) {
        result.winner = result.winner == before ? after : result.winner;
    }
}

}  // namespace

Group::Group(Store store)
    : store_(std::move(store)),
      roster_(store_.load_roster()),
      evening_(store_.load_evening()),
      stored_roster_(roster_),
      stored_evening_(evening_) {
    roster_.welcome(names());
}

std::vector<std::string> Group::names() const {
    std::vector<std::string> names(evening_.players.size());
    std::ranges::transform(evening_.players, names.begin(), &Evening::Member::name);
    return names;
}

void Group::seat(const std::vector<std::string>& names) {
    roster_.welcome(names);
    evening_ = seated(evening_, names);
    store_changes();
}

void Group::remove(const std::string& name) {
    const auto member = std::ranges::find(evening_.players, name, &Evening::Member::name);
    evening_ = without(evening_, static_cast<Seat>(member - evening_.players.begin()));
    store_changes();
}

void Group::save(const Profile& profile) {
    const Profile* known = roster_.with_id(profile.id);
    const std::string name_before = known != nullptr ? known->name : "";
    roster_.save(profile);
    if (!name_before.empty()) {
        rename_in(evening_, name_before, roster_.with_id(profile.id)->name);
    }
    store_changes();
}

void Group::forget(ProfileId id) {
    if (const Profile* known = roster_.with_id(id)) {
        const std::string name = known->name;
        std::erase_if(roster_.people, [id](const Profile& profile) { return profile.id == id; });
        remove(name);
        std::erase_if(evening_.resting, [&](const Evening::Member& member) { return member.name == name; });
        rename_in(evening_, name, "?");
        store_changes();
    }
}

void Group::wipe() {
    stored_roster_ = roster_ = {};
    stored_evening_ = evening_ = {};
    counted_.reset();
    store_.wipe_group();
}

void Group::play_match(bool on) {
    if (on != evening_.match_from.has_value()) {
        evening_.match_from = on ? std::optional(evening_.results.size()) : std::nullopt;
        store_changes();
    }
}

void Group::reset_scores(bool records) {
    Evening fresh = seated({}, names());
    fresh.started_last = evening_.started_last;
    if (evening_.match_from) {
        fresh.match_from = 0;
    }
    evening_ = std::move(fresh);
    if (records) {
        for (Profile& profile : roster_.people) {
            profile.games = profile.wins = 0;
        }
    }
    store_changes();
}

void Group::note_start(Seat first) {
    counted_.reset();
    evening_.started_last = first;
    if (winner_of_match(evening_)) {
        evening_.match_from = evening_.results.size();
    }
    store_changes();
}

void Group::note_outcome(const Game& game, const std::vector<std::string>& names) {
    const std::optional<Outcome>& outcome = game.standing().outcome;
    std::optional<Counted> counted;
    if (outcome && outcome->kind != Outcome::Kind::abandoned) {
        counted = Counted{{outcome->winner ? names.at(*outcome->winner) : "", moves_in(game)}, names};
    }
    if (counted == counted_) {
        return;
    }
    if (counted_) {
        count_in_records(-1);
        take_back_result(evening_);
    }
    counted_ = std::move(counted);
    if (counted_) {
        count_in_records(+1);
        add_result(evening_, counted_->result);
    }
    store_changes();
}

void Group::count_in_records(int games) {
    for (const std::string& name : counted_.value().players) {
        roster_.count(name, games, name == counted_.value().result.winner ? games : 0);
    }
}

void Group::store_changes() {
    if (roster_ != stored_roster_ && store_.save_roster(roster_)) {
        stored_roster_ = roster_;
    }
    if (evening_ != stored_evening_ && store_.save_evening(evening_)) {
        stored_evening_ = evening_;
    }
}

}  // namespace molus
