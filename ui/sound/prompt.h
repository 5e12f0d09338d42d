#pragma once

#include "ui/text/computer_turn.h"
#include "vision/sources/source.h"

namespace molus {

/// What a prompt depends on, besides the game and the referee's status.
struct Circumstances {
    bool has_sight = false;  ///< Frames arrive. Without them people play on the screen, and the status is stale.
    bool paused = false;
    std::optional<Loss> loss;
};

/// The one thing that Molus waits for people to do.
struct Prompt {
    enum class Kind : std::uint8_t {
        nothing,
        call,  ///< A text given to `Announcer::call`, outside a game.
        turn,
        computer,
        mismatch,
        foul,
        accident,
        question,
        lost,  ///< Blind, or looking for the stones.
        no_camera,
        paused,
    };

    Kind kind{};
    std::vector<Difference> differences;
    std::optional<Question> question;
    std::optional<ComputerTurn> task;
    bool operator==(const Prompt&) const = default;
};

/// Never gives `lost`: the announcer decides that, once the table has been out of sight for long enough.
[[nodiscard]] Prompt prompt_in(const PublicView& view, const RefereeStatus& status,
                               const std::optional<ComputerTurn>& task, const Circumstances& circumstances);

enum class Occasion : std::uint8_t {
    first,
    next_step,  ///< People are mending the table, and know why.
    reminder,   ///< They may have forgotten which stone was laid last.
};

/// What to do, and then why.
[[nodiscard]] std::string speech_for(const Prompt& prompt, Occasion occasion, const PublicView& view,
                                     const RefereeStatus& status, const Circumstances& circumstances);

}  // namespace molus
