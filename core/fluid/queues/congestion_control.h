#pragma once

#include "core/fluid/queues/plan.h"

#include <array>

namespace fabricast::fluid::queues {

/// A DCQCN sender (Zhu et al., SIGCOMM 2015), as the mean over all the ways in which random marks could fall.
///
/// What a sender does next depends on how long ago it was last cut. So its state is a few cohorts by that age, each
/// with a probability, and each decrease interval moves the part of every cohort that saw a mark into the youngest.
class Dcqcn {
public:
    /// It stands for `count` senders, whose rates add up to at most `topRate`.
    Dcqcn(const DcqcnSettings& settings, double topRate, double count, double packet, double step);

    /// The bytes that it may send in the next step, during which `ack` is acknowledged.
    double advance(Parcel ack) {
        if (m_untilTick <= m_step || (m_untilTick == never && m_heard.marked + ack.marked >= m_packet))
            return advanceOverTicks(ack);
        m_untilTick -= m_step;
        m_heard += ack;
        return m_rate * m_step;
    }

    /// Lets time pass in which no mark is heard.
    void rest(double time);

    [[nodiscard]] double rate() const { return m_rate; }
    [[nodiscard]] bool hasRecovered() const { return m_rate >= m_topRate * (1 - 1e-9); }
    [[nodiscard]] double cuts() const { return m_cuts; }
    /// The time constant with which alpha decays.
    [[nodiscard]] double memory() const { return m_settings.alphaTimer / m_settings.gain; }

private:
    struct Cohort {
        double chance = 0;
        double rate = 0;
        double target = 0;
        double meanRate = 0; ///< over the present interval
        double untilRise = 0;
        double rises = 0; ///< since its last cut
    };

    double advanceOverTicks(Parcel ack);
    void tick();
    [[nodiscard]] Cohort cutCohorts();
    void admit(const Cohort& cut);
    void join(Cohort& cohort, const Cohort& other) const;
    void raise(Cohort& cohort, double time) const;

    double m_untilTick = never; ///< the timers start with the first mark
    double m_step;
    double m_rate;
    double m_packet;
    Parcel m_heard; ///< in the present interval
    DcqcnSettings m_settings;
    double m_topRate;
    double m_alpha = 1;
    double m_alphaKept; ///< over one interval
    double m_cuts = 0;
    double m_youngestSpan = never; ///< since the youngest cohort was opened
    std::size_t m_cohortCount = 1;
    std::array<Cohort, 8> m_cohorts; ///< oldest first
};

/// A window as TCP keeps it (RFC 5681, with RFC 3168's answer to marks), again as the mean over random marks.
class SlowStart {
public:
    /// `packet` is one packet of each sender that it stands for.
    explicit SlowStart(double packet) : m_packet(packet), m_window(firstPackets * packet) {}

    /// The bytes that it may send now, after `ack` has been acknowledged and with `unacknowledged` still out.
    double advance(Parcel ack, double unacknowledged);
    void noteLoss() { m_lost = true; }
    void restart();

    [[nodiscard]] double window() const { return m_window; }
    [[nodiscard]] double cuts() const { return m_cuts; }

private:
    static constexpr double firstPackets = 10; // RFC 6928

    double m_packet;
    double m_window;
    double m_doubling = 1;   ///< the chance that it is still in slow start
    double m_inRecovery = 0; ///< the chance that it was cut within the last round trip, and so ignores marks
    double m_cuts = 0;
    bool m_lost = false;
};

} // namespace fabricast::fluid::queues
