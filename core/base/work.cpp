#include "core/base/work.h"

#include <atomic>
#include <mutex>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#include <system_error>
#endif

namespace fabricast {

void inParallel(std::size_t count, const Work& work, const std::function<void(std::size_t)>& each) {
    static thread_local bool nested = false;
    static const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    const std::size_t threads = nested ? 1 : std::min(count, cores);

    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto drain = [&] {
        const bool outer = std::exchange(nested, nested || threads > 1);
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work.checkStop();
                each(index);
                work.report(static_cast<double>(++done) / static_cast<double>(count));
            }
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            next = count;
        }
        nested = outer;
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t thread = 1; thread < threads; ++thread) {
            try {
                helpers.emplace_back(drain);
            } catch (const std::system_error&) {
                break; // no memory for its stack: the others do its share
            }
        }
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20); // the most that it allows
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

} // namespace fabricast
