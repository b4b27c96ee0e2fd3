#pragma once

#include "core/analysis/inputs.h"
#include "core/base/work.h"

namespace fabricast {

class Cluster;

struct Request {
    Sections sections = Sections::all();
    std::optional<DeviceRef> pauseAt; ///< left out: the server whose storm reaches furthest
    QList<Part> fail;                 ///< these fail together, in place of the sweep
    QList<Part> drain = {};           ///< out of service on purpose, before anything fails
    bool pairs = false;               ///< also the worst pairs of failures, with nothing drained

    // Whoever tries hundreds of designs can do without these. The first two come all the same if they are known.
    bool curves = true;       ///< the jobs' times over all message sizes, which take longer than all their figures
    bool slowReceiver = true; ///< it costs a run of the queue engine, and only one figure shows it
    bool allDraws = true;     ///< as many as the jobs' times need to settle, and not only the first

    bool operator==(const Request&) const = default;
};

/// Answers for one option of a valid project, a section at a time. A section is computed only if the work's memo has
/// none for the same inputs. The same input gives the same output on any number of cores.
class Analysis {
public:
    /// Throws InputError if the request names something that the option lacks.
    Analysis(const Project& project, int option, Request request, Work work);
    ~Analysis();

    /// Adds a section to the result. Throws Cancelled if the work is stopped.
    const Result& add(Section section);
    /// Adds the request's sections until the result is enough to rule on. A storm is quick, so it precedes the jobs.
    const Result& until(const std::function<bool(const Result&)>& isEnough);
    const Result& all();

private:
    void fetch(Section section, const Request& variant, Result& into);

    const Project m_project; ///< with its prices in dollars
    const int m_option;
    const Request m_request;
    const Work m_work;
    const std::shared_ptr<const Inputs> m_inputs;
    std::unique_ptr<Cluster> m_cluster; ///< made for the first section that is not remembered
    Result m_result;
};

inline Result analyze(const Project& project, int option, const Request& request = {}, const Work& work = {}) {
    return Analysis(project, option, request, work).all();
}

/// The worst pairs of failures, for a caller that has the option's whole sweep already.
FailurePairs analyzePairs(const Project& project, int option, const FailureResult& sweep, const Work& work = {});

/// Whether a section reads one of these parts, itself or through the sections that it needs.
bool dependsOn(Section section, InputSet parts);

/// Copies one section, which then counts as computed.
void copySection(Section section, const Result& from, Result& to);

/// Leaves only the runs of the queue engine in the memo.
void forgetSections(Memo& memo);

} // namespace fabricast
