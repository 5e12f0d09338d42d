#include "ui/sound/announcer.h"

#include <algorithm>
#include <utility>

#include "ui/text/refereeing.h"

namespace molus {
namespace {

/// One chime for a verdict: that of its weightiest event.
std::optional<Chime> chime_for(std::span<const Event> events) {
    static constexpr std::array<std::pair<Event::Kind, Chime>, 8> by_weight{{{Event::Kind::win, Chime::win},
                                                                             {Event::Kind::draw, Chime::symbol},
                                                                             {Event::Kind::illegal, Chime::foul},
                                                                             {Event::Kind::eliminated, Chime::symbol},
                                                                             {Event::Kind::symbol, Chime::symbol},
                                                                             {Event::Kind::move, Chime::move},
                                                                             {Event::Kind::restored, Chime::move},
                                                                             {Event::Kind::corrected, Chime::move}}};
    for (const auto& [kind, chime] : by_weight) {
        if (std::ranges::count(events, kind, &Event::kind) > 0) {
            return chime;
        }
    }
    return std::nullopt;
}

/// What to do comes before the rule, since a small child listens only to the beginning.
std::string kind_words_for(const Event& foul, Names names, std::span<const Difference> differences) {
    const std::string remedy =
        differences.empty() ? "" : tr("Let's fix it.") + " " + describe_remedy(differences) + " ";
    return oops(foul.player, names) + " " + remedy + describe(foul.reason.value_or(Reason::game_over));
}

}  // namespace

void Announcer::follow(const Settings& settings) {
    for (const auto& [wanted, topic] :
         {std::pair(&Settings::speak_fouls, Topic::foul), std::pair(&Settings::speak_fouls, Topic::amendment),
          std::pair(&Settings::speak_fouls, Topic::accident), std::pair(&Settings::speak_advice, Topic::hindrance),
          std::pair(&Settings::speak_turns, Topic::turn), std::pair(&Settings::speak_endings, Topic::news),
          std::pair(&Settings::speak_advice, Topic::advice), std::pair(&Settings::speak_fouls, Topic::cheer),
          std::pair(&Settings::speak_turns, Topic::computer)}) {
        if (settings_.*wanted && !(settings.*wanted)) {
            speaker_->cut_off(topic);
        }
    }
    settings_ = settings;
}

void Announcer::tell(std::span<const Event> events, const PublicView& view, const RefereeStatus& status,
                     std::string summary) {
    if (events.empty()) {
        return;
    }
    offered_ = offered_ && view.outcome;
    // Play outdates talk of the turn before. News of a symbol or an ending holds until somebody corrects it.
    for (const Topic topic : {Topic::foul, Topic::turn, Topic::advice}) {
        speaker_->cut_off(topic);
    }
    const bool corrects = std::ranges::count(events, Event::Kind::corrected, &Event::kind) > 0;
    if (corrects) {
        speaker_->cut_off(Topic::news);
        speaker_->cut_off(Topic::amendment);
    }
    if (const std::optional<Chime> chime = chime_for(events); chime && settings_.sounds) {
        speaker_->play(*chime);
    }
    const std::vector<std::string> names = names_in(view);
    if (summary.empty() && status.amendment) {
        summary = describe(*status.amendment, names);
    }
    say(settings_.speak_fouls && corrects && !summary.empty(), Topic::amendment, summary);
    for (const Event& event : events) {
        if (event.kind != Event::Kind::corrected || summary.empty()) {
            tell(event, names, status.differences);
        }
    }
    if (events.back().kind != Event::Kind::illegal) {
        tell_turn(view);
    }
}

void Announcer::tell(const Event& event, std::span<const std::string> names, std::span<const Difference> differences) {
    const std::string words = describe(event, names);
    switch (event.kind) {
        case Event::Kind::move:
            break;
        case Event::Kind::illegal:
            speaker_->cut_off(Topic::cheer);
            say(settings_.speak_fouls, Topic::foul, kind_words_for(event, names, differences));
            break;
        case Event::Kind::restored:
            say(settings_.speak_fouls, Topic::foul, words);
            break;
        case Event::Kind::corrected:
            say(settings_.speak_turns, Topic::turn, words);
            break;
        case Event::Kind::symbol:
        case Event::Kind::eliminated:
        case Event::Kind::win:
        case Event::Kind::last_round:
        case Event::Kind::draw:
            say(settings_.speak_endings, Topic::news, words);
            break;
    }
}

void Announcer::tell_turn(const PublicView& view) {
    say(settings_.speak_turns && !view.outcome, Topic::turn, describe_turn(view.to_move, names_in(view)) + ".");
}

void Announcer::tell_task(const std::optional<ComputerTurn>& turn, std::span<const std::string> names) {
    speaker_->cut_off(Topic::computer);
    if (turn && turn->is_correction) {
        // Nobody is blamed for a stone that they laid for the computer.
        speaker_->cut_off(Topic::foul);
        say(settings_.speak_fouls, Topic::computer, describe(*turn, names) + " " + describe_task(*turn));
    } else if (turn) {
        say(settings_.speak_turns, Topic::computer, describe_task(*turn));
    }
}

void Announcer::cheer() {
    if (settings_.sounds) {
        speaker_->play(Chime::cheer);
    }
    say(settings_.speak_fouls, Topic::cheer, well_done());
}

void Announcer::heed(const RefereeStatus& status, std::span<const std::string> names) {
    const std::optional<Question>& question = status.question;
    const std::optional<Question::Kind> kind = question ? std::optional(question->kind) : std::nullopt;
    if (std::exchange(asked_, kind) != kind) {
        speaker_->cut_off(Topic::question);
        if (question) {
            say(settings_.speak_fouls, Topic::question, describe(*question, names));
        }
    }
    // Hands come and go while the stones are put back, so an accident lasts for as long as anything differs.
    const bool accident = status.attention == Attention::accident || (accident_ && !status.differences.empty());
    if (std::exchange(accident_, accident) != accident) {
        speaker_->cut_off(Topic::accident);
        say(settings_.speak_fouls && accident, Topic::accident,
            describe_accident() + " " + describe_remedy(status.differences));
    }
    if (std::exchange(hindrance_, status.hindrance) != status.hindrance) {
        speaker_->cut_off(Topic::hindrance);
        if (hindrance_) {
            say(settings_.speak_advice, Topic::hindrance, describe(*hindrance_));
        }
    }
}

void Announcer::offer_next_game(bool table_is_laid) {
    if (table_is_laid && !std::exchange(offered_, true)) {
        say(settings_.speak_endings, Topic::news, offer_of_next_game());
    }
}

void Announcer::advise(std::string text) {
    speaker_->cut_off(Topic::advice);
    say(settings_.speak_advice, Topic::advice, std::move(text));
}

void Announcer::hush() {
    offered_ = false;
    for (const Topic topic : {Topic::foul, Topic::question, Topic::turn, Topic::news, Topic::advice, Topic::amendment,
                              Topic::accident, Topic::hindrance, Topic::cheer, Topic::computer}) {
        speaker_->cut_off(topic);
    }
}

void Announcer::say(bool wanted, Topic topic, std::string text) {
    if (wanted) {
        speaker_->say({topic, std::move(text), language()});
    }
}

}  // namespace molus
