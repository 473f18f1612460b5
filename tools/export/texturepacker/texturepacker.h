// TexturePacker's two JSON forms, whose parts Phaser's and PixiJS's own share.
#pragma once

#include "export/formats.h"
#include "inspect/describe/value.h"

namespace assetc {

ExportFiles write_texturepacker_hash(const Export& all, const ExportAtlas& atlas);
ExportFiles write_texturepacker_array(const Export& all, const ExportAtlas& atlas);

tree::Record frame_record(const Export& all, const ExportFrame& frame);
tree::Value frames_in_order(const Export& all, const ExportPage& page);
tree::Record page_record(const ExportPage& page, const tree::Value& scale);

/// The descriptor of one page, which may name `related` ones.
tree::Record sheet_record(const Export& all, const ExportPage& page, tree::Value frames,
                          tree::List related = {});

}  // namespace assetc
