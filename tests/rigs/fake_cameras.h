#pragma once

#include <opencv2/core/mat.hpp>

#include "tests/support/process.h"

namespace molus {

struct FakeCamera {
    std::string card = "Table Cam";
    std::string bus = "usb-1";
    /// "working", "busy", "forbidden", "slow" (to start), "dead" (refuses to start), "stalled" (no frames), "frozen"
    /// (one frame) or "torn" (cut frames). Nodes that are no cameras: "metadata", "sensor" (raw) and "output".
    std::string state = "working";
    cv::Mat picture;      ///< A test card, if empty. Each frame adds its own noise.
    bool raw = false;     ///< It has only YUYV.
    bool banded = false;  ///< A lamp's bands roll through its pictures.
};

/// The cameras that tests/fake_v4l2 shows to this process, and to those that it starts with that library preloaded.
class FakeCameras {
public:
    FakeCameras();

    /// Or changes the one that is there.
    void plug_in(int index, const FakeCamera& camera = {});
    void unplug(int index);

private:
    Scratch folder_;
    int films_ = 0;
};

}  // namespace molus
