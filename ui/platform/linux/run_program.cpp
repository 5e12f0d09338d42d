#include "ui/platform/run_program.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace molus {
namespace {

std::optional<pid_t> spawn_redirected(std::vector<std::string>& arguments, int input, int output) {
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? std::optional(child) : std::nullopt;
}

std::optional<std::string> drain_pipe(int pipe, std::chrono::milliseconds limit) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    std::string output;
    std::array<char, 16384> block{};
    while (true) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        if (left.count() <= 0) {
            return std::nullopt;
        }
        if (pollfd waiting{pipe, POLLIN, 0}; poll(&waiting, 1, static_cast<int>(left.count())) <= 0) {
            continue;
        }
        const ssize_t count = read(pipe, block.data(), block.size());
        if (count <= 0) {
            return count == 0 ? std::optional(output) : std::nullopt;
        }
        output.append(block.data(), count);
    }
}

}  // namespace

std::optional<std::string> output_of_program(std::vector<std::string> arguments, std::string_view input,
                                             std::chrono::milliseconds limit) {
    // A file in memory, unlike a pipe, can't block us or break when the program does not read it.
    const int input_file = memfd_create("input", MFD_CLOEXEC);
    std::array<int, 2> ends{-1, -1};
    const bool ready = input_file >= 0 && pwrite(input_file, input.data(), input.size(), 0) == std::ssize(input) &&
                       pipe2(ends.data(), O_CLOEXEC) == 0;
    const std::optional<pid_t> child = ready ? spawn_redirected(arguments, input_file, ends[1]) : std::nullopt;
    close(input_file);
    close(ends[1]);
    std::optional<std::string> output = child ? drain_pipe(ends[0], limit) : std::nullopt;
    close(ends[0]);
    if (!child) {
        return std::nullopt;
    }
    if (!output) {
        kill(*child, SIGKILL);
    }
    int status = 0;
    while (waitpid(*child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0 ? output : std::nullopt;
}

}  // namespace molus
