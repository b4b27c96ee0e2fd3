#include "core/analysis/goodput/year.h"
#include "core/base/sum.h"
#include "core/network/mixing.h"

#include <cmath>

namespace fabricast {
namespace {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_seed(seed) {}

    /// From 0 up to but not including 1.
    double uniform() { return static_cast<double>(mixed(m_seed, m_draws++) >> 11U) * 0x1p-53; }
    double exponential() { return -std::log(1 - uniform()); }

private:
    std::uint64_t m_seed;
    std::uint64_t m_draws = 0;
};

/// The servers of one model that are in repair, this job's and those of the jobs that share its spares. Times are in
/// hours.
class RepairShop {
public:
    RepairShop(const SpareClaim& claim, double repair, double start)
        : m_spares(claim.queue.spares), m_repair(repair), m_now(start), m_running(claim.queue.servers) {
        m_running.erase(std::ranges::find(m_running, claim.servers));
    }

    /// Takes a server of this job at `time`, and gives the time at which the job has another.
    double replace(double time, double serverRate, Dice& dice) {
        while (step(time, serverRate, dice)) {
        }
        if (++m_inRepair > m_spares)
            m_waiting.push_back(self);
        while (std::ranges::count(m_waiting, self) > 0)
            step(std::numeric_limits<double>::infinity(), serverRate, dice);
        return m_now;
    }

private:
    static constexpr int self = 0; ///< the others go by their servers

    /// Goes on to the next repair, or fault of another job. False if `until` comes first.
    bool step(double until, double serverRate, Dice& dice) {
        const double mending = m_inRepair / m_repair;
        const double rate = mending + serverRate * sumOf(m_running);
        m_now = rate > 0 ? std::min(until, m_now + dice.exponential() / rate) : until;
        if (m_now >= until)
            return false;
        if (double left = dice.uniform() * rate - mending; left >= 0 && !m_running.empty()) {
            auto job = m_running.begin();
            for (; job + 1 != m_running.end() && left >= *job * serverRate; ++job)
                left -= *job * serverRate;
            if (++m_inRepair > m_spares) {
                m_waiting.push_back(*job);
                m_running.erase(job);
            }
        } else if (m_inRepair-- > m_spares) {
            const auto job = m_waiting.begin() + static_cast<int>(dice.uniform() * std::ssize(m_waiting));
            if (*job != self)
                m_running.push_back(*job);
            m_waiting.erase(job);
        }
        return true;
    }

    int m_spares;
    double m_repair;
    double m_now;
    int m_inRepair = 0;
    std::vector<int> m_running;
    std::vector<int> m_waiting;
};

/// One year, from fault to fault. Times are in hours.
class SimulatedYear {
public:
    SimulatedYear(const Year& year, std::span<const double> rates, Seconds interval, std::uint64_t seed)
        : m_year(year), m_rates(rates), m_interval(Hours(interval).value),
          m_cycle(Hours(interval + year.checkpoint).value), m_dice(seed), m_now(year.burnIn.value),
          m_periodEnd(m_now + year.periods.front().length.value) {
        for (const SpareClaim& claim : year.spares) {
            m_shops.emplace_back(claim, year.serverRepair.value, m_now);
            m_servers += claim.servers;
        }
    }

    double trained = 0;
    int interruptions = 0;

    void run() {
        for (double restart = 0; m_now < wholeYear.value; restart = Hours(m_year.restart).value) {
            const double start = m_now;
            const bool failed = runUntilFault();
            const double worked = std::max(0.0, m_now - start - restart);
            const double saved = std::floor(worked / m_cycle);
            // Work since the last checkpoint is lost by a fault, and not by the end of the year.
            trained += saved * m_interval + (failed ? 0 : std::min(m_interval, worked - saved * m_cycle));
            if (failed)
                recover();
        }
    }

private:
    /// False if the year ends first.
    bool runUntilFault() {
        double hazard = m_dice.exponential();
        for (;; m_periodEnd += m_year.periods[++m_period].length.value) {
            const double ahead = m_rates[m_period] * std::max(0.0, m_periodEnd - m_now);
            if (hazard < ahead) {
                m_now += hazard / m_rates[m_period];
                return true;
            }
            if (m_period + 1 == m_rates.size())
                break;
            hazard -= ahead;
            m_now = std::max(m_now, m_periodEnd);
        }
        m_now = wholeYear.value;
        return false;
    }

    const Stop& drawStop() {
        const std::vector<Stop>& stops = m_year.periods[m_period].stops;
        double left = m_dice.uniform() * m_rates[m_period];
        for (const Stop& stop : stops) {
            left -= stop.perHour;
            if (left < 0)
                return stop;
        }
        return stops.back();
    }

    void recover() {
        ++interruptions;
        const Stop& stop = drawStop();
        if (stop.takesServer && m_year.serverRepair.value > 0) {
            std::size_t pool = 0;
            for (double left = m_dice.uniform() * m_servers; left >= m_year.spares[pool].servers; ++pool)
                left -= m_year.spares[pool].servers;
            m_now = m_shops[pool].replace(m_now, m_year.periods[m_period].serverRate, m_dice);
        }
        m_now += stop.wait.value;
    }

    const Year& m_year;
    std::span<const double> m_rates; ///< by period
    double m_interval;
    double m_cycle;
    Dice m_dice;
    double m_now;
    std::size_t m_period = 0;
    double m_periodEnd;
    std::vector<RepairShop> m_shops; ///< as the year's spares
    double m_servers = 0;
};

} // namespace

SimulatedYears simulateYears(const Year& year, Seconds interval, int years) {
    std::vector<double> rates;
    double pace = 0; // faults that the job survives are many and small, so they count at their mean
    for (const Period& period : year.periods) {
        rates.push_back(period.stopsPerHour());
        pace += period.pace() * (period.length / (wholeYear - year.burnIn));
    }
    SimulatedYears result;
    for (int number = 0; number < years; ++number) {
        SimulatedYear one(year, rates, interval, mixed(2, number));
        one.run();
        result.shares.append(one.trained * pace / wholeYear.value);
        result.mean += result.shares.last() / years;
        result.interruptions += static_cast<double>(one.interruptions) / years;
    }
    std::ranges::sort(result.shares);
    result.unlucky = result.shares[years / 20];
    return result;
}

} // namespace fabricast
