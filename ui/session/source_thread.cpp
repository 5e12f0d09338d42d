#include "ui/session/source_thread.h"

#include <utility>

#include "engine/base/input_error.h"

namespace molus {

SourceThread::SourceThread(SourceOpener opener, Listener listener)
    : opener_(std::move(opener)), listener_(std::move(listener)) {}

SourceThread::~SourceThread() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void SourceThread::open(const std::string& name, const SourceOptions& options, std::unique_ptr<Source> opened) {
    const std::scoped_lock lock(mutex_);
    request_ = {name, options, std::move(opened)};
    view_ = {.state = name.empty() ? SourceView::State::none : SourceView::State::opening,
             .name = name,
             .is_file = view_.is_file && view_.name == name,
             .recording_to = name.empty() ? "" : options.record_to,
             .mains_hertz = options.mains_hertz};
    waiting_.reset();
    changed_.notify_one();
}

void SourceThread::run_game(bool running) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(game_runs_, running) != running) {
        changed_.notify_one();
    }
}

std::optional<Frame> SourceThread::take() {
    const std::scoped_lock lock(mutex_);
    if (view_.is_file && !game_runs_ && has_delivered_) {
        return std::nullopt;
    }
    has_delivered_ = has_delivered_ || waiting_;
    changed_.notify_one();
    return std::exchange(waiting_, {});
}

SourceView SourceThread::view() const {
    const std::scoped_lock lock(mutex_);
    return view_;
}

bool SourceThread::wants_frame() const {
    // A recording replays to the same verdicts only if it holds just the frames that were judged.
    const bool may_drop_frames = !view_.is_file && !game_runs_ && view_.recording_to.empty();
    return source_ && view_.state != SourceView::State::ended && (may_drop_frames || !waiting_);
}

void SourceThread::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || request_ || wants_frame(); });
        if (closing_) {
            return;
        }
        const SourceView before = view_;
        if (request_) {
            change_source(lock);
        } else {
            read_frame(lock);
        }
        if (waiting_ || view_ != before) {
            lock.unlock();
            listener_.wake();
            lock.lock();
        }
    }
}

void SourceThread::change_source(std::unique_lock<std::mutex>& lock) {
    Request request = std::move(*request_);
    request_.reset();
    lock.unlock();
    source_.reset();  // A camera can be opened only once at a time.
    LocalizedText failure;
    try {
        source_ =
            request.opened || request.name.empty() ? std::move(request.opened) : opener_(request.name, request.options);
    } catch (const std::exception& error) {
        failure = cause_of(error);
    }
    time_offset_ = last_time_;
    lock.lock();
    has_delivered_ = false;
    if (!request_ && !request.name.empty()) {
        note_state(failure);
    }
}

void SourceThread::read_frame(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    std::optional<Frame> frame;
    LocalizedText failure;
    try {
        // A file's verdicts must not depend on when this thread gets to run.
        source_->allow_interval(source_->is_live() ? allowed_.load() : Seconds(0));
        frame = source_->next();
    } catch (const std::exception& error) {
        failure = cause_of(error);
        source_.reset();
    }
    lock.lock();
    if (request_) {
        return;
    }
    const bool overtakes = frame && waiting_;
    if (frame) {
        frame->time += time_offset_;
        last_time_ = frame->time;
        waiting_ = frame;
    }
    note_state(failure);
    if (overtakes) {
        lock.unlock();
        listener_.preview(*frame);
        lock.lock();
    }
}

void SourceThread::note_state(const LocalizedText& failure) {
    view_.failure = failure;
    if (!source_) {
        view_.state = SourceView::State::failed;
        return;
    }
    view_.is_file = !source_->is_live();
    view_.loss = source_->loss();
    if (view_.loss == Loss::dropped || view_.loss == Loss::frozen) {
        view_.failure = source_->refusal().value_or(LocalizedText());
    }
    view_.recording_fault = source_->recording_fault();
    if (view_.recording_fault) {
        view_.recording_to.clear();
    }
    // A file has not ended for us until its last frame has been taken.
    const Source::State state = view_.is_file && waiting_ ? Source::State::delivering : source_->state();
    view_.state = state == Source::State::delivering ? SourceView::State::delivering
                  : state == Source::State::lost     ? SourceView::State::lost
                                                     : SourceView::State::ended;
}

}  // namespace molus
