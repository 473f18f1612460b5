// TexturePacker's two JSON forms, whose parts Phaser's and PixiJS's own share.
#pragma once

#include "export/formats.h"
#include "inspect/describe/value.h"

namespace assetc {

ExportFiles write_texturepacker_hash(const Export& all, const ExportAtlas& atlas);
ExportFiles write_texturepacker_array(const Export& all, const ExportAtlas& atlas);

using FrameLister = tree::Value (*)(const Export&, const ExportPage&);

tree::Value frames_by_name(const Export& all, const ExportPage& page);
tree::Value frames_in_order(const Export& all, const ExportPage& page);
tree::Record page_record(const ExportPage& page, const tree::Value& scale);

/// A descriptor for each page. If they are `linked`, the first names the others.
ExportFiles write_sheets(const Export& all, const ExportAtlas& atlas, FrameLister frames, bool linked);

}  // namespace assetc
