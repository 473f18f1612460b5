#include "assetplay/speaker.h"
#include "assetplay/tell.h"

namespace assetplay {

void Speaker::toggle(const assetrt::Pack& /*pack*/, assetrt::SoundId /*sound*/) {
    tell("this assetplay was built without sound");
}

void Speaker::follow(const assetrt::Scene& /*scene*/) {}

}  // namespace assetplay
