#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The choice of camera, and how its picture is flipped and turned.
class CameraPanel {
public:
    void show(Scene& scene, Box room);

private:
    void offer_stream(Scene& scene, Box address);
    void list_sources(Scene& scene, Box room);

    std::string address_;
    int page_ = 0;
    bool refreshed_ = false;
};

[[nodiscard]] Layer camera_dialog();

}  // namespace molus
