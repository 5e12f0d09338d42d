#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The announcement of a move, a correction or a foul.
[[nodiscard]] std::string describe(const Moment& moment, const PublicView& view);

/// The moves so far, the latest first. Pressing one shows its pictures.
void show_moves(Scene& scene, const PublicView& view, Box box, int& page);

/// Handles the key V, which shows the pictures of the last move.
void offer_last_moment(Scene& scene);

/// The pictures from before and after one moment, decoded once.
class EvidencePictures {
public:
    void load(const Evidence& evidence);
    void show(Controls& controls, Box before, Box after, int quarter_turns);

private:
    std::array<cv::Mat, 2> pictures_;
    std::array<Texture, 2> textures_;
};

}  // namespace molus
