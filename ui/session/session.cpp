#include "ui/session/session.h"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/hint.h"
#include "ui/session/host.h"

namespace molus {

/// The thread on which the host works, with commands going in and snapshots coming out.
class Session::Worker {
public:
    explicit Worker(SessionOptions options)
        : on_change_(std::move(options.on_change)),
          on_picture_(std::move(options.on_picture)),
          store_(options.folders),
          host_(
              options, store_, for_phones(), [this] { wake(false); },
              [this](const Picture& picture) { show(picture); }) {
        publish(0);
        thread_ = std::thread([this] { run(); });
    }

    ~Worker() {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
        }
        woken_.notify_one();
        thread_.join();
    }

    std::uint64_t post(Command command) {
        const std::scoped_lock lock(mutex_);
        commands_.push_back(std::move(command));
        woken_.notify_one();
        return ++commands_posted_;
    }

    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const {
        const std::scoped_lock lock(mutex_);
        return snapshot_;
    }

    [[nodiscard]] std::shared_ptr<const PhoneTable> secrets() const {
        const std::scoped_lock lock(mutex_);
        return secrets_;
    }

    [[nodiscard]] const Store& store() const { return store_; }

    void poll_warnings() {
        if (store_.has_warnings()) {
            wake(false);
        }
    }

private:
    PhoneHost for_phones() {
        return {.table = [this] { return secrets(); },
                .enter_cards =
                    [this](Seat seat, std::vector<Card> cards, Claim by, bool drawn) {
                        post(command::EnterCards{seat, std::move(cards), by, drawn});
                    },
                .deal =
                    [this](Seat seat, Claim by) {
                        post(command::Deal{seat, by});
                    },
                .keep =
                    [this](Seat seat, int index, Claim by) {
                        post(command::Keep{seat, index, by});
                    },
                .answer =
                    [this](const Question& question, std::optional<std::size_t> index) {
                        post(command::Answer{index, question});
                    },
                .seats_changed = [this] { wake(true); }};
    }

    void wake(bool stale) {
        const std::scoped_lock lock(mutex_);
        should_look_ = true;
        is_stale_ = is_stale_ || stale;
        woken_.notify_one();
    }

    void run() {
        for (bool last_round = false; !last_round;) {
            std::unique_lock lock(mutex_);
            const auto has_work = [this] { return closing_ || should_look_ || !commands_.empty(); };
            if (host_.needs_timer()) {
                woken_.wait_for(lock, Host::retry_interval, has_work);
            } else {
                woken_.wait(lock, has_work);
            }
            const std::vector<Command> commands = std::exchange(commands_, {});
            const std::uint64_t posted = commands_posted_;
            const bool stale = std::exchange(is_stale_, false) || !commands.empty();
            should_look_ = false;
            last_round = closing_;
            lock.unlock();

            for (const Command& command : commands) {
                host_.carry_out(command);
            }
            if (!last_round && (host_.look() || stale)) {
                publish(posted);
                if (on_change_) {
                    on_change_();
                }
            }
        }
    }

    void publish(std::uint64_t commands_done) {
        auto snapshot = std::make_shared<Snapshot>(host_.snapshot());
        snapshot->commands_done = commands_done;
        auto secrets = std::make_shared<PhoneTable>(host_.secrets(snapshot));
        const std::scoped_lock lock(mutex_);
        if (snapshot_ && snapshot_->picture.serial > snapshot->picture.serial) {
            snapshot->picture = snapshot_->picture;
        }
        snapshot_ = std::move(snapshot);
        secrets_ = std::move(secrets);
        should_look_ = true;  // What has changed may let a film run, or a rematch begin.
    }

    void show(const Picture& picture) {
        {
            const std::scoped_lock lock(mutex_);
            // Whether there is a picture at all changes only together with the stage and the source.
            if (picture.pixels.empty() || snapshot_->picture.pixels.empty() ||
                picture.serial <= snapshot_->picture.serial) {
                return;
            }
            auto snapshot = std::make_shared<Snapshot>(*snapshot_);
            snapshot->picture = picture;
            snapshot_ = std::move(snapshot);
        }
        if (on_picture_) {
            on_picture_();
        }
    }

    mutable std::mutex mutex_;
    std::condition_variable woken_;
    std::vector<Command> commands_;
    std::uint64_t commands_posted_ = 0;
    bool should_look_ = true;
    bool is_stale_ = false;
    bool closing_ = false;
    std::shared_ptr<const Snapshot> snapshot_;
    std::shared_ptr<const PhoneTable> secrets_;

    std::function<void()> on_change_;
    std::function<void()> on_picture_;
    Store store_;
    Host host_;  ///< Its threads use the members above, so it must be destroyed before them.
    std::thread thread_;
};

Session::Session(SessionOptions options) : worker_(std::make_unique<Worker>(std::move(options))) {}

Session::~Session() = default;

std::uint64_t Session::post(Command command) {
    return worker_->post(std::move(command));
}

std::shared_ptr<const Snapshot> Session::snapshot() const {
    return worker_->snapshot();
}

Hand Session::hand(Seat seat) const {
    const std::shared_ptr<const PhoneTable> table = worker_->secrets();
    return seat >= 0 && seat < std::ssize(table->hands) ? table->hands[seat] : Hand{};
}

std::optional<Move> Session::hint(Seat seat) const {
    const std::shared_ptr<const PhoneTable> table = worker_->secrets();
    const bool allowed = table->shown->view && seat >= 0 && seat < std::ssize(table->hands) &&
                         table->gives_hints_to(seat) && !table->hands[seat].misplaced;
    return allowed ? molus::hint(*table->shown->view, seat, table->hands[seat].cards) : std::nullopt;
}

void Session::poll_warnings() {
    worker_->poll_warnings();
}

Store Session::store() const {
    return worker_->store();
}

}  // namespace molus
