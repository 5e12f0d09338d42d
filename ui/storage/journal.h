#pragma once

#include <memory>

#include "ui/storage/stored_game.h"
#include "ui/storage/warning.h"

namespace molus {

/// The file of the game being played, locked against other running copies. For one thread at a time.
///
/// It never throws. What can't be written gives a warning in the store, and is written with the next line that can.
class Journal {
public:
    struct File;

    /// Get one from a Store.
    explicit Journal(std::unique_ptr<File> file);
    Journal(Journal&&) noexcept;
    Journal& operator=(Journal&&) noexcept;
    ~Journal();

    /// Call it with each entry that the game has logged, before announcing it. True once the entry is on the disk.
    bool append(const Entry& entry, const Evidence& evidence = {});
    /// `foul` is an `illegal` event.
    bool note_foul(const Event& foul, const Evidence& evidence = {});

    [[nodiscard]] const GameId& id() const;
    [[nodiscard]] const std::vector<Moment>& moments() const;

private:
    std::unique_ptr<File> file_;
};

}  // namespace molus
