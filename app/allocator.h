#pragma once

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace fabricast {

/// Has the allocator keep what one analysis frees for the next, which then need not fault it in again page by page.
inline void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20); // the most that it allows
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

} // namespace fabricast
