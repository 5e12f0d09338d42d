#pragma once

#include "ui/window/key_lock.h"
#include "ui/window/message_strip.h"
#include "ui/window/scene.h"

namespace molus {

/// Shows the screen for the session's stage with the open layers over it, and passes on what they ask for.
class Screens {
public:
    Screens(Session& session, Shell& shell) : session_(session), shell_(shell) {}

    void show(const Input& input);
    [[nodiscard]] const Controls& controls() const { return controls_; }
    /// How many times `Input::Kind::back` would lead to an earlier screen.
    [[nodiscard]] int depth() const;
    /// The screen does not yet show the outcome of the last command.
    [[nodiscard]] bool is_waiting() const { return is_waiting_; }
    [[nodiscard]] Motion::Seconds rest() const { return motion_.rest(); }

private:
    struct OpenLayer {
        Layer layer;
        std::string focus_under;
    };

    void show_with_strips(Scene& scene);
    void show_layers(Scene& scene);
    void carry_out(Requests requests);

    Session& session_;
    Shell& shell_;
    Controls controls_;
    Motion motion_;
    Texture camera_texture_;
    MessageStrip messages_;
    KeyLock lock_;
    bool is_waiting_ = false;
    bool game_was_on_ = false;
    int screens_shown_ = 0;
    std::optional<Stage> stage_;
    /// The stage's own screen is the lowest.
    std::vector<OpenLayer> layers_;
    std::uint64_t last_command_ = 0;
};

}  // namespace molus
