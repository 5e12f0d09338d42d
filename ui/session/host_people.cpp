#include <algorithm>

#include "engine/input_error.h"
#include "ui/session/host.h"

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

}  // namespace molus
