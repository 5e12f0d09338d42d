#include "ui/window/screens.h"

#include "ui/window/cards/card_round.h"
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
    controls_.begin_frame(input, motion_, screens_shown_, scene.waiting);
    show_top_strip(scene);
    controls_.set_inert(lock_.is_locked());
    if (controls_.shortcut(keys::f11)) {
        toggle_full_screen(scene);
    }
    if (layers_.size() == 1 && controls_.shortcut(keys::f1)) {
        scene.open(rules_page());
    }
    show_layers(scene, input);
    if (scene.waiting) {
        controls_.announce("waiting", "");
    }
    if (motion_.is_moving()) {
        controls_.announce("moving", "");
    }
    if (const std::string cramped = take_cramped_texts(); !cramped.empty()) {
        controls_.announce("cramped", cramped);
    }
    const Press press = layers_.back().scroller.judge(input, controls_.end_frame());
    if (press != Press::none) {
        messages_.note_press();
    }
    const bool has_just_ended = std::exchange(game_was_on_, game_is_on(*now)) && now->view && now->view->outcome;
    scene.requests.close_all_layers |= lock_.note(press, motion_.now(), has_just_ended) && stage_ == Stage::playing;
    carry_out(std::move(scene.requests));
    session_.heed_warnings();
}

void Screens::show_top_strip(Scene& scene) {
    const bool locked = lock_.is_locked();
    const float height = by_layout(50, locked ? 156 : 72);
    const Box strip{window_margin, window_margin / 2, whole_window().width - 2 * window_margin, height};
    if (locked) {
        lock_.show(controls_, strip);
    }
    set_aside_top(locked || messages_.show(scene, strip, screens_shown_) ? height + by_layout(0, 8) : 0);
}

void Screens::show_layers(Scene& scene, const Input& input) {
    std::size_t lowest = layers_.size() - 1;
    while (lowest > 0 && !layers_[lowest].layer.covers) {
        --lowest;
    }
    const Clipped under_the_strip(whole_window().inset(0, by_layout(-100, 0)));
    for (std::size_t index = lowest; index < layers_.size(); ++index) {
        controls_.set_inert(index + 1 < layers_.size() || lock_.is_locked());
        begin_scrolling(layers_[index].scroller.offset());
        layers_[index].layer.show(scene);
    }
    layers_.back().scroller.follow(input, controls_, scrolling_range());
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
