#pragma once

namespace assetc {

/// Has the C library keep freed memory for the next image, where it would give it back to the system and
/// fault it in again. Call it first in main().
void keep_freed_memory();

}  // namespace assetc
