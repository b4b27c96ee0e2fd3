#include "core/analysis/cost/gpu_hour.h"

namespace fabricast {

Money electricityFor(Watts rated, const Economics& terms) {
    return terms.electricity.value_or(Economics::usualElectricity) *
           (rated.value / 1000 * terms.drawShare * terms.pue * hoursInYear);
}

Money costToOwn(const ServerModel& server, const Economics& terms) {
    const Money price = server.price.value > 0 ? server.price : Economics::usualGpuPrice * server.gpus;
    return price + (price * terms.supportShare + electricityFor(server.watts, terms)) * terms.termMonths / 12;
}

Money gpuHourOf(const ServerModel& server, const Economics& terms) {
    if (terms.gpuHour || server.price.value == 0 || server.gpus == 0)
        return terms.gpuHour.value_or(Economics::usualGpuHour);
    // An assumption: rents go with prices.
    const Money rent = Economics::usualGpuHour * (server.price / server.gpus / Economics::usualGpuPrice);
    const double hours = server.gpus * hoursInYear * terms.busyShare * terms.termMonths / 12;
    return hours > 0 ? std::min(rent, costToOwn(server, terms) / hours) : rent;
}

} // namespace fabricast
