#include "ui/window/screens.h"

#include "ui/window/cards/card_round.h"
#include "ui/window/menu.h"
#include "ui/window/pages/rules.h"
#include "ui/window/pages/settings.h"
#include "ui/window/parts.h"
#include "ui/window/play/play.h"
#include "ui/window/setup/aiming.h"
#include "ui/window/setup/new_game.h"

namespace molus {
namespace {

Layer screen_for(Stage stage) {
    switch (stage) {
        case Stage::planning:
            return new_game_screen();
        case Stage::cards:
            return card_round_screen();
        case Stage::aiming:
            return aiming_screen();
        case Stage::playing:
            break;
    }
    return play_screen();
}

}  // namespace

void Screens::show(const Input& input) {
    const std::shared_ptr<const Snapshot> now = session_.snapshot();
    if (stage_ != now->stage) {
        stage_ = now->stage;
        ++screens_shown_;
        layers_.resize(std::max<std::size_t>(layers_.size(), 1));
        layers_.front() = {screen_for(now->stage)};
        if (layers_.size() == 1) {
            controls_.focus({});
        }
    }
    Scene scene{*now, session_, controls_, shell_, motion_, camera_texture_, now->commands_done < last_command_};
    motion_.begin_frame(std::chrono::steady_clock::now(), now->settings.animation);
    const bool goes_back = input.kind == Input::Kind::back && !lock_.is_locked();
    const Input escape{.kind = Input::Kind::key, .code = keys::escape, .down = true};
    controls_.begin_frame(goes_back && layers_.size() > 1 ? escape : input, motion_, screens_shown_, scene.waiting);
    if (goes_back && layers_.size() == 1 && stage_ != Stage::planning) {
        go_to_new_game(scene);
    }
    controls_.set_inert(lock_.is_locked());
    if (controls_.shortcut(keys::f11)) {
        toggle_full_screen(scene);
    }
    if (layers_.size() == 1 && controls_.shortcut(keys::f1)) {
        scene.open(rules_page());
    }
    show_with_strips(scene);
    is_waiting_ = scene.waiting;
    if (scene.waiting) {
        controls_.announce("waiting", "");
    }
    if (motion_.is_moving()) {
        controls_.announce("moving", "");
    }
    if (const std::string cramped = take_cramped_texts(); !cramped.empty()) {
        controls_.announce("cramped", cramped);
    }
    const Press press = controls_.end_frame();
    if (press != Press::none) {
        messages_.note_press();
    }
    const bool has_just_ended = std::exchange(game_was_on_, game_is_on(*now)) && now->view && now->view->outcome;
    scene.requests.close_all_layers |= lock_.note(press, motion_.now(), has_just_ended) && stage_ == Stage::playing;
    carry_out(std::move(scene.requests));
    session_.poll_warnings();
}

int Screens::depth() const {
    return static_cast<int>(layers_.size()) - static_cast<int>(stage_ == Stage::planning);
}

// The wide layout makes room for a strip. The compact one has none to spare, so there it lies over the screen.
void Screens::show_with_strips(Scene& scene) {
    reserve_top(0);
    const bool locked = lock_.is_locked();
    Box window = is_compact() ? whole_window().inset(4, 2) : whole_window().inset(window_margin, window_margin / 2);
    const Box for_messages = is_on_its_side() ? window.column(0, 2) : window;
    const bool has_message = !locked && messages_.follow(scene, for_messages, screens_shown_);
    reserve_top((locked || has_message) && !is_compact() ? 50 : 0);
    show_layers(scene);
    if (locked) {
        controls_.set_inert(false);
        lock_.show(controls_, is_compact() ? window.cut_bottom(is_upright() ? 156 : 100) : window.cut_top(50));
    } else if (has_message) {
        messages_.paint();
    }
}

void Screens::show_layers(Scene& scene) {
    std::size_t lowest = layers_.size() - 1;
    while (lowest > 0 && !layers_[lowest].layer.covers) {
        --lowest;
    }
    for (std::size_t index = lowest; index < layers_.size(); ++index) {
        controls_.set_inert(index + 1 < layers_.size() || lock_.is_locked());
        layers_[index].layer.show(scene);
    }
}

void Screens::carry_out(Requests requests) {
    for (Command& command : requests.commands) {
        last_command_ = session_.post(std::move(command));
    }
    for (Message& message : requests.messages) {
        messages_.add(std::move(message));
    }
    std::string focus = controls_.focused();
    const std::size_t closed = requests.close_all_layers ? layers_.size() : requests.close_layer ? 1 : 0;
    for (std::size_t count = 0; count < closed && layers_.size() > 1; ++count) {
        ++screens_shown_;
        focus = layers_.back().focus_under;
        controls_.focus(focus);
        layers_.pop_back();
    }
    for (Layer& layer : requests.layers) {
        ++screens_shown_;
        layers_.push_back({std::move(layer), focus});
        controls_.focus({});
    }
}

}  // namespace molus
