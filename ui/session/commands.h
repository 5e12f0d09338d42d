#pragma once

#include <filesystem>
#include <functional>
#include <variant>

#include "calibration/stone.h"
#include "engine/deck.h"
#include "engine/entry.h"
#include "ui/people/profile.h"
#include "ui/phone/hand.h"
#include "ui/session/plan.h"
#include "ui/storage/settings.h"
#include "vision/referee_status.h"

/// What people ask of a session. One that can't be done changes nothing, and leaves a message in the snapshot.
namespace molus::command {

/// A camera's id, a stream's URL or a video file; empty for no camera. All but a file are remembered.
struct ChooseSource {
    std::string name;
    bool refused = false;  ///< There is no camera only because it was not allowed, so the next launch asks again.
};
/// Sets the camera to lamps of 50 or 60 Hz until the program ends, or with 0 puts it back.
struct SetMains {
    int hertz = 0;
};
/// Lists the cameras and this machine's addresses again.
struct RefreshDevices {
    bool with_failed = false;  ///< Cameras that gave no picture at launch are offered again.
};
/// Saves the result and acts on it: language, mirror, sounds, pictures, hints.
struct ChangeSettings {
    std::function<void(Settings&)> change;
};
/// Changes to the next voice for the language, and speaks a sample.
struct NextVoice {};
/// Repeats the latest announcement, and what Molus waits for.
struct SayAgain {};
/// Records the camera, into `path` or else the user's data folder.
struct Record {
    bool on = true;
    std::filesystem::path path;
};
/// People say whether the camera in use sends a mirror image. In a game, they do so by choosing between two
/// drawings of the figure.
struct SettleMirror {
    bool mirrored = false;
};
/// While aiming, when everybody sees the live picture: keeps it and its reading as a sample. A message says where.
struct SaveProblem {};

/// Shows the camera's picture as it is, for reading the box's cards. Not in a game, and only until the stage changes.
struct ShowCards {
    bool on = true;
};
/// A stored deck's id, or empty for the stand-in. It is read again, remembered, and used at once. Its colours become
/// the game's, or during a game the next one's.
struct ChooseDeck {
    std::string id;
};
/// Goes on to aiming, or with no camera to the cards.
struct SetUp {
    Plan plan;
};
/// Goes on to the cards.
struct FinishAiming {};
/// Back to planning, from any stage. It abandons a game that has not ended, and leaves the demo.
struct NewGame {};
/// Sets a seat's cards, as many as the plan's `cards_each`. During a game, only for a seat whose hand is `misplaced`.
struct EnterCards {
    Seat seat = 0;
    std::vector<Card> cards;
    Claim by = no_phone;
    bool drawn = false;  ///< As in `Hand`.
};
/// Deals by the rulebook, to one seat or to all with no cards. `Session::hand` then has `offered` or `cards`.
/// A deal to one seat counts as seen by its player.
struct Deal {
    std::optional<Seat> seat;
    Claim by = no_phone;
};
/// Keeps one of the two offered cards, or with several cards each, all of them.
struct Keep {
    Seat seat = 0;
    int index = 0;
    Claim by = no_phone;
};
/// In the card round, this seat is called before the others.
struct GoNext {
    Seat seat = 0;
};
/// Before the game: this seat's cards are to be entered again.
struct ClearCards {
    Seat seat = 0;
};
struct Start {};

/// A move made with the mouse, or any correction: `Enter{Undo{}}`, `Enter{ChangeCard{seat, 0, card}}`, and so on.
struct Enter {
    Entry entry;
};
/// The entries of a `Cure`, told as one correction.
struct Correct {
    std::vector<Entry> entries;
};
/// Has the referee forget where the figure lay, and seek it again.
struct ReadAfresh {};
/// The game's four colours get these names, in its stones and its cards, and so do the next game's.
struct RenameColours {
    std::array<Colour, 4> colours{};
};
/// The snapshot's `asks_about_mirror` has been put to people, and is not raised again in this game.
struct MirrorAsked {};
/// Puts a report on the game so far in the snapshot.
struct MakeReport {};
/// Enters again what was undone last.
struct Redo {};
/// Returns the game to its state when its log was this long. Nothing is erased, so this too can be reversed.
struct GoBack {
    std::size_t entries = 0;
};
/// One of the open question's answers, or none of them.
struct Answer {
    std::optional<std::size_t> index;
    std::optional<Question> to;  ///< If it is set, and no longer the open one, nothing is done.
};
/// Gives the move of the status's `attribution` to the player whose hand made it.
struct Reattribute {};
/// Takes back all of the status's `amendment`.
struct RejectAmendment {};
/// What lies at this spot of the camera's picture; no colour for no stone.
struct PointOut {
    Pixel pixel;
    std::optional<Colour> colour;
};
struct Pause {
    bool paused = true;
};
/// After the end: the winner's card, or everybody's.
struct Reveal {
    bool everybody = false;
};

/// The same plan, with the start passed to the left. Those whose cards were dealt are dealt again.
struct Rematch {};
/// Removes a player from the game, if any, and then from the evening. The seat is an index into the plan's names.
struct PlayerLeaves {
    Seat seat = 0;
};
/// Wipes the roster, the tally, the phones' seats, a stream's password, and the stored games, pictures and recordings.
struct NewGroup {};
/// Answers the snapshot's `resumable`. If it is declined, it stays unfinished and is not offered again.
struct Resume {
    bool go_on = true;
};
/// Goes on with a past game that is unfinished, or over with its cards still secret. A win or a draw comes back as it
/// was, to be undone or not. A game that is on the table stays unfinished.
struct TakeUp {
    std::string game;
};
/// Adds those of a finished game's cards that were drawn to the family's deck.
struct KeepCards {
    Deck played;
    std::vector<Card> drawn;  ///< These are kept even if they are like stand-ins.
};
/// Adds what a backup holds to what is stored. Only between games.
struct Restore {
    std::filesystem::path backup;
};
struct PlayDemo {};
/// Sets up a turn of a stored game whose cards have been shown, on the screen and with open cards. The computer plays
/// the other seats. It is not stored.
struct TryAgain {
    std::string game;
    std::size_t entries = 0;  ///< As in `Highlight`.
};
/// The guided game. Like the demo, it is not stored.
struct PlayLesson {
    bool by_mouse = false;  ///< The camera is put aside until it ends.
};

/// Adds somebody to the roster, or changes the one with this id. A seated player's name and level are fixed from the
/// deal to the end of the game.
struct SaveProfile {
    Profile profile;
};
/// Removes somebody from the roster. Their past games stay.
struct ForgetProfile {
    ProfileId id = 0;
};
/// Begins or ends "first to three".
struct PlayMatch {
    bool on = true;
};
/// Resets the evening's scores, and with `records` also the all-time ones. Past games stay.
struct ResetScores {
    bool records = false;
};

struct Phones {
    bool on = true;
    std::string address;  ///< If empty: the remembered one, or the likeliest.
};
struct FreeSeat {
    Seat seat = 0;
};
struct DismissMessage {
    std::uint64_t serial = 0;
};

}  // namespace molus::command

namespace molus {

using Command =
    std::variant<command::ChooseSource, command::SetMains, command::RefreshDevices, command::ChangeSettings,
                 command::Record, command::SaveProblem, command::ShowCards, command::GoNext, command::ChooseDeck,
                 command::SetUp, command::NewGame, command::EnterCards, command::Deal, command::Keep,
                 command::ClearCards, command::Start, command::Enter, command::Answer, command::Reattribute,
                 command::RejectAmendment, command::PointOut, command::Pause, command::Reveal, command::Rematch,
                 command::PlayerLeaves, command::NewGroup, command::Resume, command::PlayDemo, command::PlayLesson,
                 command::SaveProfile, command::ForgetProfile, command::PlayMatch, command::ResetScores,
                 command::Phones, command::FreeSeat, command::Redo, command::GoBack, command::TakeUp,
                 command::KeepCards, command::DismissMessage, command::FinishAiming, command::Restore,
                 command::NextVoice, command::SayAgain, command::TryAgain, command::SettleMirror, command::Correct,
                 command::ReadAfresh, command::RenameColours, command::MirrorAsked, command::MakeReport>;

}  // namespace molus
