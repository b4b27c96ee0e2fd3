#include "core/fluid/queues/congestion_control.h"

#include <algorithm>
#include <cmath>

namespace fabricast::fluid::queues {
namespace {

/// e^-x for x ≥ 0, to within 0.005. It is several times quicker than std::exp, and the same on every platform.
double decayed(double x) {
    return 1 / (1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24 + x / 120)))));
}

/// The chance that at least one of some packets is marked, if each is with the chance `share`.
class MarkOdds {
public:
    explicit MarkOdds(double share) : m_share(std::min(share, 1 - 1e-9)), m_hazard(-std::log1p(-m_share)) {}

    [[nodiscard]] double among(double packets) const {
        return packets < 1 ? packets * m_share : 1 - decayed(packets * m_hazard);
    }

private:
    double m_share;
    double m_hazard;
};

} // namespace

Dcqcn::Dcqcn(const DcqcnSettings& settings, double topRate, double count, double packet, double step)
    : m_step(step), m_rate(topRate), m_packet(packet * count), m_settings(settings), m_topRate(topRate) {
    m_settings.additiveStep *= count;
    m_settings.hyperStep *= count;
    m_settings.leastRate = std::min(settings.leastRate * count, topRate);
    m_settings.decreaseInterval = std::max(settings.decreaseInterval, step / 8);
    m_alphaKept = std::pow(1 - settings.gain, m_settings.decreaseInterval / settings.alphaTimer);
    m_cohorts[0] = {1, topRate, topRate, topRate, settings.increaseTimer, settings.fastRecoverySteps + 1.0};
}

double Dcqcn::advanceOverTicks(Parcel ack) {
    if (m_untilTick == never) {
        m_untilTick = m_step * (m_packet - m_heard.marked) / ack.marked + m_settings.decreaseInterval;
        m_heard = {};
    }
    double allowed = 0;
    double left = m_step;
    while (m_untilTick <= left) {
        allowed += m_rate * m_untilTick;
        m_heard += ack * (m_untilTick / m_step);
        left -= m_untilTick;
        tick();
    }
    m_untilTick -= left;
    m_heard += ack * (left / m_step);
    return allowed + m_rate * left;
}

void Dcqcn::tick() {
    m_alpha *= m_alphaKept;
    if (m_heard.marked > negligible)
        admit(cutCohorts());
    m_heard = {};
    m_untilTick = m_settings.decreaseInterval;
    m_youngestSpan += m_untilTick;
    m_rate = 0;
    for (Cohort& cohort : std::span(m_cohorts).first(m_cohortCount)) {
        raise(cohort, m_untilTick);
        m_rate += cohort.chance * cohort.meanRate;
    }
}

/// Moves the part of each cohort that received a mark into one new cohort. A faster sender gets more marks.
Dcqcn::Cohort Dcqcn::cutCohorts() {
    const MarkOdds odds(m_heard.marked / m_heard.bytes);
    const double packets = m_heard.bytes / m_packet;
    m_alpha += (1 - m_alphaKept) * odds.among(packets * m_settings.alphaTimer / m_settings.decreaseInterval);
    const double packetsPerRate = packets / std::max(m_rate, negligible);
    Cohort cut{.untilRise = m_settings.increaseTimer};
    for (Cohort& cohort : std::span(m_cohorts).first(m_cohortCount)) {
        const double chance = cohort.chance * odds.among(packetsPerRate * cohort.meanRate);
        cohort.chance -= chance;
        cut.chance += chance;
        cut.rate += chance * std::max(m_settings.leastRate, cohort.rate * (1 - m_alpha / 2));
        cut.target += chance * (m_settings.clampTarget || cohort.rises > 0 ? cohort.rate : cohort.target);
    }
    if (cut.chance > 0) {
        cut.rate /= cut.chance;
        cut.target /= cut.chance;
    }
    m_cuts += cut.chance;
    return cut;
}

/// The cohorts divide the time from a cut to the first hyper step evenly. Older senders all behave alike.
void Dcqcn::admit(const Cohort& cut) {
    const double width =
        m_settings.increaseTimer * std::min(1.0, (m_settings.fastRecoverySteps + 1.0) / (m_cohorts.size() - 1.0));
    if (m_youngestSpan < width) {
        join(m_cohorts[m_cohortCount - 1], cut);
        return;
    }
    if (m_cohortCount == m_cohorts.size()) {
        join(m_cohorts[1], m_cohorts[0]);
        std::copy(m_cohorts.begin() + 1, m_cohorts.end(), m_cohorts.begin());
        --m_cohortCount;
    }
    m_cohorts[m_cohortCount++] = cut;
    m_youngestSpan = 0;
}

void Dcqcn::join(Cohort& cohort, const Cohort& other) const {
    const double chance = cohort.chance + other.chance;
    const double weight = chance > 1e-100 ? other.chance / chance : 1;
    cohort.chance = chance > 1e-100 ? chance : 0;
    cohort.rate += weight * (other.rate - cohort.rate);
    cohort.target += weight * (other.target - cohort.target);
    // Timers at different stages of recovery cannot be averaged, so that of the likelier cohort is kept.
    const double hyper = m_settings.fastRecoverySteps + 1;
    if (std::min(cohort.rises, hyper) == std::min(other.rises, hyper)) {
        cohort.untilRise += weight * (other.untilRise - cohort.untilRise);
    } else if (weight > 0.5) {
        cohort.untilRise = other.untilRise;
        cohort.rises = other.rises;
    }
}

void Dcqcn::raise(Cohort& cohort, double time) const {
    const DcqcnSettings& settings = m_settings;
    if (cohort.untilRise >= time) {
        cohort.untilRise -= time;
        cohort.meanRate = cohort.rate;
        return;
    }
    constexpr double risesToConverge = 40; // each halves the way to the target
    double bytes = 0;
    double left = time;
    while (cohort.untilRise < left) {
        bytes += cohort.rate * cohort.untilRise;
        left -= cohort.untilRise;
        cohort.untilRise = settings.increaseTimer;
        if (cohort.rises > settings.fastRecoverySteps && left > 2 * risesToConverge * settings.increaseTimer) {
            const double rises = std::floor(left / settings.increaseTimer) - risesToConverge;
            const double target = std::min(m_topRate, cohort.target + rises * settings.hyperStep);
            bytes += (cohort.target + target) / 2 * rises * settings.increaseTimer;
            left = std::fmod(left, settings.increaseTimer) + risesToConverge * settings.increaseTimer;
            cohort.target = target;
        }
        if (cohort.rises >= settings.fastRecoverySteps) {
            const double step = cohort.rises > settings.fastRecoverySteps ? settings.hyperStep : settings.additiveStep;
            cohort.target = std::min(m_topRate, cohort.target + step);
        }
        cohort.rate = (cohort.rate + cohort.target) / 2;
        ++cohort.rises;
    }
    cohort.untilRise -= left;
    cohort.meanRate = (bytes + cohort.rate * left) / time;
}

void Dcqcn::rest(double time) {
    if (m_untilTick == never || time <= 0)
        return;
    if (m_heard.marked > negligible)
        tick();
    m_alpha *= std::pow(1 - m_settings.gain, time / m_settings.alphaTimer);
    m_youngestSpan += time;
    m_rate = 0;
    for (Cohort& cohort : std::span(m_cohorts).first(m_cohortCount)) {
        raise(cohort, time);
        cohort.meanRate = cohort.rate;
        m_rate += cohort.chance * cohort.rate;
    }
}

double SlowStart::advance(Parcel ack, double unacknowledged) {
    const double out = unacknowledged + ack.bytes;
    // A window that is not being used does not grow (RFC 7661).
    if (m_window < 2 * out)
        m_window += ack.bytes * (m_doubling + (1 - m_doubling) * m_packet / m_window);
    // After a cut, marks are ignored until one window of data has been acknowledged.
    const double waited = std::min(1.0, ack.bytes / std::max(out, m_window));
    if (m_lost || ack.marked > 0) {
        const double heard = m_lost ? 1 : 1 - decayed(ack.marked / m_packet);
        const double cut = (1 - m_inRecovery) * heard;
        m_window = std::max(m_packet, m_window * (1 - cut / 2));
        m_doubling *= 1 - heard;
        m_inRecovery += cut;
        m_cuts += cut;
        m_lost = false;
    }
    m_inRecovery = m_inRecovery > 1e-9 ? m_inRecovery * (1 - waited) : 0;
    return std::max(0.0, m_window - unacknowledged);
}

void SlowStart::restart() {
    m_window = firstPackets * m_packet;
    m_doubling = 1;
}

} // namespace fabricast::fluid::queues
