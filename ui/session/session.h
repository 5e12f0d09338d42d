#pragma once

#include <functional>
#include <memory>

#include "ui/session/commands.h"
#include "ui/session/snapshot.h"
#include "ui/sound/speaker.h"
#include "ui/storage/store.h"

namespace molus {

using SourceOpener = std::function<std::unique_ptr<Source>(const std::string&, const SourceOptions&)>;

struct SessionOptions {
    Folders folders;  ///< Usually `user_folders()`.
    /// A camera, a video file or a URL. If empty: the remembered camera, or the first one, or the demo.
    std::string source;
    bool demo = false;
    bool no_camera = false;
    std::string game_file;  ///< Start this game at once, from its set-up: its moves are not played.
    std::string record_to;
    std::optional<bool> mirrored;  ///< Instead of the remembered setting.
    std::string language;          ///< A code such as "pl", instead of the remembered one or the system's.

    /// Called on the session's own thread after each new snapshot, and never otherwise. The first call may come
    /// before the constructor has returned.
    std::function<void()> on_change;
    /// Called instead, on the camera's thread, when the session is busy and only the snapshot's picture is new.
    std::function<void()> on_picture;

    bool paced = true;                  ///< Plays a video file in real time.
    std::optional<std::uint64_t> seed;  ///< For the deal and the lot; random if empty.
    std::shared_ptr<Speaker> speaker;   ///< The sound device if null.
    SourceOpener open = open_source;
};

/// Everything behind the window. It works on threads of its own: any thread may call it, and no call waits for a
/// camera, the referee or the disk.
class Session {
public:
    /// Throws InputError if the game file, the video file or the demo that was asked for can't be used.
    explicit Session(SessionOptions options);
    /// Carries out the commands that are still waiting.
    ~Session();

    /// Commands are carried out in order. The snapshot's `commands_done` reaches the result once this one has been.
    std::uint64_t post(Command command);

    /// Never null, and never changed afterwards.
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const;

    /// For the private panel alone; as of the latest snapshot.
    [[nodiscard]] Hand hand(Seat seat) const;
    /// For the private panel alone. Nothing unless the table allows hints, or this player is helped.
    [[nodiscard]] std::optional<Move> hint(Seat seat) const;

    /// For decks and past games. Its warnings come up as messages.
    [[nodiscard]] Store store() const;
    /// Turns the store's warnings into messages now, without waiting for the next frame or command.
    void poll_warnings();

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace molus
