#include "ui/plots/measured_chart.h"

#include "core/base/text.h"
#include "core/present/measure/diagnosis_text.h"

namespace fabricast {

Chart measuredChart(const NcclRun& run) {
    Series measured{say("Measured"), {Ink::Kind::Neutral}, Series::Shape::Dots};
    for (const MeasuredPoint& point : run.points)
        measured.points.append({point.size.value, point.busBandwidth.value});
    return {run.title(),
            {say("Message size"), Unit::Bytes, Axis::Spacing::Logarithmic},
            {say("Bus bandwidth"), Unit::GBps},
            {measured}};
}

Chart measuredChart(const NcclRun& run, const Diagnosis& diagnosis, int option, Calibration applied) {
    const auto line = [&](const QString& name, Ink ink, auto timeAt) {
        Series series{name, ink};
        for (qsizetype index = 0; index < diagnosis.points.size(); ++index) {
            const Bytes size = diagnosis.points[index].measured.size;
            if (series.points.isEmpty() || series.points.last().x() < size.value)
                series.points.append({size.value, diagnosis.busBandwidth(size, timeAt(index)).value});
        }
        return series;
    };
    Chart chart = measuredChart(run);
    chart.series.append(line(say("Predicted"), {Ink::Kind::Option, option},
                             [&](qsizetype index) { return diagnosis.points[index].predicted; }));
    if (diagnosis.likely > 0 && !diagnosis.fits.first().times.isEmpty())
        chart.series.append(line(faultLabel(diagnosis.fits.first().fault), {Ink::Kind::Warning},
                                 [&](qsizetype index) { return diagnosis.fits.first().times[index]; }));
    if (applied != Calibration())
        chart.series.append(line(say("Calibrated"), {Ink::Kind::Neutral},
                                 [&](qsizetype index) { return diagnosis.points[index].calibrated(applied); }));
    return chart;
}

} // namespace fabricast
