#pragma once

#include <stdexcept>
#include <string>
#include <system_error>

#include "engine/base/catalogue.h"

namespace molus {

/// Input that can't be used. The cause is meant for people, and `what()` gives it in English.
class InputError : public std::runtime_error {
public:
    explicit InputError(LocalizedText cause)
        : std::runtime_error(cause.in(Language::english)), cause_(std::move(cause)) {}

    [[nodiscard]] const LocalizedText& cause() const { return cause_; }

private:
    LocalizedText cause_;
};

/// A file that a later version of the program wrote.
class NewerFormatError : public InputError {
public:
    using InputError::InputError;
};

/// In English it is the system's own text.
[[nodiscard]] LocalizedText cause_of(std::error_code fault);
/// Of the system call that has just failed.
[[nodiscard]] LocalizedText cause_of_errno();
/// Of any exception, ours or a library's. In English it is `what()`.
[[nodiscard]] LocalizedText cause_of(const std::exception& error);

/// "place: cause".
[[nodiscard]] LocalizedText placed(const std::string& place, const LocalizedText& cause);

/// Does the work, and puts `place` before the cause of any InputError that it throws.
template <typename Work>
auto at_place(const std::string& place, const Work& work) {
    try {
        return work();
    } catch (const NewerFormatError& error) {
        throw NewerFormatError(placed(place, error.cause()));
    } catch (const InputError& error) {
        throw InputError(placed(place, error.cause()));
    }
}

}  // namespace molus
