#include "core/base/error.h"
#include "tests/fuzz/readers.h"

#include <QCoreApplication>

#include <cstdio>

namespace {

const fabricast::fuzz::Reader* chosen = nullptr;

} // namespace

/// libFuzzer leaves flags with two dashes to the program.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    for (const auto& reader : fabricast::fuzz::readers())
        if (QCoreApplication::arguments().contains(QString("--reader=") + reader.name))
            chosen = &reader;
    if (chosen == nullptr) {
        std::fputs("Give --reader=NAME, with the name of a folder in tests/fuzz/seeds.\n", stderr);
        std::exit(2);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        chosen->read(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const fabricast::InputError&) {
        // A refusal is a right answer.
    }
    return 0;
}
