#pragma once

namespace molus {

/// While one exists, whatever any thread writes to standard error is dropped.
class MutedErrors {
public:
    MutedErrors();
    ~MutedErrors();  // NOLINT(performance-trivially-destructible): only in a browser.
    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;

private:
    int saved_ = -1;
};

}  // namespace molus
