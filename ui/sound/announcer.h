#pragma once

#include <span>

#include "engine/views.h"
#include "ui/sound/speaker.h"
#include "ui/storage/settings.h"
#include "ui/text/computer_turn.h"

namespace molus {

/// Decides what is sounded and said. It is given nothing but what the whole table may know.
class Announcer {
public:
    explicit Announcer(std::shared_ptr<Speaker> speaker) : speaker_(std::move(speaker)) {}

    /// A kind of speech that is switched off stops at once.
    void follow(const Settings& settings);

    /// The events of one verdict or correction, with the game and the table as they are afterwards. All its
    /// corrections are told in one sentence: `summary` if there is one, or else that of the status's amendment.
    void tell(std::span<const Event> events, const PublicView& view, const RefereeStatus& status,
              std::string summary = {});
    void tell_turn(const PublicView& view);
    /// What a computer player asks for, in place of what it asked before.
    void tell_task(const std::optional<ComputerTurn>& turn, std::span<const std::string> names);
    /// For a table that has been put right.
    void cheer();
    /// A question, an accident or a hindrance is spoken once, and not at all once it is gone.
    void heed(const RefereeStatus& status, std::span<const std::string> names);
    /// Once after each ending, however often hands hide the lone diamond.
    void offer_next_game(bool table_is_laid);
    /// On aiming, or on a camera that was lost. It replaces any earlier advice.
    void advise(std::string text);
    void hush();

private:
    void tell(const Event& event, std::span<const std::string> names, std::span<const Difference> differences);
    void say(bool wanted, Topic topic, std::string text);

    std::shared_ptr<Speaker> speaker_;
    Settings settings_;
    std::optional<Question::Kind> asked_;
    std::optional<Hindrance> hindrance_;
    bool accident_ = false;
    bool offered_ = false;
};

}  // namespace molus
