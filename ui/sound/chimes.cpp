#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/sound/clip.h"

namespace molus {
namespace {

struct Note {
    double hertz = 0;
    double start = 0;  ///< Seconds, as is the length.
    double length = 0;
};

/// They differ in rhythm and direction as well as in pitch, so that a small loudspeaker keeps them apart.
std::vector<Note> tune_of(Chime chime) {
    switch (chime) {
        case Chime::move:
            return {{784, 0, 0.14}};
        case Chime::foul:
            return {{330, 0, 0.22}, {247, 0.2, 0.4}};
        case Chime::symbol:
            return {{1319, 0, 0.25}, {1568, 0.08, 0.25}, {1319, 0.16, 0.25}, {2093, 0.24, 0.5}};
        case Chime::win:
            return {{523, 0, 0.3},    {659, 0.15, 0.3}, {784, 0.3, 0.3},
                    {1047, 0.5, 0.9}, {784, 0.5, 0.9},  {659, 0.5, 0.9}};
        case Chime::cheer:
            return {{659, 0, 0.16}, {880, 0.1, 0.16}, {1175, 0.2, 0.35}};
    }
    return {};
}

/// A struck bar: a fast attack, a slow decay, and two overtones.
double sound_of(const Note& note, double time) {
    const double age = time - note.start;
    if (age < 0 || age > note.length) {
        return 0;
    }
    const double phase = 2 * std::numbers::pi * note.hertz * age;
    const double envelope = std::min(age / 0.005, 1.0) * std::pow(1 - age / note.length, 2);
    return envelope * (std::sin(phase) + 0.35 * std::sin(2 * phase) + 0.15 * std::sin(3 * phase));
}

}  // namespace

Clip clip_of(Chime chime) {
    constexpr double amplitude = 7000;  // Three at once stay inside 16 bits.
    const std::vector<Note> tune = tune_of(chime);
    Clip clip;
    clip.samples.resize(static_cast<std::size_t>((tune.back().start + tune.back().length) * clip.rate));
    for (std::size_t i = 0; i < clip.samples.size(); ++i) {
        double sum = 0;
        for (const Note& note : tune) {
            sum += sound_of(note, static_cast<double>(i) / clip.rate);
        }
        clip.samples[i] = static_cast<std::int16_t>(amplitude * sum);
    }
    return clip;
}

}  // namespace molus
