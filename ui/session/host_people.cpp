#include <algorithm>

#include "engine/base/input_error.h"
#include "ui/session/host.h"
#include "ui/storage/restoring.h"
#include "ui/text/phrase.h"

namespace molus {

void Host::check_not_seated(ProfileId id) const {
    const Profile* known = table_.group.roster().with_id(id);
    if (known != nullptr && stage() != Stage::planning && std::ranges::count(table_.plan.names, known->name) > 0) {
        throw InputError(translated("{} is playing. That can be changed between games.", known->name));
    }
}

void Host::take_names_from_group() {
    if (stage() == Stage::planning) {
        table_.plan.names = table_.group.names();
        table_.seats.free_all_but(table_.plan.names);
    }
}

void Host::on(const command::SaveProfile& command) {
    const Profile& profile = command.profile;
    const Profile* known = table_.group.roster().with_id(profile.id);
    if (known != nullptr && (known->name != profile.name || known->computer != profile.computer)) {
        check_not_seated(profile.id);
    }
    table_.group.save(profile);
    take_names_from_group();
}

void Host::on(const command::ForgetProfile& command) {
    check_not_seated(command.id);
    table_.group.forget(command.id);
    take_names_from_group();
}

void Host::on(const command::PlayMatch& command) {
    table_.group.play_match(command.on);
}

void Host::on(const command::ResetScores& command) {
    table_.group.reset_scores(command.records);
}

void Host::on(const command::Restore& command) {
    const auto* playing = std::get_if<Playing>(&stage_);
    if (playing != nullptr ? !playing->is_demo() && !playing->is_over() : stage() != Stage::planning) {
        refuse_at_this_stage();
    }
    Backup backup = read_backup(command.backup);
    leave_stage();
    table_.group.change([&](Roster& roster, Evening& evening) { merge_people(backup, store_, roster, evening); });
    restore_games_and_decks(backup, store_);
    change_settings([&](Settings& settings) { settings = restored_settings(backup.settings, settings); });
    table_.deck_id = settings_.deck;
    table_.set_plan(
        {.options = settings_.options, .cards_each = settings_.cards_each, .hints_allowed = settings_.hints_allowed});
    take_names_from_group();
    ++restores_;
    messages_.inform(tr("The backup is restored. Nothing that was here has been erased."));
}

}  // namespace molus
