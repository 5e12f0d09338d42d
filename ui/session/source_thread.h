#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "ui/session/session.h"

namespace molus {

/// Opens and reads a source on a thread of its own, since both can block. A live source's frames replace one another;
/// a file's wait to be taken. Times go on rising from one source to the next.
class SourceThread {
public:
    /// `wake` is called, from that thread, when there is a frame or the state has changed.
    SourceThread(SourceOpener opener, std::function<void()> wake);
    ~SourceThread();

    /// An empty name closes it. `opened` is that source, if the caller has opened it already.
    void open(const std::string& name, const SourceOptions& options, std::unique_ptr<Source> opened = nullptr);
    /// A file that is not running gives its first frame and then waits.
    void run_file(bool running);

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
    void note_state(const Bilingual& failure);

    SourceOpener opener_;
    std::function<void()> wake_;

    std::unique_ptr<Source> source_;  ///< This and the times belong to that thread.
    Seconds time_offset_{};
    Seconds last_time_{};

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Request> request_;
    SourceView view_;
    std::optional<Frame> frame_;
    bool has_delivered_ = false;
    bool file_runs_ = false;
    bool closing_ = false;
    std::thread thread_{[this] { run(); }};
};

}  // namespace molus
