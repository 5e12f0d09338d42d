#pragma once

#include <memory>

#include "engine/deck.h"
#include "engine/story.h"
#include "engine/views.h"
#include "ui/people/roster.h"
#include "ui/phone/qr_code.h"
#include "ui/session/plan.h"
#include "ui/storage/evening.h"
#include "ui/storage/report.h"
#include "ui/storage/settings.h"
#include "ui/storage/stored_game.h"
#include "ui/text/computer_turn.h"
#include "ui/text/cures.h"
#include "ui/text/guidance.h"
#include "vision/pictures/advice.h"
#include "vision/referee_status.h"
#include "vision/sources/cameras.h"
#include "vision/sources/source.h"

namespace molus {

enum class Stage : std::uint8_t {
    planning,  ///< The new-game screen.
    aiming,    ///< Ends with `command::FinishAiming`. It is left out with no camera.
    cards,     ///< Ends with `command::Start`, once everybody has their cards.
    playing,   ///< Also after the end: see `view->outcome`.
};

struct SourceView {
    enum class State : std::uint8_t { none, opening, delivering, lost, ended, failed };

    State state = State::none;  ///< With `none`, moves are made with the mouse.
    std::string name;           ///< A camera's id, a URL or a file's path.
    bool is_file = false;
    std::optional<Loss> loss;
    LocalizedText failure;     ///< Why it `failed` to open, or why a stream is `lost` from the start.
    std::string recording_to;  ///< Empty unless it is being recorded.
    std::optional<LocalizedText> recording_fault;
    int mains_hertz = 0;  ///< As in `SourceOptions`.

    [[nodiscard]] bool is_cut_off() const { return state == State::lost || state == State::failed; }
    bool operator==(const SourceView&) const = default;
};

struct Picture {
    /// 8-bit BGR. Live only while aiming, and empty while cards are entered.
    cv::Mat pixels;
    /// The size of the camera's picture, in which readings and clicks are given. `pixels` may be smaller.
    cv::Size camera_size;
    std::uint64_t serial = 0;  ///< Changes when the pixels do.
};

struct SeatStatus {
    bool has_cards = false;
    bool choosing = false;  ///< Has been dealt cards, and has yet to keep any.
    bool on_phone = false;
    bool has_looked = false;  ///< At the cards that they were dealt.
    bool goes_next = false;   ///< Has asked to be called first.
    bool operator==(const SeatStatus&) const = default;
};

struct PhonesView {
    bool on = false;
    std::string url;
    QrCode qr;
    std::vector<std::string> addresses;  ///< This machine's, the likeliest first.
    bool operator==(const PhonesView&) const = default;
};

/// A move, a correction or a foul of this game.
struct Recorded {
    Moment moment;
    std::shared_ptr<const Evidence> pictures;  ///< Null if there are none.
};

/// A warning, a refused command or a piece of news, already worded.
struct Message {
    std::uint64_t serial = 0;
    bool is_trouble = true;
    std::string text;
    bool operator==(const Message&) const = default;
};

/// All that the shared screen may show. It holds no hidden card that the players have not asked to see.
struct Snapshot {
    std::uint64_t commands_done = 0;  ///< Compare it with what `Session::post` returned.
    Stage stage = Stage::planning;
    bool demo = false;  ///< This is the bundled film or the guided game, and nothing of it is stored.
    Settings settings;
    Evening evening;  ///< The tally.
    Roster roster;
    int restores = 0;  ///< How many backups have been restored, each of which changes the plan.
    std::vector<Message> messages;
    std::optional<GameSummary> resumable;  ///< While planning: an unfinished game that can go on.

    /// While planning, the previous plan, with `first` set only if that game was not played. Afterwards this game's
    /// plan, with `first` always set.
    Plan plan;
    Deck deck;                      ///< The chosen one, in the plan's colours.
    std::vector<SeatStatus> seats;  ///< One for each of the plan's names.
    std::vector<Profile> people;    ///< Likewise.
    PhonesView phones;

    std::vector<Camera> cameras;
    SourceView source;
    Picture picture;
    bool shows_cards = false;     ///< See `command::ShowCards`.
    bool mirror_is_open = false;  ///< Nobody has said whether this camera sends a mirror image.
    /// Before the game only its `reading` is filled in.
    RefereeStatus status;
    std::vector<Advice> advice;  ///< While planning and aiming; empty with no picture.
    std::optional<std::array<Colour, 4>> proposed_colours;
    bool starts_by_itself = false;  ///< A rematch: aiming ends at the lone diamond, and the last card starts it.

    std::optional<PublicView> view;  ///< While playing.
    GameId game_id;
    bool paused = false;
    bool can_redo = false;
    std::vector<Event> events;  ///< Of this game since it was started or resumed, fouls included.
    std::optional<ComputerTurn> computer_turn;
    std::optional<Guidance> guidance;
    int mendings = 0;  ///< How often the players have put the table right in this game.
    std::vector<Recorded> moments;
    std::vector<Cure> cures;
    bool asks_about_mirror = false;  ///< The seats run anticlockwise, and the figure can be told from its mirror image.
    std::shared_ptr<const Report> report;  ///< As of the latest `command::MakeReport`.
    std::vector<RevealedCard> revealed;    ///< After `command::Reveal`, for as long as the ending stands.
    std::vector<Highlight> highlights;     ///< Once everybody's cards are revealed.
};

}  // namespace molus
