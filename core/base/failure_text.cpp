#include "core/base/failure_text.h"

#include "core/base/text.h"

namespace fabricast {

QString failureText(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
        return say("there is not enough memory. Close other programs, or use a machine with more.");
    return QString::fromUtf8(error.what());
}

} // namespace fabricast
