#pragma once

#include <optional>

#include "cook/mask.h"
#include "model/content.h"
#include "model/image.h"

namespace assetc {

/// One drawing of a sprite.
struct Drawing {
    ImageView pixels;
    int density = 1;  ///< Its pixels to a world pixel: 2 for a source named `@2x`.
};

/// The pictures that a sprite is made from.
struct SpriteArt {
    Drawing frame;      ///< It sets the size, the mask and the box, and is the unit of the SpriteDef.
    ImageView mask;     ///< Optional; of the frame's size.
    Drawing sharper;    ///< Optional; used where the scale calls for it.
    Drawing companion;  ///< Optional.
};

/// A cooked sprite and the bulk that it stands for.
struct Cooked {
    CookedSprite sprite;  ///< All but the hash of its mask, which is that of the stored form.
    ImageView pixels;     ///< Valid until this thread cooks again.
    MaskBits mask;
};

/// Trims, scales, masks and hashes a sprite. Reports at `place` what the options ask and the sprite cannot
/// give.
std::optional<Cooked> cook_sprite(SpriteDef def, const SpriteArt& art, const CookOptions& options,
                                  const Place& place, Diagnostics& diagnostics);

/// Whether a box is the right way round, and inside a frame of that size.
bool fits_frame(Box box, Size frame);

}  // namespace assetc
