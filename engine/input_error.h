#pragma once

#include <stdexcept>

namespace molus {

/// Input that can't be used. The message names the cause and is meant for people.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file that a later version of the program wrote.
class NewerFormatError : public InputError {
public:
    using InputError::InputError;
};

}  // namespace molus
