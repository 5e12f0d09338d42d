#include "ui/text/card_photos.h"

#include "engine/base/catalogue.h"

namespace molus {

LocalizedText cause_of(SpreadFault fault) {
    switch (fault) {
        case SpreadFault::backs_up:
            return translated("These cards all look the same, so their backs are up. Turn them over.");
        case SpreadFault::overlapping:
            return translated("Some cards overlap. Spread them so that the table shows around each.");
        case SpreadFault::no_card:
            break;
    }
    return translated("There is no card in this picture. Lay them face up and apart, on a table of another colour.");
}

}  // namespace molus
