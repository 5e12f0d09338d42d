#include "ui/session/group.h"

#include <algorithm>

#include "engine/story.h"

namespace molus {
namespace {

void unseat(Evening& evening, const std::string& name) {
    const auto member = std::ranges::find(evening.players, name, &Evening::Member::name);
    evening = without(evening, static_cast<Seat>(member - evening.players.begin()));
}

}  // namespace

Group::Group(Store store) : store_(std::move(store)), roster_(store_.load_roster()), evening_(store_.load_evening()) {
    store_.migrate_games(roster_);
    roster_.welcome(names());
}

void Group::change(const std::function<void(Roster&, Evening&)>& edit) {
    const std::optional<LockedFile> lock = store_.lock();
    const std::optional<Roster> stored_roster = store_.stored_roster();
    const std::optional<Evening> stored_evening = store_.stored_evening();
    Roster roster = stored_roster.value_or(roster_);
    Evening evening = stored_evening.value_or(evening_);
    // Another running copy may have stored other players for the evening, or renamed one of ours.
    std::vector<std::string> ours = names();
    for (std::string& name : ours) {
        const Profile* before = roster_.named(name);
        const Profile* now = before != nullptr ? roster.with_id(before->id) : nullptr;
        name = now != nullptr ? now->name : name;
    }
    roster.welcome(ours);
    if (names_in(evening) != ours) {
        evening = seated(evening, ours);
        evening.started_last = evening_.started_last;
    }
    edit(roster, evening);
    // The roster lists the counted games, so it is saved last: after a crash in between, the game is counted again.
    if (evening != stored_evening.value_or(Evening{})) {
        store_.save_evening(evening);
    }
    if (roster != stored_roster.value_or(Roster{})) {
        store_.save_roster(roster);
    }
    roster_ = std::move(roster);
    evening_ = std::move(evening);
}

void Group::seat(const std::vector<std::string>& names) {
    change([&](Roster& roster, Evening& evening) {
        roster.welcome(names);
        evening = seated(evening, names);
    });
}

std::vector<std::string> Group::names_for_resumed_game(std::vector<std::string> names,
                                                       const std::vector<GamePlayer>& players) {
    change([&](Roster& roster, Evening& /*evening*/) {
        for (std::size_t seat = 0; seat < names.size(); ++seat) {
            if (const Profile* known = roster.with_id(players.at(seat).id)) {
                names[seat] = known->name;
            } else if (players[seat].id != 0 && roster.people.size() < most_profiles) {
                Profile again = roster.newcomer(names[seat] = roster.free_name(names[seat]));
                again.computer = players[seat].computer;
                roster.save(again);
            }
        }
    });
    return names;
}

void Group::remove(const std::string& name) {
    change([&](Roster& /*roster*/, Evening& evening) { unseat(evening, name); });
}

void Group::save(const Profile& profile) {
    change([&](Roster& roster, Evening& evening) {
        const Profile* known = roster.with_id(profile.id);
        const std::string name_before = known != nullptr ? known->name : "";
        roster.save(profile);
        if (!name_before.empty()) {
            rename_in(evening, {{name_before, roster.with_id(profile.id)->name}});
        }
    });
}

void Group::forget(ProfileId id) {
    change([&](Roster& roster, Evening& evening) {
        if (const Profile* known = roster.with_id(id)) {
            const std::string name = known->name;
            std::erase_if(roster.people, [id](const Profile& profile) { return profile.id == id; });
            unseat(evening, name);
            std::erase_if(evening.resting, [&](const Evening::Member& member) { return member.name == name; });
            rename_in(evening, {{name, "?"}});
        }
    });
}

void Group::wipe() {
    const std::optional<LockedFile> lock = store_.lock();
    roster_ = {};
    evening_ = {};
    store_.wipe_group();
}

void Group::play_match(bool on) {
    change([&](Roster& /*roster*/, Evening& evening) {
        if (on != evening.match_from.has_value()) {
            evening.match_from = on ? std::optional(evening.results.size()) : std::nullopt;
        }
    });
}

void Group::reset_scores(bool records) {
    change([&](Roster& roster, Evening& evening) {
        Evening fresh = seated({}, names_in(evening));
        fresh.started_last = evening.started_last;
        if (evening.match_from) {
            fresh.match_from = 0;
        }
        evening = std::move(fresh);
        if (records) {
            roster.reset_records();
        }
    });
}

void Group::note_start(Seat first) {
    change([&](Roster& /*roster*/, Evening& evening) {
        evening.started_last = first;
        if (winner_of_match(evening)) {
            evening.match_from = evening.results.size();
        }
    });
}

void Group::note_outcome(const GameId& id, const Game& game, const std::vector<Profile>& people) {
    std::vector<ProfileId> ids(people.size());
    std::ranges::transform(people, ids.begin(), &Profile::id);
    const std::optional<CountedGame> now = has_ended(game) ? std::optional(counted(id, game, ids)) : std::nullopt;
    const CountedGame* before = roster_.counted_game(id);
    if (before != nullptr ? now && now->winner == before->winner : !now) {
        return;
    }
    change([&](Roster& roster, Evening& evening) {
        roster.take_back(id);
        take_back_result(evening, id);
        if (now) {
            const std::optional<Seat> seat = game.state().outcome->winner;
            const Profile* known = roster.with_id(now->winner);
            roster.count(*now);
            add_result(evening, {known != nullptr ? known->name
                                 : seat           ? people.at(*seat).name
                                                  : "",
                                 turns_in(game), id});
        }
    });
}

}  // namespace molus
