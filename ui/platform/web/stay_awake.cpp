#include "ui/platform/stay_awake.h"

#include "vision/sources/web/page.h"

namespace molus {

struct StayAwake::Requests {};

StayAwake::StayAwake() {
    ask_page("awake.want", {{"change", 1}});
}

StayAwake::~StayAwake() {
    ask_page("awake.want", {{"change", -1}});
}

}  // namespace molus
