#pragma once

#include <functional>

#include "ui/session/session.h"
#include "ui/text/phrase.h"
#include "ui/window/toolkit/motion.h"
#include "ui/window/toolkit/shell.h"
#include "ui/window/toolkit/texture.h"
#include "ui/window/toolkit/widgets.h"

namespace molus {

struct Scene;

/// A page or a dialog that lies over the game. Its function keeps whatever state it needs.
struct Layer {
    bool covers = false;  ///< It fills the window, so the layers under it are not painted.
    std::function<void(Scene&)> show;
};

/// What the panels asked for during one frame.
struct Requests {
    std::vector<Command> commands;
    std::vector<Layer> layers;
    std::vector<Message> messages;
    bool close_layer = false;
    bool close_all_layers = false;
};

/// What a panel is given for one frame. It reads the snapshot, and makes changes only through `requests`.
struct Scene {
    const Snapshot& now;
    const Session& session;
    Controls& controls;
    Shell& shell;
    Motion& motion;
    Texture& camera_texture;
    bool waiting = false;  ///< The snapshot does not yet show the outcome of the last command.
    Requests requests;

    void post(Command command) {
        requests.commands.push_back(std::move(command));
        waiting = true;
    }
    void open(Layer layer) { requests.layers.push_back(std::move(layer)); }
    void close() { requests.close_layer = true; }
    void tell(std::string text) { requests.messages.push_back({.is_trouble = false, .text = std::move(text)}); }
    void warn(std::string text) { requests.messages.push_back({.is_trouble = true, .text = std::move(text)}); }

    template <typename Value>
    void change(Value Settings::*setting, Value value) {
        post(command::ChangeSettings{[=](Settings& settings) { settings.*setting = value; }});
    }
};

}  // namespace molus
