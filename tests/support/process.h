#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace molus {

/// A new folder that is removed with all that is in it.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::string operator/(const std::string& name) const { return folder_ / name; }
    /// Replaces the file in one step, and returns its path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path folder_;
};

[[nodiscard]] std::string bytes_of(const std::string& file);

/// Whether the condition came true within a limit that is generous even on a loaded machine.
[[nodiscard]] bool comes_true(const std::function<bool()>& condition);

/// A program with no input, whose output is kept. It is killed if it outlives this object.
class Process {
public:
    struct Result {
        int status = 0;  ///< Minus the signal, if one ended it.
        std::string output;
        std::string errors;
    };

    explicit Process(std::vector<std::string> command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] std::string output_so_far() const { return bytes_of(scratch_ / "output"); }
    [[nodiscard]] bool is_running() const;
    void signal(int number) const;
    Result wait();

private:
    Scratch scratch_;
    int id_ = 0;
};

}  // namespace molus
