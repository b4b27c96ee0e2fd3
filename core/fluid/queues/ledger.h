#pragma once

#include "core/fluid/queues/plan.h"

#include <algorithm>

namespace fabricast::fluid::queues {

/// What has become of one flow's bytes, and which must be sent again.
///
/// A flow keeps its order along its path, so three lengths describe what is under way. From the receiver backwards they
/// are: stale bytes, sent before the sender last went back; sound bytes, which will arrive in order; and those behind a
/// gap that a loss has left.
class Ledger {
public:
    /// Running sums. These three and what is under way add up to what was sent.
    struct Totals {
        double delivered = 0;
        double dropped = 0;
        double discarded = 0;
    };

    Ledger(double size, double packet, Recovery recovery)
        : m_size(size), m_packet(packet), m_untilLoss(packet / 2), m_keepsAll(recovery == Recovery::Selective) {}

    [[nodiscard]] const Totals& totals() const { return m_totals; }
    [[nodiscard]] double underWay() const { return m_stale + m_sound + m_behindGap; }
    [[nodiscard]] double sent() const {
        return m_totals.delivered + m_totals.dropped + m_totals.discarded + underWay();
    }
    [[nodiscard]] double resent() const { return std::max(0.0, sent() - std::max(m_furthest, position())); }
    [[nodiscard]] double unsent() const { return m_size - position(); }
    /// Sent, and neither delivered nor known by the sender to be lost.
    [[nodiscard]] double outstanding() const { return m_sound + m_pastGap; }
    [[nodiscard]] bool isComplete() const { return m_totals.delivered >= m_size * (1 - 1e-12) - m_packet * 1e-4; }
    [[nodiscard]] bool hasGap() const { return m_hasGap; }
    /// Nothing that is under way can be delivered in order.
    [[nodiscard]] bool waitsAtGap() const { return m_hasGap && m_sound < negligible; }
    /// How many more bytes may be dropped before they make a lost packet.
    [[nodiscard]] double untilLoss() const { return m_untilLoss; }

    void send(double bytes) {
        if (m_hasGap) {
            m_behindGap += bytes;
            m_pastGap += bytes;
        } else {
            m_sound += bytes;
        }
    }

    /// True if some of the bytes show the receiver that there is a gap.
    bool arrive(double bytes) {
        if (m_stale > 0)
            m_totals.discarded += take(m_stale, bytes);
        if (!m_hasGap && m_run + bytes > m_runLimit)
            openGap(std::max(0.0, m_runLimit - m_run));
        if (!m_hasGap) {
            m_run += bytes;
            m_sound -= bytes;
            m_totals.delivered += bytes;
            return false;
        }
        m_totals.delivered += take(m_sound, bytes);
        m_behindGap -= bytes;
        (m_keepsAll ? m_totals.delivered : m_totals.discarded) += bytes;
        m_pastGap -= m_keepsAll ? bytes : 0;
        return bytes > negligible;
    }

    /// `ahead` of the flow's bytes are nearer to the receiver. A fluid drops fractions of a packet where a network
    /// would drop a whole one now and then, so fractions are simply sent again until they add up to a packet.
    ///
    /// A port with too little headroom overflows in every pause. Resent fluid would hit that cycle at the same phase
    /// each time, often the worst, so no gap opens until `cleanRun` bytes have arrived since the last.
    void drop(double bytes, double ahead, double cleanRun = 0) {
        m_totals.dropped += bytes;
        m_furthest = std::max(m_furthest, position());
        const double stale = std::clamp(m_stale - ahead, 0.0, bytes);
        const double soundAhead = std::clamp(ahead - m_stale, 0.0, std::max(m_sound, 0.0));
        const double sound = m_hasGap ? std::clamp(m_sound - soundAhead, 0.0, bytes - stale) : bytes - stale;
        m_stale -= stale;
        m_sound -= sound;
        m_behindGap -= bytes - stale - sound;
        m_untilLoss -= sound;
        if (m_untilLoss > 0) {
            m_pastGap += m_hasGap ? sound : 0;
            return;
        }
        m_untilLoss = m_packet - std::min(-m_untilLoss, m_packet / 2);
        if (!m_hasGap && !m_keepsAll && m_run + soundAhead < cleanRun) {
            m_runLimit = std::min(m_runLimit, cleanRun);
            return;
        }
        m_pastGap += sound;
        openGap(soundAhead);
    }

    /// The sender learns of the gap, and sends again either all from there or only what is missing.
    void goBack() {
        m_furthest = std::max(m_furthest, position());
        (m_keepsAll ? m_sound : m_stale) += m_behindGap;
        m_behindGap = m_pastGap = m_run = 0;
        m_runLimit = unlimited;
        m_hasGap = false;
    }

    /// Adds a time that was fast-forwarded, in which the sender went back either regularly or not at all.
    void skip(const Totals& more, bool wentBack) {
        m_furthest = std::max(m_furthest, position()) + more.delivered;
        m_totals.delivered += more.delivered;
        m_totals.dropped += more.dropped;
        m_totals.discarded += more.discarded;
        m_run += wentBack ? 0 : more.delivered;
        if (!wentBack && m_hasGap)
            m_pastGap += more.dropped + more.discarded;
        else if (!wentBack)
            m_untilLoss -= more.dropped;
    }

private:
    [[nodiscard]] double position() const { return m_totals.delivered + m_sound + m_pastGap; }

    void openGap(double soundAhead) {
        m_hasGap = true;
        m_pastGap += m_sound - soundAhead;
        m_behindGap += m_sound - soundAhead;
        m_sound = soundAhead;
    }

    static double take(double& from, double& bytes) {
        const double taken = std::clamp(from, 0.0, bytes);
        from -= taken;
        bytes -= taken;
        return taken;
    }

    Totals m_totals;
    double m_size;
    double m_stale = 0;
    double m_sound = 0;
    double m_behindGap = 0;
    double m_pastGap = 0;          ///< sent from the gap on and not delivered, whether lost or under way
    double m_furthest = 0;         ///< the position that the sender had reached when it was last set back
    double m_run = 0;              ///< delivered since the sender last went back
    double m_runLimit = unlimited; ///< where a gap that is due will open
    double m_packet;
    double m_untilLoss;
    bool m_keepsAll;
    bool m_hasGap = false;
};

} // namespace fabricast::fluid::queues
