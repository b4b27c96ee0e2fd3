#pragma once

#include <QString>

#include <exception>

namespace fabricast {

/// Why work failed, as a sentence for the user.
QString failureText(const std::exception& error);

} // namespace fabricast
