#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "ui/session/session.h"

namespace molus {

/// Opens and reads a source on a thread of its own, since both can block. Outside a game, a live source's
/// frames replace one another; otherwise each waits to be taken. Times go on rising from one source to the next.
class SourceThread {
public:
    struct Listener {
        /// There is a frame, or the state has changed.
        std::function<void()> wake;
        /// A live frame has come before the last one was taken.
        std::function<void(const Frame&)> preview;
    };

    /// The listener is called from any thread.
    SourceThread(SourceOpener opener, Listener listener);
    ~SourceThread();

    /// An empty name closes it. `opened` is that source, if the caller has opened it already.
    void open(const std::string& name, const SourceOptions& options, std::unique_ptr<Source> opened = nullptr);
    /// Until a game runs, a file gives its first frame and then waits.
    void run_game(bool running);
    /// As `Source::allow_interval`, for a live source.
    void allow_interval(Seconds longest) { allowed_ = longest; }

    [[nodiscard]] std::optional<Frame> take();
    [[nodiscard]] SourceView view() const;

private:
    struct Request {
        std::string name;
        SourceOptions options;
        std::unique_ptr<Source> opened;
    };

    void run();
    [[nodiscard]] bool wants_frame() const;
    void change_source(std::unique_lock<std::mutex>& lock);
    void read_frame(std::unique_lock<std::mutex>& lock);
    void note_state(const LocalizedText& failure);

    SourceOpener opener_;
    Listener listener_;
    std::atomic<Seconds> allowed_{};

    std::unique_ptr<Source> source_;  ///< Only the reading thread uses this and the two times.
    Seconds time_offset_{};
    Seconds last_time_{};

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Request> request_;
    SourceView view_;
    std::optional<Frame> waiting_;
    bool has_delivered_ = false;
    bool game_runs_ = false;
    bool closing_ = false;
    std::thread thread_{[this] { run(); }};
};

}  // namespace molus
