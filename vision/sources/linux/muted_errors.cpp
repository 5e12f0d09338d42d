#include "vision/sources/muted_errors.h"

#include <fcntl.h>
#include <unistd.h>

namespace molus {

MutedErrors::MutedErrors() : saved_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
        if (saved_ >= 0) {
            dup2(nowhere, STDERR_FILENO);
        }
        close(nowhere);
    }
}

MutedErrors::~MutedErrors() {
    if (saved_ >= 0) {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
}

}  // namespace molus
