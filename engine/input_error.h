#pragma once

#include <stdexcept>
#include <string>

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

/// Does the work, and puts `place` before the message of any InputError that it throws.
template <typename Work>
auto at_place(const std::string& place, const Work& work) {
    try {
        return work();
    } catch (const NewerFormatError& error) {
        throw NewerFormatError(place + ": " + error.what());
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.what());
    }
}

}  // namespace molus
