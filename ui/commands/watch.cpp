#include <fmt/core.h>

#include <fstream>

#include "engine/base/input_error.h"
#include "engine/game_file.h"
#include "ui/commands/commands.h"
#include "ui/commands/commentary.h"
#include "ui/commands/output.h"
#include "ui/commands/output_check.h"
#include "ui/commands/progress_line.h"
#include "ui/platform/durable_file.h"
#include "ui/platform/stay_awake.h"
#include "ui/text/refereeing.h"
#include "ui/text/story.h"
#include "ui/text/troubles.h"
#include "vision/pictures/overlay.h"
#include "vision/pictures/shared_picture.h"
#include "vision/referee.h"
#include "vision/sources/picture_file.h"
#include "vision/sources/video_writer.h"

namespace molus {
namespace {

/// As the window shows the game.
cv::Mat shared_overlay(const Frame& frame, const RefereeStatus& status) {
    if (status.table.empty()) {
        return cv::Mat::zeros(frame.picture.size(), frame.picture.type());
    }
    Reading figure{.stones = status.reading.stones, .grid = status.reading.grid};
    std::erase_if(figure.stones, [](const ReadStone& read) { return !read.cell; });
    return with_overlay(with_silhouettes(status.table, silhouettes_of(status.reading.cover)), figure);
}

/// The video and the pictures that show what the referee saw, if they were asked for. If the disk fills, the game goes
/// on without them.
class Illustrations {
public:
    explicit Illustrations(const WatchCall& call) : folder_(call.pictures_folder), raw_(call.raw) {
        if (!call.overlay_file.empty()) {
            video_ = std::make_unique<VideoWriter>(call.overlay_file, "Molus overlay");
        }
        if (!folder_.empty()) {
            make_folder(folder_);
        }
    }

    void add(const Frame& frame, const std::vector<Event>& events, const RefereeStatus& status) {
        const bool notable = !events.empty() || (status.question && !in_doubt_);
        in_doubt_ = status.question.has_value();
        if (!events.empty()) {
            last_event_ = to_json(events.front());
        }
        const bool keep_picture = notable && !folder_.empty();
        if (!video_ && !keep_picture) {
            return;
        }
        cv::Mat shown = raw_ ? with_overlay(status.raw_picture(), status.reading) : shared_overlay(frame, status);
        add_caption(shown,
                    fmt::format("{:.2f} s  {}  {}", frame.time.count(), state_name(status.attention), last_event_));
        if (video_ && !is_written([&] { video_->write({shown, frame.time}); })) {
            video_.reset();
        }
        if (keep_picture &&
            !is_written([&] { write_picture(fmt::format("{}/{:07.2f}.jpg", folder_, frame.time.count()), shown); })) {
            folder_.clear();
        }
    }

private:
    static bool is_written(const std::function<void()>& write) {
        try {
            write();
            return true;
        } catch (const InputError& error) {
            print_remark(tr("The game goes on without those pictures: {}.", error.cause()));
            return false;
        }
    }

    std::string folder_;
    bool raw_;
    std::unique_ptr<VideoWriter> video_;
    std::string last_event_;
    bool in_doubt_ = false;
};

/// It holds every card, so only its owner may read it. If the disk fills, the game goes on without it.
void start_trace(const WatchCall& call, Referee& referee) {
    try {
        replace_file(call.trace_file, "", Readers::owner, Durability::cached);
    } catch (const std::system_error& error) {
        throw InputError(placed(call.trace_file, cause_of(error.code())));
    }
    referee.trace_to([file = std::make_shared<std::ofstream>(call.trace_file, std::ios::app)](const std::string& line) {
        if (*file && !(*file << line << std::endl)) {
            print_remark(tr("The trace can't be written: {}. The game goes on without it.", cause_of_errno()));
        }
    });
}

std::string progress_text(Seconds time, const Source& source, const Referee& referee) {
    std::string text = clock_text(time);
    if (const auto length = source.length()) {
        text += fmt::format(" / {}", clock_text(*length));
    }
    const bool lost = source.state() == Source::State::lost;
    return fmt::format("{}  {}", text, describe(lost ? Attention::blind : referee.status().attention));
}

/// Until the game or the source ends, or people interrupt. Returns the time of the last frame.
Seconds follow_game(const WatchCall& call, Source& source, Referee& referee) {
    Commentary commentary(names_of(referee.game().setup()), call.json);
    Illustrations illustrations(call);
    ProgressLine progress;
    const auto print_all = [&](const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            progress.clear();
            print_result(line);
        }
    };
    Seconds time{};
    bool recording = !call.record_to.empty();
    while (!interrupted() && !referee.game().is_over() && source.state() != Source::State::ended) {
        const std::optional<Frame> frame = source.next();
        time = frame ? frame->time : time;
        if (source.is_live()) {
            print_all(commentary.on_source(time, source.loss()));
        }
        if (const std::optional<LocalizedText> fault = recording ? source.recording_fault() : std::nullopt) {
            progress.clear();
            print_remark(describe_recording_fault(*fault));
            recording = false;
        }
        if (frame) {
            const std::vector<Event> events = referee.watch(*frame);
            source.allow_interval(referee.longest_interval());
            print_all(commentary.on_frame(time, events, referee.status()));
            illustrations.add(*frame, events, referee.status());
        }
        if (progress.is_due()) {
            progress.show(progress_text(time, source, referee));
        }
    }
    if (const std::string why = describe_why_won(public_view(referee.game())); !why.empty() && !call.json) {
        print_all({why});
    }
    return time;
}

void tell_why_unfinished(const Referee& referee, Seconds time) {
    const Game& game = referee.game();
    if (referee.status().attention == Attention::seeking && !interrupted()) {
        print_remark(tr("The figure was never found. `molus scan` on one picture tells what to change."));
    } else {
        print_remark(tr("Stopped at {}, before the end of the game. {}.", clock_text(time),
                        describe_turn(game.to_move(), names_of(game.setup()))));
    }
}

}  // namespace

void run_watch(const WatchCall& call) {
    const GameFile file = read_game_file(call.game_file);
    Referee referee(call.resume ? replayed(file) : Game(file.setup), Questions::unanswered);
    if (referee.game().is_over()) {
        throw InputError(translated("can't resume {}: that game is over", call.game_file));
    }
    std::vector<std::string> outputs = files_matching(call.pictures_folder, R"(\d{4,}\.\d\d\.jpg)");
    outputs.insert(outputs.end(), {call.record_to, call.overlay_file, call.trace_file});
    check_outputs({.inputs = {call.source, call.game_file},
                   .outputs = outputs,
                   .folders = {call.pictures_folder},
                   .overwrite = call.overwrite});
    const auto source = open_source(call.source, {.mirrored = call.mirrored, .record_to = call.record_to});
    if (call.raw || (call.overlay_file.empty() && call.pictures_folder.empty())) {
        referee.make_no_pictures();
    }
    if (!call.trace_file.empty()) {
        start_trace(call, referee);
    }
    const auto awake = source->is_live() ? std::make_unique<StayAwake>() : nullptr;
    catch_interrupts();

    const Seconds time = follow_game(call, *source, referee);
    if (source->loss() == Loss::broke_off) {
        const auto length = source->length();
        throw InputError(
            length ? translated("the video breaks off at {} of {}: the file is truncated or damaged", clock_text(time),
                                clock_text(*length))
                   : translated("the video breaks off at {}: the file is truncated or damaged", clock_text(time)));
    }
    if (!referee.game().is_over() && !call.json) {
        tell_why_unfinished(referee, time);
    }
}

}  // namespace molus
