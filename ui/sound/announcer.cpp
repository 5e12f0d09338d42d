#include "ui/sound/announcer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/text/refereeing.h"
#include "ui/text/retelling.h"
#include "ui/text/story.h"

namespace molus {
namespace {

constexpr Seconds blind_delay{2};            // Before blindness is announced. A hand may cover the lens briefly.
constexpr Seconds seeking_delay{5};          // Likewise for seeking. The first look takes a few seconds.
constexpr Seconds shortest_recovery{3};      // A table that is seen for less than this still counts as lost.
constexpr Seconds least_prompt_interval{3};  // Before a prompt gives way to another of its kind.
constexpr Seconds hand_in_view_delay{10};    // Added to the wait before a reminder.

bool Settings::*switch_for(Prompt::Kind kind) {
    using Kind = Prompt::Kind;
    if (kind == Kind::turn || kind == Kind::computer || kind == Kind::paused) {
        return &Settings::speak_turns;
    }
    const bool is_advice = kind == Kind::call || kind == Kind::lost || kind == Kind::no_camera;
    return is_advice ? &Settings::speak_advice : &Settings::speak_fouls;
}

/// One chime for a verdict: that of its most important event.
std::optional<Chime> chime_for(std::span<const Event> events) {
    static constexpr std::array<std::pair<Event::Kind, Chime>, 8> by_priority{{{Event::Kind::win, Chime::win},
                                                                               {Event::Kind::draw, Chime::symbol},
                                                                               {Event::Kind::illegal, Chime::foul},
                                                                               {Event::Kind::eliminated, Chime::symbol},
                                                                               {Event::Kind::symbol, Chime::symbol},
                                                                               {Event::Kind::move, Chime::move},
                                                                               {Event::Kind::restored, Chime::move},
                                                                               {Event::Kind::corrected, Chime::move}}};
    for (const auto& [kind, chime] : by_priority) {
        if (std::ranges::count(events, kind, &Event::kind) > 0) {
            return chime;
        }
    }
    return std::nullopt;
}

bool is_news(const Event& event) {
    using Kind = Event::Kind;
    return event.kind != Kind::move && event.kind != Kind::illegal && event.kind != Kind::restored &&
           event.kind != Kind::corrected;
}

}  // namespace

void Announcer::follow(const Settings& settings) {
    for (const auto wanted :
         {&Settings::speak_fouls, &Settings::speak_turns, &Settings::speak_endings, &Settings::speak_advice}) {
        if (settings_.*wanted && !(settings.*wanted)) {
            speaker_->cut_off_all();
        }
    }
    if (settings.language != settings_.language) {
        latest_news_.clear();  // It would be said again in the wrong voice.
    }
    settings_ = settings;
}

void Announcer::try_voice() {
    speaker_->cut_off_all();
    say(true, Topic::advice, tr("This is how I sound."));
}

std::string Announcer::next_voice() const {
    const std::vector<std::string> voices = speaker_->voices(language());
    const auto present = std::ranges::find(voices, settings_.voice);
    const auto next = present == voices.end() ? voices.begin() : std::next(present);
    return next == voices.end() ? "" : *next;
}

void Announcer::begin(const PublicView& view) {
    hush();
    view_ = view;
    is_outdated_ = true;
}

void Announcer::tell(std::span<const Event> events, const PublicView& view, const RefereeStatus& status,
                     std::string summary) {
    const std::vector<Event> untold = (view_ ? Retelling(view_->history) : Retelling()).untold(events);
    view_ = view;
    // A game opens with the counts of lost stones that the last one left.
    if (events.empty() || (events.front().correction == Correction::set_stock && view.position.figure.size() == 1)) {
        return;
    }
    offered_next_game_ = offered_next_game_ && view.outcome;
    latest_news_.clear();
    lost_.reset();
    speaker_->cut_off(Topic::prompt);
    speaker_->cut_off(Topic::advice);
    // News outlasts one verdict, since the next move may come before it has been said.
    const bool corrects = !summary.empty() || std::ranges::count(events, Event::Kind::corrected, &Event::kind) > 0;
    if (corrects || ++verdicts_since_news_ > 1) {
        speaker_->cut_off(Topic::news);
    }
    if (const std::optional<Chime> chime = chime_for(events); chime && settings_.sounds) {
        speaker_->play(*chime);
    }
    const std::vector<std::string> names = names_in(view);
    if (summary.empty() && status.amendment) {
        summary = describe(*status.amendment, names);
    }
    if (summary.empty() && events.front().correction == Correction::undo &&
        std::ranges::count(events, Event::Kind::move, &Event::kind) > 0) {
        summary = tr("The last move is changed.");
    }
    say_news(settings_.speak_fouls, corrects ? summary : "");
    for (const Event& event : untold) {
        if (is_news(event)) {
            const bool is_win = event.kind == Event::Kind::win;
            say_news(settings_.speak_endings, joined({describe(event, names), is_win ? describe_why_won(view) : ""}));
        } else if (event.kind == Event::Kind::corrected && summary.empty()) {
            say_news(settings_.speak_fouls, describe(event, names));
        }
    }
    // A move that the screen refused leaves nothing to mend, and the same player to move.
    const bool was_refused = events.back().kind == Event::Kind::illegal && !status.foul;
    if (was_refused) {
        latest_news_ = describe(events.back(), names);
        say(settings_.speak_fouls, Topic::prompt, latest_news_);
    }
    is_outdated_ = is_outdated_ || !was_refused;
}

void Announcer::tell_news(const std::string& text) {
    say_news(settings_.speak_endings, text);
}

void Announcer::cheer() {
    if (settings_.sounds) {
        speaker_->play(Chime::cheer);
    }
    praise_is_due_ = true;
    is_outdated_ = true;
}

void Announcer::offer_next_game(bool table_is_laid) {
    if (table_is_laid && !std::exchange(offered_next_game_, true)) {
        tell_news(offer_of_next_game());
    }
}

void Announcer::advise(const std::string& text) {
    speaker_->cut_off(Topic::advice);
    latest_news_ = text;
    say(settings_.speak_advice, Topic::advice, text);
}

void Announcer::call(std::string text) {
    if (text != call_) {
        call_ = std::move(text);
        latest_news_.clear();
        speaker_->cut_off(Topic::advice);
        is_outdated_ = true;
    }
}

void Announcer::hush() {
    speaker_->cut_off_all();
    Announcer fresh(speaker_);
    fresh.settings_ = settings_;
    *this = std::move(fresh);
}

Prompt Announcer::prompt_now(const RefereeStatus& status, const Circumstances& circumstances, Seconds now) {
    using Kind = Prompt::Kind;
    if (!view_) {
        return {call_.empty() ? Kind::nothing : Kind::call};
    }
    Prompt prompt = prompt_in(*view_, status, task_, circumstances);
    const bool is_watching = circumstances.has_sight && !circumstances.paused && !view_->outcome;
    const bool is_blind = status.attention == Attention::blind;
    const bool is_lost = is_watching && (is_blind || status.attention == Attention::seeking);
    if (is_lost) {
        lost_ = TimeSpan{lost_ ? lost_->from : now, now};
    } else if (lost_ && (!is_watching || now - lost_->to > shortest_recovery)) {
        lost_.reset();
    }
    if (lost_ &&
        (said_.kind == Kind::lost || (is_lost && now - lost_->from >= (is_blind ? blind_delay : seeking_delay)))) {
        return {Kind::lost};
    }
    // What seems to differ while the table can't be seen is nothing to act on.
    if (is_lost && !is_outdated_ && said_.kind != Kind::paused && said_.kind != Kind::no_camera) {
        return said_;
    }
    // Hands come and go while the stones are put back, so an accident lasts for as long as anything differs.
    if (prompt.kind == Kind::mismatch && said_.kind == Kind::accident) {
        prompt.kind = Kind::accident;
    }
    return prompt;
}

void Announcer::update(const RefereeStatus& status, const Circumstances& circumstances, Seconds now) {
    const Prompt prompt = prompt_now(status, circumstances, now);
    const bool is_other_kind = prompt.kind != said_.kind;
    const bool is_asked = std::exchange(asked_again_, false);
    if (is_asked) {
        speaker_->cut_off_all();
        say(true, Topic::news, latest_news_);
    }
    if (is_other_kind || is_outdated_ || is_asked || (prompt != said_ && now - said_at_ >= least_prompt_interval)) {
        // "I can see again" is needless if a verdict has just been announced.
        const bool sees_again = said_.kind == Prompt::Kind::lost && is_other_kind && !is_outdated_ &&
                                circumstances.has_sight && !circumstances.paused;
        const bool is_next_step = !is_other_kind && !is_outdated_ && !is_asked;
        said_ = prompt;
        reminders_ = 0;
        speaker_->cut_off(Topic::prompt);
        say(settings_.speak_advice, Topic::prompt, sees_again ? tr("I can see again.") : "");
        say_prompt(is_next_step ? Occasion::next_step : Occasion::first, is_asked, status, circumstances, now);
    } else if (prompt == said_ && is_time_to_remind(status, circumstances, now)) {
        ++reminders_;
        speaker_->cut_off(Topic::prompt);
        say_prompt(Occasion::reminder, false, status, circumstances, now);
    }
}

void Announcer::say_prompt(Occasion occasion, bool is_asked, const RefereeStatus& status,
                           const Circumstances& circumstances, Seconds now) {
    using Kind = Prompt::Kind;
    const RefereeStatus unseen;
    const RefereeStatus& seen = circumstances.has_sight ? status : unseen;
    const bool wanted = is_asked || settings_.*switch_for(said_.kind);
    const bool plays_on = said_.kind == Kind::turn || said_.kind == Kind::computer;
    if (std::exchange(praise_is_due_, false) && plays_on) {
        say(settings_.speak_fouls, Topic::prompt, well_done());
    }
    say(wanted, Topic::prompt, view_ ? speech_for(said_, occasion, *view_, seen, circumstances) : call_);
    // The computer may have the first move, which is what shows the diamond.
    if (said_.kind == Kind::lost && task_ && !status.hindrance && view_->position.figure.size() == 1) {
        say(wanted, Topic::prompt, speech_for({.kind = Kind::computer, .task = task_}, occasion, *view_, seen, {}));
    }
    if (view_ && guidance_ && (plays_on || said_.kind == Kind::nothing)) {
        say(is_asked || settings_.speak_advice, Topic::prompt, speech_for(*guidance_, *view_, seen));
    }
    is_outdated_ = false;
    said_at_ = now;
}

bool Announcer::waits_without_frames() const {
    return said_.kind == Prompt::Kind::call || said_.kind == Prompt::Kind::no_camera ||
           said_.kind == Prompt::Kind::paused;
}

bool Announcer::is_time_to_remind(const RefereeStatus& status, const Circumstances& circumstances, Seconds now) const {
    using Kind = Prompt::Kind;
    const Kind kind = said_.kind;
    // Those who play on the screen see what it waits for.
    const bool is_on_screen = !circumstances.has_sight && !waits_without_frames();
    const bool is_lost = lost_ && lost_->to == now;
    if (kind == Kind::nothing || is_on_screen || is_lost != (kind == Kind::lost)) {
        return false;
    }
    // The interval doubles with each reminder. While the game is held up, it has an upper limit.
    const double doubling = std::exp2(reminders_);
    const bool nothing_is_wrong = kind == Kind::turn || kind == Kind::paused || kind == Kind::call;
    const Seconds interval = nothing_is_wrong ? Seconds(45) * doubling : std::min(Seconds(20) * doubling, Seconds(90));
    return now - said_at_ >= interval + (status.attention == Attention::hand_in_view ? hand_in_view_delay : Seconds());
}

void Announcer::say(bool wanted, Topic topic, const std::string& text) {
    if (text.empty()) {
        return;
    }
    speaker_->caption(text);
    if (wanted) {
        speaker_->say({topic, text, language(), settings_.voice});
    }
}

void Announcer::say_news(bool wanted, const std::string& text) {
    if (!text.empty()) {
        latest_news_ = joined({latest_news_, text});
        verdicts_since_news_ = 0;
        say(wanted, Topic::news, text);
    }
}

}  // namespace molus
