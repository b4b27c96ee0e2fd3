#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <stop_token>

namespace fabricast {

/// Thrown out of work whose result is no longer wanted.
struct Cancelled : std::exception {};

class Memo;
std::shared_ptr<Memo> emptyMemo();

/// What long work is given: a way to learn that it should stop, a way to say how far it is, and the answers that its
/// owner has had before. Pass the same memo to pieces of work that may meet the same questions.
struct Work {
    std::stop_token stop;
    std::function<void(double share)> progress; ///< may be empty; is called from any thread
    std::shared_ptr<Memo> memo = emptyMemo();

    void checkStop() const {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(double share) const {
        if (progress)
            progress(share);
    }

    /// For a part of the work that reports no progress.
    [[nodiscard]] Work quiet() const { return {stop, {}, memo}; }
    /// For a part of the work that takes its progress from one share to another.
    [[nodiscard]] Work between(double from, double to) const {
        return {stop, [whole = *this, from, to](double share) { whole.report(from + (to - from) * share); }, memo};
    }
};

/// Calls `each(0)` to `each(count - 1)` on all cores, reporting progress, and rethrows the first exception. Calls may
/// nest, and then share the cores.
void inParallel(std::size_t count, const Work& work, const std::function<void(std::size_t)>& each);

} // namespace fabricast
