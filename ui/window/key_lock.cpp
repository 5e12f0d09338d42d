#include "ui/window/key_lock.h"

namespace molus {

bool KeyLock::note(Press press, Motion::Time time, bool game_has_just_ended) {
    constexpr std::size_t most_presses = 8;
    constexpr Motion::Seconds memory{8};
    // Lock sooner after an ending, when a stray press could show a card or begin another game.
    ended_ = game_has_just_ended ? time : ended_;
    const int wasted_to_lock = ended_ && time - *ended_ < memory ? 2 : 5;
    if (locked_) {
        return false;
    }
    if (press != Press::none) {
        latest_.emplace_back(press, time);
    }
    while (latest_.size() > most_presses || (!latest_.empty() && time - latest_.front().second > memory)) {
        latest_.pop_front();
    }
    locked_ = std::ranges::count(latest_, Press::wasted, &std::pair<Press, Motion::Time>::first) >= wasted_to_lock;
    return locked_;
}

void KeyLock::show(Controls& controls, Box strip) {
    Box room = banner(strip, theme::gold).inset(0, -4);
    const Box row = cut_side(room, 440, is_upright() ? 2 * finger + 6 : finger, 30);
    if (code_.show(controls, room.cut_right(140), row) == Passcode::State::given) {
        *this = {};
    }
    paint_text(room, tr("Little fingers? To unlock the keys, press"), {Type::strong, theme::text, Align::right});
    controls.announce("locked", "");
}

}  // namespace molus
