#pragma once

#include <string>

#include "driver.h"

namespace molus {

inline const cv::Size upright_phone{360, 560};
inline const cv::Size phone_on_its_side{640, 290};

/// Expects that no text is cramped or out of view. It then gives the window the size of a phone, upright and on its
/// side, and also expects that the news and the main button are in view, and that each control suits a finger.
/// If MOLUS_TOUR_PICTURES names a folder, it keeps a picture at each size.
void inspect(Driver& window, const std::string& stop);

}  // namespace molus
