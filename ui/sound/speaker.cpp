#include "ui/sound/speaker.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <variant>

#include "ui/sound/clip.h"
#include "vision/sources/muted_errors.h"

namespace molus {
namespace {

using namespace std::chrono_literals;

class DeviceSpeaker final : public Speaker {
public:
    explicit DeviceSpeaker(SoundDeviceOpener open_device) : open_device_(std::move(open_device)) {}

    ~DeviceSpeaker() override {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
        }
        changed_.notify_one();
        thread_.join();
    }

    void play(Chime chime) override {
        const std::scoped_lock lock(mutex_);
        queue_.emplace(std::ranges::find_if(queue_, [](const Item& item) { return topic_of(item).has_value(); }),
                       chime);
        changed_.notify_one();
    }

    void say(Utterance utterance) override {
        const std::scoped_lock lock(mutex_);
        queue_.emplace_back(std::move(utterance));
        changed_.notify_one();
    }

    void cut_off(Topic topic) override {
        const std::scoped_lock lock(mutex_);
        std::erase_if(queue_, [topic](const Item& item) { return topic_of(item) == topic; });
        cut_ = cut_ || speaking_ == topic;
        changed_.notify_one();
    }

    void caption(const std::string& text) override { tell_screen_reader(text); }

    [[nodiscard]] std::vector<std::string> voices(Language language) const override {
        return system_voices(code_of(language))
            .value_or(std::vector<std::string>(espeak_voices.begin(), espeak_voices.end()));
    }

private:
    using Item = std::variant<Chime, Utterance>;

    static std::optional<Topic> topic_of(const Item& item) {
        const auto* utterance = std::get_if<Utterance>(&item);
        return utterance != nullptr ? std::optional(utterance->topic) : std::nullopt;
    }

    void run() {
        const auto has_work = [this] { return closing_ || !queue_.empty(); };
        std::unique_lock lock(mutex_);
        while (true) {
            // An idle device is closed, since it would go on mixing silence.
            if (!changed_.wait_for(lock, 45s, has_work)) {
                lock.unlock();
                device_.reset();
                lock.lock();
                changed_.wait(lock, has_work);
            }
            if (closing_) {
                return;
            }
            perform_next(lock);
        }
    }

    void perform_next(std::unique_lock<std::mutex>& lock) {
        const Item item = std::move(queue_.front());
        queue_.pop_front();
        speaking_ = topic_of(item);
        cut_ = false;

        // If the output is disconnected during playback, the item is played again on the next output.
        for (int tries = 0; tries < 2 && !cut_ && !closing_; ++tries) {
            lock.unlock();
            const auto* utterance = std::get_if<Utterance>(&item);
            const bool has_device = find_device();
            const bool is_said =
                has_device && utterance != nullptr &&
                device_->start_saying(plain_speech(utterance->text), code_of(utterance->language), utterance->voice);
            const Clip clip =
                has_device && !is_said ? std::visit([](const auto& what) { return clip_of(what); }, item) : Clip{};
            lock.lock();
            if (!is_said) {
                if (clip.samples.empty() || cut_) {
                    break;
                }
                device_->start(clip.samples, clip.rate);
            }
            while (device_->is_playing() && device_->is_connected() &&
                   !changed_.wait_for(lock, 40ms, [this] { return cut_ || closing_; })) {
            }
            device_->stop();
            if (device_->is_connected()) {
                break;
            }
        }
        speaking_.reset();
    }

    bool find_device() {
        const auto now = std::chrono::steady_clock::now();
        const MutedErrors muted;  // The sound libraries complain of each device that they try.
        if (device_ && !(device_->is_connected() && device_->is_default())) {
            device_.reset();
        }
        // A search takes a while, but a loudspeaker may be plugged in during the evening.
        if (!device_ && now >= next_search_) {
            device_ = open_device_();
            next_search_ = device_ ? now : now + 5s;
        }
        return device_ != nullptr;
    }

    SoundDeviceOpener open_device_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> queue_;
    std::optional<Topic> speaking_;
    bool cut_ = false;
    bool closing_ = false;

    std::unique_ptr<SoundDevice> device_;
    std::chrono::steady_clock::time_point next_search_;
    std::thread thread_{[this] { run(); }};
};

}  // namespace

std::unique_ptr<Speaker> open_speaker(SoundDeviceOpener open_device) {
    return std::make_unique<DeviceSpeaker>(std::move(open_device));
}

std::optional<std::string> sound_device_name() {
    const MutedErrors muted;
    const std::unique_ptr<SoundDevice> device = open_sound_device();
    return device ? std::optional(device->name()) : std::nullopt;
}

bool can_speak() {
    return !clip_of(Utterance{.text = "Molus", .language = language()}).samples.empty();
}

}  // namespace molus
