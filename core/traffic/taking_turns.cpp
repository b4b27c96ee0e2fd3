#include "core/traffic/taking_turns.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace fabricast {
namespace {

/// So many rivals are tried in every combination. Any further ones count by their mean.
constexpr std::size_t mostRivalsTried = 6;
constexpr std::size_t mostStates = std::size_t{1} << mostRivalsTried;

/// A number for each combination of the rivals that send. Rival n is bit n of the index.
using ByState = std::array<double, mostStates>;

class Turns {
public:
    Turns(const fluid::Sharing& sharing, std::span<const Rhythm> rhythms, const std::vector<double>& fair)
        : m_sharing(sharing), m_rhythms(rhythms), m_fair(fair), m_users(sharing.capacities().size()),
          m_left(sharing.capacities().begin(), sharing.capacities().end()), m_uses(fair.size()), m_flows(fair.size()) {
        for (fluid::FlowIndex flow = 0; flow < fair.size(); ++flow) {
            m_flows[flow].pace = rhythms[flow].reserved ? 1 / fair[flow] : 1 / sharing.caps()[flow];
            for (const fluid::Use& use : sharing.usesOf(flow)) {
                if (rhythms[flow].reserved)
                    m_left[use.link] -= use.weight * fair[flow];
                else
                    m_users[use.link].push_back({flow, use.weight});
            }
        }
        keepDecidingLinks();
        for (fluid::FlowIndex flow = 0; flow < fair.size(); ++flow)
            for (const fluid::Use& use : m_uses[flow])
                m_flows[flow].pace =
                    std::min(1 / fair[flow], std::max(m_flows[flow].pace, use.weight / m_left[use.link]));
    }

    /// Gives the greatest change of a pace, as a share of it.
    double refine() {
        std::vector<Flow> next = m_flows;
        double change = 0;
        for (fluid::FlowIndex flow = 0; flow < next.size(); ++flow) {
            if (!m_uses[flow].empty())
                next[flow] = refined(flow);
            change = std::max(change, std::abs(next[flow].pace / m_flows[flow].pace - 1));
        }
        m_flows = std::move(next);
        return change;
    }

    [[nodiscard]] std::vector<double> rates() const {
        std::vector<double> all;
        for (const Flow& flow : m_flows)
            all.push_back(1 / flow.pace);
        return all;
    }

private:
    struct User {
        fluid::FlowIndex flow = 0;
        double weight = 0;
    };

    struct Rival {
        fluid::FlowIndex flow = 0;
        double influence = 0;
        double paceWithout = 0; ///< of the flow whose rival it is, while it rests
    };

    struct Flow {
        double pace = 0; ///< the time for a byte
        std::vector<Rival> tried;
    };

    /// A link decides nothing if another with the same flows is at least as full of each, as among a leaf's uplinks.
    void keepDecidingLinks() {
        const auto isBefore = [&](fluid::LinkIndex a, fluid::LinkIndex b) {
            return std::ranges::lexicographical_compare(m_users[a], m_users[b], {}, &User::flow, &User::flow);
        };
        const auto covers = [&](fluid::LinkIndex a, fluid::LinkIndex b) {
            return std::ranges::equal(m_users[a], m_users[b], [&](const User& own, const User& other) {
                return own.weight * m_left[b] >= other.weight * m_left[a] * (1 - 1e-9);
            });
        };
        std::map<fluid::LinkIndex, std::vector<fluid::LinkIndex>, decltype(isBefore)> kept(isBefore);
        for (fluid::LinkIndex link = 0; link < m_users.size(); ++link) {
            std::vector<fluid::LinkIndex>& alike = kept[link];
            if (std::ranges::none_of(alike, [&](fluid::LinkIndex it) { return covers(it, link); })) {
                std::erase_if(alike, [&](fluid::LinkIndex it) { return covers(link, it); });
                alike.push_back(link);
            }
        }
        for (const auto& [first, links] : kept)
            for (const fluid::LinkIndex link : links)
                for (const User& user : m_users[link])
                    m_uses[user.flow].push_back({link, user.weight});
    }

    /// The rival's pace while `flow` is silent, which is what `flow` meets when it starts to send.
    [[nodiscard]] double paceBefore(fluid::FlowIndex rival, fluid::FlowIndex flow) const {
        const std::vector<Rival>& tried = m_flows[rival].tried;
        const auto known = std::ranges::find(tried, flow, &Rival::flow);
        return known != tried.end() ? known->paceWithout : m_flows[rival].pace;
    }

    [[nodiscard]] double dutyBefore(fluid::FlowIndex rival, fluid::FlowIndex flow) const {
        const double pace = paceBefore(rival, flow);
        return pace / (pace + m_rhythms[rival].rest);
    }

    /// The rivals whose starting and stopping changes the flow's pace most.
    [[nodiscard]] std::vector<Rival> rivalsOf(fluid::FlowIndex flow) const {
        std::vector<double> loads(m_flows.size());
        for (const fluid::Use& use : m_uses[flow])
            for (const User& user : m_users[use.link])
                loads[user.flow] += user.weight / m_sharing.capacities()[use.link];
        std::vector<Rival> rivals;
        for (fluid::FlowIndex other = 0; other < loads.size(); ++other) {
            if (other != flow && loads[other] > 0) {
                const double duty = dutyBefore(other, flow);
                rivals.push_back({other, loads[other] * std::sqrt(duty * (1 - duty))});
            }
        }
        std::ranges::stable_sort(rivals, std::greater(), &Rival::influence);
        rivals.resize(std::min(rivals.size(), mostRivalsTried));
        return rivals;
    }

    /// Raises each state's pace to what one link allows. Every flow there gets an equal rate, but for rivals that are
    /// slower anyway, which take only what they can use.
    void limitBy(const fluid::Use& use, fluid::FlowIndex flow, const std::vector<Rival>& tried, ByState& paces) const {
        struct Load {
            double all = 0;
            double quick = 0;
            double taken = 0; ///< by the slow ones
        };
        std::array<Load, mostRivalsTried> ofTried{};
        std::array<Load, mostStates> loads;
        loads[0] = {use.weight, use.weight, 0};
        for (const User& user : m_users[use.link]) {
            if (user.flow == flow)
                continue;
            const auto place = std::ranges::find(tried, user.flow, &Rival::flow);
            const double weight = user.weight * (place != tried.end() ? 1 : dutyBefore(user.flow, flow));
            Load& load = place != tried.end() ? ofTried.at(place - tried.begin()) : loads[0];
            const double pace = paceBefore(user.flow, flow);
            load.all += weight;
            if (pace > m_flows[flow].pace)
                load.taken += weight / pace;
            else
                load.quick += weight;
        }
        for (std::size_t rival = 0, states = 1; rival < tried.size(); ++rival, states *= 2) {
            const Load own = ofTried.at(rival);
            for (std::size_t state = 0; state < states; ++state)
                loads[states + state] = {loads[state].all + own.all, loads[state].quick + own.quick,
                                         loads[state].taken + own.taken};
        }
        const double left = m_left[use.link];
        for (std::size_t state = 0; state < std::size_t{1} << tried.size(); ++state) {
            const Load& load = loads[state];
            const double rate = std::max(left / load.all, (left - load.taken) / load.quick);
            paces[state] = std::max(paces[state], 1 / rate);
        }
    }

    [[nodiscard]] Flow refined(fluid::FlowIndex flow) const {
        Flow next{0, rivalsOf(flow)};
        ByState paces;
        paces.fill(1 / m_sharing.caps()[flow]);
        for (const fluid::Use& use : m_uses[flow])
            limitBy(use, flow, next.tried, paces);
        for (double& pace : paces)
            pace = pace > 0 ? std::min(pace, 1 / m_fair[flow]) : 1 / m_fair[flow];

        std::vector<double> duties;
        for (const Rival& rival : next.tried)
            duties.push_back(dutyBefore(rival.flow, flow));
        next.pace = meanOver(paces, duties);
        for (std::size_t rival = 0; rival < duties.size(); ++rival) {
            const double duty = std::exchange(duties[rival], 0);
            next.tried[rival].paceWithout = meanOver(paces, duties);
            duties[rival] = duty;
        }
        return next;
    }

    static double meanOver(ByState values, const std::vector<double>& duties) {
        for (std::size_t rival = duties.size(); rival-- > 0;) {
            const std::size_t states = std::size_t{1} << rival;
            for (std::size_t state = 0; state < states; ++state)
                values[state] += duties[rival] * (values[states + state] - values[state]);
        }
        return values[0];
    }

    const fluid::Sharing& m_sharing;
    std::span<const Rhythm> m_rhythms;
    const std::vector<double>& m_fair;
    std::vector<std::vector<User>> m_users;      ///< by link, but for those whose rate is reserved
    std::vector<double> m_left;                  ///< by link: what those leave
    std::vector<std::vector<fluid::Use>> m_uses; ///< by flow: of the links that can decide its pace
    std::vector<Flow> m_flows;
};

} // namespace

std::vector<double> ratesInTurns(const fluid::Sharing& sharing, std::span<const Rhythm> rhythms,
                                 const std::vector<double>& rates) {
    constexpr int mostRounds = 12;
    constexpr double closeEnough = 2e-3;
    if (std::ranges::none_of(rhythms, [](const Rhythm& it) { return it.rest > 0; }))
        return rates;
    Turns turns(sharing, rhythms, rates);
    for (int round = 0; round < mostRounds && turns.refine() > closeEnough; ++round) {
    }
    return turns.rates();
}

} // namespace fabricast
