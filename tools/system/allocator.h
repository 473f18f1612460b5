#pragma once

namespace assetc {

/// Has the C library keep freed memory for the next image, where it would give it back to the system and
/// fault it in again. Call it first in main().
void keep_freed_memory();

/// After that, asks once for the next part of the calling thread's heap to be in large pages. Faults on small
/// ones take a tenth of a cold build.
void advise_large_pages();

}  // namespace assetc
