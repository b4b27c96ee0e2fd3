#pragma once

#include <functional>
#include <stdexcept>
#include <stop_token>

namespace fabricast {

/// Thrown out of work whose result is no longer wanted.
struct Cancelled : std::exception {};

/// What long work is given: a way to learn that it should stop, and a way to say how far it is.
struct Work {
    std::stop_token stop;
    std::function<void(double share)> progress; ///< may be empty; is called from any thread

    void checkStop() const {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(double share) const {
        if (progress)
            progress(share);
    }

    /// The same stop, with no progress: for a part of the work.
    [[nodiscard]] Work quiet() const { return {stop, {}}; }
};

/// Calls `each(0)` to `each(count - 1)` on all cores, reporting progress, and rethrows the first exception. Inside
/// another such call it runs on the calling thread alone.
void inParallel(std::size_t count, const Work& work, const std::function<void(std::size_t)>& each);

/// Has the allocator keep what one analysis frees for the next, which then need not fault it in again page by page.
void keepFreedMemory();

} // namespace fabricast
