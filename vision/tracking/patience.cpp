#include "vision/tracking/patience.h"

// Every time here is a delay that players feel. A shorter one more often takes work in progress for its result.
namespace molus {
namespace {

// In stone diameters, from the hand to the cells that changed.
constexpr double within_fingers = 1.0;
constexpr double well_away = 2.5;

bool is_gone_for(const Wait& wait, Seconds time) {
    return wait.hand_gone >= time && wait.held >= time && wait.hand_distance >= within_fingers;
}

bool is_away_for(const Wait& wait, Seconds time) {
    return wait.hand_distance >= well_away && wait.held >= time;
}

}  // namespace

bool move_stands(const Wait& wait) {
    const bool hovers_long = wait.hand_distance >= within_fingers && wait.held >= Seconds(2.0);
    return wait.looks >= 2 && ((is_gone_for(wait, Seconds(0)) && wait.held >= Seconds(0.15)) ||
                               is_away_for(wait, Seconds(0.35)) || hovers_long);
}

bool is_beyond_doubt(const Wait& wait) {
    return wait.looks >= 3 && wait.held >= Seconds(0.35) && move_stands(wait) &&
           (is_gone_for(wait, Seconds(0.1)) || wait.held >= Seconds(0.9));
}

bool player_has_finished(const Wait& wait, bool gap) {
    return wait.looks >= 3 && (is_gone_for(wait, Seconds(0.9)) || (!gap && is_away_for(wait, Seconds(4.0))));
}

bool stays_restored(const Wait& wait) {
    return is_beyond_doubt(wait) && (wait.hand_gone || is_away_for(wait, Seconds(1.8)));
}

bool is_time_to_ask(const Wait& wait) {
    return wait.looks >= 4 && (is_gone_for(wait, Seconds(1.2)) || is_away_for(wait, Seconds(2.5)));
}

}  // namespace molus
