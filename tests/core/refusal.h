#pragma once

#include "core/base/error.h"

#include <QTest>

namespace fabricast::test {

/// The message of the InputError that `attempt` throws.
template <class Attempt>
QString refusalOf(Attempt attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.message();
    }
    return "(accepted)";
}

} // namespace fabricast::test

/// Fails unless `expression` throws an InputError whose message contains `words`.
#define VERIFY_REFUSED(expression, words)                                                                              \
    do {                                                                                                               \
        const QString refusal = ::fabricast::test::refusalOf([&] { static_cast<void>(expression); });                  \
        QVERIFY2(refusal.contains(words), qPrintable(refusal));                                                        \
    } while (false)
