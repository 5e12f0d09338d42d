#pragma once

#include <memory>

namespace molus {

/// While one exists, the screen does not blank and the computer does not sleep. Where the desktop offers no way to
/// ask for that, it does nothing. Making one never blocks.
class StayAwake {
public:
    StayAwake();
    ~StayAwake();
    StayAwake(const StayAwake&) = delete;
    StayAwake& operator=(const StayAwake&) = delete;

private:
    struct Requests;
    std::unique_ptr<Requests> requests_;
};

}  // namespace molus
