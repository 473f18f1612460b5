// The atlases of other packers. Each frame becomes the sprite `file#name`, upright and untrimmed.
#pragma once

#include "import/context/import_context.h"

namespace assetc {

/// TexturePacker's JSON (hash, array, Phaser's multi-page form, PixiJS) and Aseprite's.
bool is_json_atlas(SourceFile file);
void import_json_atlas(ImportContext& context, SourceFile file);

/// Adobe Animate's `spritemap1.json`.
bool is_spritemap(SourceFile file);
void import_spritemap(ImportContext& context, SourceFile file);

/// Cocos2d's property lists, in formats 0 to 3.
bool is_plist_atlas(SourceFile file);
void import_plist_atlas(ImportContext& context, SourceFile file);

/// Starling's and Sparrow's XML.
bool is_starling_atlas(SourceFile file);
void import_starling_atlas(ImportContext& context, SourceFile file);

/// libGDX's `.atlas`, old and new. Its first name, `.pack`, is also that of other programs' files.
bool is_libgdx_atlas(SourceFile file);
void import_libgdx_atlas(ImportContext& context, SourceFile file);

/// The pixels of a region of such an atlas, if it has one of that name.
std::optional<Image> read_libgdx_region(ImportContext& context, SourceFile file, std::string_view name);

}  // namespace assetc
