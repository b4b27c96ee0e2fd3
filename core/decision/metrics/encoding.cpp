#include "core/decision/metrics/encoding.h"

namespace fabricast::figures {

Output figuresOf(Section section, const Subject& subject) {
    Output figures = Output::object();
    for (const MetricInfo& info : figuresFor(section).rows) {
        auto value = info.read(subject);
        if (value && info.unit == Unit::Money)
            value = subject.result.denomination.of(Money(*value));
        figures[info.key] = value && info.unit == Unit::Count ? Output(std::llround(*value)) : encoded(value);
    }
    return figures;
}

QByteArray dumped(const Output& out) {
    return QByteArray::fromStdString(out.dump(2) + '\n');
}

} // namespace fabricast::figures
