#include "core/base/work.h"

#include "core/base/memo.h"

#include <QScopeGuard>

#include <atomic>

// oneTBB has a function named emit, which Qt defines away.
#pragma push_macro("emit")
#undef emit
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#pragma pop_macro("emit")

#ifdef FABRICAST_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace fabricast {
namespace {

/// The thread sanitizer cannot see oneTBB hand a task from one thread to another, so it is told.
void handOver([[maybe_unused]] void* loop) {
#ifdef FABRICAST_THREAD_SANITIZER
    __tsan_release(loop);
    __tsan_acquire(loop);
#endif
}

} // namespace

std::shared_ptr<Memo> emptyMemo() {
    return std::make_shared<Memo>();
}

void inParallel(std::size_t count, const Work& work, const std::function<void(std::size_t)>& each) {
    // Tasks take their numbers in turn, so that a caller can have its longest ones start first.
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto enter = [&] {
        handOver(&next);
        return qScopeGuard([&] { handOver(&next); });
    };
    const auto caller = enter();
    const auto task = [&](std::size_t) {
        const auto worker = enter();
        work.checkStop();
        each(next++);
        work.report(static_cast<double>(++done) / static_cast<double>(count));
    };
    // Bound to an outer loop that fails, this one would return as if it had finished, and its answer be remembered.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    // While it waits, this thread must not start on an outer loop's task, which may want what it has half made.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner(), context); });
}

} // namespace fabricast
