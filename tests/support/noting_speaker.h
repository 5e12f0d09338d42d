#pragma once

#include <mutex>
#include <vector>

#include "ui/sound/speaker.h"

namespace molus {

/// A speaker that never gets round to speaking, so that a test can see what is waiting and what was cut off.
class NotingSpeaker final : public Speaker {
public:
    void play(Chime chime) override {
        const std::scoped_lock lock(mutex_);
        chimes_.push_back(chime);
    }
    void say(Utterance utterance) override {
        const std::scoped_lock lock(mutex_);
        all_.push_back(utterance.text);
        waiting_.push_back(std::move(utterance));
    }
    void cut_off(Topic topic) override {
        const std::scoped_lock lock(mutex_);
        std::erase_if(waiting_, [topic](const Utterance& utterance) { return utterance.topic == topic; });
    }
    void caption(const std::string& text) override {
        const std::scoped_lock lock(mutex_);
        captions_.push_back(text);
    }
    [[nodiscard]] std::vector<std::string> voices(Language /*language*/) const override { return {"High", "Low"}; }

    [[nodiscard]] std::vector<std::string> captions() const {
        const std::scoped_lock lock(mutex_);
        return captions_;
    }
    [[nodiscard]] std::string voice() const {
        const std::scoped_lock lock(mutex_);
        return waiting_.empty() ? "" : waiting_.back().voice;
    }
    [[nodiscard]] std::vector<Chime> chimes() const {
        const std::scoped_lock lock(mutex_);
        return chimes_;
    }
    [[nodiscard]] std::vector<std::string> all() const {
        const std::scoped_lock lock(mutex_);
        return all_;
    }
    /// What has not been cut off, as one text.
    [[nodiscard]] std::string waiting() const {
        const std::scoped_lock lock(mutex_);
        std::string text;
        for (const Utterance& utterance : waiting_) {
            text += (text.empty() ? "" : " ") + utterance.text;
        }
        return text;
    }

private:
    mutable std::mutex mutex_;
    std::vector<Chime> chimes_;
    std::vector<std::string> all_;
    std::vector<std::string> captions_;
    std::vector<Utterance> waiting_;
};

}  // namespace molus
