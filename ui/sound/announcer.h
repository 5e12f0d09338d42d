#pragma once

#include <span>

#include "ui/sound/prompt.h"
#include "ui/sound/speaker.h"
#include "ui/storage/settings.h"
#include "ui/text/guidance.h"

namespace molus {

/// Decides what is sounded and said. It is given nothing but what the whole table may know.
///
/// News is said once. The prompt is said when it changes, and again at growing intervals.
class Announcer {
public:
    explicit Announcer(std::shared_ptr<Speaker> speaker) : speaker_(std::move(speaker)) {}

    /// Speech stops at once when a kind of it is switched off.
    void follow(const Settings& settings);

    /// A game begins, or is resumed.
    void begin(const PublicView& view);
    /// The events of one verdict or correction, with the game and the table as they are afterwards. All its
    /// corrections are told in one sentence: `summary` if there is one, or else that of the status's amendment.
    void tell(std::span<const Event> events, const PublicView& view, const RefereeStatus& status,
              std::string summary = {});
    /// After the events of an ending, such as the match's score.
    void tell_news(const std::string& text);
    /// What a computer player asks for, in place of what it asked before.
    void tell_task(const std::optional<ComputerTurn>& task) { task_ = task; }
    /// Repeats the prompt, since people did something other than what it asks.
    void insist() { is_outdated_ = true; }
    /// The guidance is said after whose turn it is.
    void guide(const std::optional<Guidance>& guidance) { guidance_ = guidance; }
    /// For a table that has been put right.
    void cheer();
    /// Once after each ending, however often hands hide the lone diamond.
    void offer_next_game(bool table_is_laid);

    /// Said once, in place of any earlier advice.
    void advise(const std::string& text);
    /// The prompt outside a game, until the next call or `hush`. An empty one ends it.
    void call(std::string text);
    /// Stops all speech, and forgets everything but the settings.
    void hush();

    /// Says the prompt if that is due. Call it after any of the above, after each frame, and each second while it
    /// `waits_without_frames`. `now` is on a steady clock.
    void update(const RefereeStatus& status, const Circumstances& circumstances, Seconds now);
    [[nodiscard]] bool waits_without_frames() const;
    /// At the next `update`: the latest news and the prompt, whatever is switched off.
    void say_again() { asked_again_ = true; }

    /// The language's next voice after the present one; empty for the default voice.
    [[nodiscard]] std::string next_voice() const;
    void try_voice();

private:
    struct TimeSpan {
        Seconds from{};
        Seconds to{};
    };

    [[nodiscard]] Prompt prompt_now(const RefereeStatus& status, const Circumstances& circumstances, Seconds now);
    void say_prompt(Occasion occasion, bool is_asked, const RefereeStatus& status, const Circumstances& circumstances,
                    Seconds now);
    [[nodiscard]] bool is_time_to_remind(const RefereeStatus& status, const Circumstances& circumstances,
                                         Seconds now) const;
    /// Speaks only if `wanted`. A screen reader gets the text in any case.
    void say(bool wanted, Topic topic, const std::string& text);
    void say_news(bool wanted, const std::string& text);

    std::shared_ptr<Speaker> speaker_;
    Settings settings_;

    std::optional<PublicView> view_;
    std::optional<ComputerTurn> task_;
    std::optional<Guidance> guidance_;
    std::string call_;
    std::string latest_news_;
    int verdicts_since_news_ = 0;
    bool offered_next_game_ = false;
    bool praise_is_due_ = false;

    Prompt said_;
    Seconds said_at_{};
    int reminders_ = 0;
    bool is_outdated_ = false;  ///< Something has happened, so the prompt is said even if it is the same.
    bool asked_again_ = false;
    std::optional<TimeSpan> lost_;  ///< When the table was out of sight, across short glimpses of it.
};

}  // namespace molus
