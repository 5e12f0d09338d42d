#include "ui/window/screens.h"

#include "ui/window/cards/card_round.h"
#include "ui/window/pages/rules.h"
#include "ui/window/pages/settings.h"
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
        layers_.resize(std::max<std::size_t>(layers_.size(), 1));
        layers_.front().layer = screen_for(now->stage);
        if (layers_.size() == 1) {
            controls_.focus({});
        }
    }
    Scene scene{*now, session_, controls_, shell_, motion_, camera_texture_, now->commands_done < last_command_};
    controls_.begin_frame(input);
    motion_.begin_frame(std::chrono::steady_clock::now(), now->settings.animation);
    if (controls_.shortcut(keys::f11)) {
        toggle_full_screen(scene);
    }
    if (layers_.size() == 1 && controls_.shortcut(keys::f1)) {
        scene.open(rules_page());
    }
    // Messages are painted over everything, and the control that is added first gets a click.
    canvas().ChannelsSplit(2);
    canvas().ChannelsSetCurrent(1);
    messages_.show(scene);
    canvas().ChannelsSetCurrent(0);
    show_layers(scene);
    canvas().ChannelsMerge();
    if (scene.waiting) {
        controls_.announce("waiting", "");
    }
    if (motion_.is_moving()) {
        controls_.announce("moving", "");
    }
    if (const int cramped = take_count_of_cramped_texts(); cramped > 0) {
        controls_.announce("cramped", std::to_string(cramped));
    }
    controls_.end_frame();
    carry_out(std::move(scene.requests));
    session_.heed_warnings();
}

void Screens::show_layers(Scene& scene) {
    std::size_t lowest = layers_.size() - 1;
    while (lowest > 0 && !layers_[lowest].layer.covers) {
        --lowest;
    }
    for (std::size_t index = lowest; index < layers_.size(); ++index) {
        controls_.set_inert(index + 1 < layers_.size());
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
    if (requests.close_layer && layers_.size() > 1) {
        focus = layers_.back().focus_under;
        controls_.focus(focus);
        layers_.pop_back();
    }
    for (Layer& layer : requests.layers) {
        layers_.push_back({std::move(layer), focus});
        controls_.focus({});
    }
}

}  // namespace molus
