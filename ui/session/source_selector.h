#pragma once

#include <set>
#include <utility>

#include "ui/session/source_thread.h"

namespace molus {

/// Chooses the source and its options, and holds its latest frame, which is raw and stays inside the session.
class SourceSelector {
public:
    SourceSelector(const SessionOptions& options, bool mirrored, SourceThread::Listener listener);

    /// An empty name is no source at all.
    void open(const std::string& name);
    /// Tries the cameras in turn until one gives a picture. One that never does is offered no more.
    void find_camera();
    /// True once, when that search has found no camera at all.
    [[nodiscard]] bool take_search_failure() { return std::exchange(search_failed_, false); }
    /// Waits for the source, and throws InputError if it can't be opened. True for a camera or a stream.
    bool open_at_once(const std::string& name);
    /// The demo is neither mirrored nor recorded, and `leave_demo` returns to the source before it.
    void open_demo(const std::filesystem::path& video);
    /// No source, until `leave_demo`.
    void suspend() { open_demo({}); }
    void leave_demo();
    void rewind_file();
    void run_game(bool running) { reader_.run_game(running); }
    void allow_interval(Seconds longest) { reader_.allow_interval(longest); }

    /// A film is flipped without being rewound, unless it is being recorded.
    void mirror(bool mirrored);
    [[nodiscard]] bool is_in_demo() const { return in_demo_; }
    /// An empty path stops it. So does reaching `most_megabytes`, unless that is 0.
    void record_to(std::filesystem::path path, int most_megabytes = 0);
    void set_mains(int hertz);
    void list_cameras_again();
    void forget_failures() { unusable_.clear(); }

    /// Moves on to the next frame, if one has come.
    bool advance();
    /// Its picture is empty until a source has given one.
    [[nodiscard]] const Frame& frame() const { return frame_; }
    /// As of the latest `advance`.
    [[nodiscard]] const SourceView& source() const { return source_; }
    [[nodiscard]] const std::vector<Camera>& cameras() const { return cameras_; }

private:
    SourceOptions next_options();
    void switch_to(const std::string& name, const SourceOptions& options, std::unique_ptr<Source> opened = nullptr);
    void reopen();
    void set_frame(Frame frame, bool flipped);
    void try_next_camera();

    SourceOpener opener_;
    bool paced_;
    bool mirrored_;
    bool flips_film_ = false;  ///< The mirror setting has changed since the film was opened.
    std::filesystem::path recording_;
    int recording_megabytes_ = 0;
    int recordings_made_ = 0;
    std::string chosen_;
    bool in_demo_ = false;
    int mains_hertz_ = 0;
    std::vector<Camera> cameras_;
    std::vector<std::string> untried_;  ///< During a search: ids, of which the first is being tried.
    std::set<std::string> unusable_;
    bool search_failed_ = false;

    SourceThread reader_;
    SourceView source_;
    Frame frame_;
};

}  // namespace molus
