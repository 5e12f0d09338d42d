#pragma once

#include <memory>

#include "ui/storage/stored_game.h"

namespace molus {

class GameFolder;
class LockedFile;
struct JournalContent;

/// The file of the game being played, locked against other running copies. For one thread at a time.
///
/// It never throws. What can't be written gives a warning in the store, and is written once the disk recovers,
/// even if the game has been left by then.
class Journal {
public:
    // A Store makes these: for a new game, and for one that goes on.
    Journal(const GameFolder& folder, const Setup& setup);
    Journal(const GameFolder& folder, LockedFile lock, const JournalContent& content);
    Journal(Journal&&) noexcept = default;
    Journal& operator=(Journal&&) noexcept = default;
    ~Journal();

    /// Call it with each entry that the game has logged, before announcing it. True once the entry is on the disk.
    bool append(const Entry& entry, const Evidence& evidence = {});
    /// The same for all the entries of a correction that the referee made by itself.
    bool append(const Amendment& amendment, const Game& game, const Evidence& evidence = {});
    /// `foul` is an `illegal` event.
    bool note_foul(const Event& foul, const Evidence& evidence = {});
    /// The whole game has these colours in place of its own, as by `with_colours`.
    bool note_colours(const std::array<Colour, 4>& colours);
    /// Call it before everybody's cards are shown.
    bool note_cards_shown();

    [[nodiscard]] GameId id() const;

private:
    struct File;

    /// The pictures are stored once for each of the moments that the line stands for.
    bool record(const std::string& line, std::size_t moments = 0, const Evidence& evidence = {});
    bool flush();

    std::shared_ptr<File> file_;
};

}  // namespace molus
