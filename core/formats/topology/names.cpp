#include "core/formats/topology/names.h"

#include <QRegularExpression>

#include <numeric>

namespace fabricast::importing {
namespace {

/// `parts` may stand anywhere in a name, and `words` only between other characters than letters.
QRegularExpression vocabulary(const QString& parts, const QString& words) {
    return QRegularExpression(parts + "|(?<![a-z])(?:" + words + ")(?![a-z])",
                              QRegularExpression::CaseInsensitiveOption);
}

QString withoutDomain(const QString& name) {
    static const QRegularExpression domain(R"((\.[a-z][a-z0-9-]*)+\.[a-z]{2,}$)");
    return name.contains('.') ? QString(name).remove(domain) : name;
}

struct Clue {
    QRegularExpression words;
    Hint hint;
};

/// The first that matches counts, so "gpu-leaf" is a leaf and "oob-leaf" is management.
const QList<Clue>& clues() {
    static const QList<Clue> all{
        {vocabulary("(?<!dis)patch|panel", "pp|odf"), {Nature::Panel}},
        {vocabulary("firewall|console|internet|opengear|term(inal)?.?(server|srv)", "fake|pdu|cdu|ups|kvm"),
         {Nature::Foreign}},
        {vocabulary("oob|mgmt|management|ipmi", "bmc"), {Nature::Management}},
        {vocabulary("border", "exit|dci|bleaf"), {Nature::Switch, Role::Border}},
        {vocabulary("super.?spine|coresw", "core|sspine|ssp"), {Nature::Switch, Role::Core}},
        {vocabulary("spine|aggregation", "agg|aggr|spn"), {Nature::Switch, Role::Spine}},
        {vocabulary("leaf|leaves|top.of.rack", "tor|lf"), {Nature::Switch, Role::Leaf}},
        {vocabulary("switch|router|cumulus|sonic", "sw|ibsw|rtr"), {Nature::Switch}},
        {vocabulary("storage|lustre|gpfs|weka|netapp|ceph|beegfs|exascaler|isilon|powerscale|flashblade|qumulo|panasas|"
                    "powerstore|pure.?fb|"
                    "hammerspace|minio(?!n)|file.?server",
                    "stor|nas|nfs|oss|mds|mgs|ddn|vast|nsd|daos|filer|ess\\d{4}|ai[247]00x?|es\\d{3}nvx?|sfa\\d+\\w*"),
         {Nature::Host, Role::Storage}},
        {vocabulary("gpu|dgx|hgx|server|host|compute|client|worker|login|ubuntu", "srv|cn|hca|ufm"), {Nature::Host}},
    };
    return all;
}

} // namespace

Hint hintOfName(const QString& name, Nature known) {
    const QString own = withoutDomain(name);
    for (const auto& [words, hint] : clues()) {
        const bool suits = known == Nature::Host ? hint.nature == Nature::Host
                           : known == Nature::Switch
                               ? hint.nature == Nature::Switch || hint.nature == Nature::Management
                               : true;
        if (suits && own.contains(words))
            return hint;
    }
    return {};
}

Hint hintOfRole(const QString& text) {
    // Words that say too little in a name.
    static const QList<Clue> ofRoles{
        {vocabulary("^access(.switch)?$", "tier.?0|t0"), {Nature::Switch, Role::Leaf}},
        {vocabulary("^distribution(.switch)?$", "tier.?1|t1"), {Nature::Switch, Role::Spine}},
        {vocabulary("^node$|hypervisor|workstation", "cpu|head"), {Nature::Host}}};
    const Hint named = hintOfName(text);
    for (const auto& [words, hint] : ofRoles)
        if ((named.nature == Nature::Unknown || named.nature == hint.nature) && !named.role && text.contains(words))
            return hint;
    return named;
}

Nature natureOfPort(const QString& port) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression management(
        R"(mgmt|management|console|power|outlet|serial|^tty|idrac|ipmi|(?<![a-z])bmc(?![a-z])|^(ilo|xcc|oob|psu?|fxp|ma|con)[ -]?\d*$)",
        anyCase);
    static const QRegularExpression ofSwitch(
        R"(^(swp\d|e\d+-\d|(et|xe|ge)-\d|ethernet ?\d|eth?\d+/\d|ethernet-\d|\w+gig\w* ?\d|blade ?\d+_port|sw\d+p\d|(?-i:IB)1/\d))",
        anyCase);
    static const QRegularExpression ofHost(R"(^(mlx\d|en[ops]\d|ib[ps]?\d|hca|nic ?\d|rail ?\d|rdma\d))", anyCase);
    return port.contains(management) ? Nature::Management
           : port.contains(ofSwitch) ? Nature::Switch
           : port.contains(ofHost)   ? Nature::Host
                                     : Nature::Unknown;
}

Nature PortNatures::operator()(const QString& port) {
    const auto known = m_known.constFind(port);
    return known != m_known.constEnd() ? *known : *m_known.insert(port, natureOfPort(port));
}

int numberOfPort(const QString& port) {
    static const QRegularExpression plain(R"(^(?:port|p)?[ _-]?(\d{1,3})$)", QRegularExpression::CaseInsensitiveOption);
    return plain.match(port).captured(1).toInt();
}

int adaptersImpliedBy(const QString& port) {
    static const QRegularExpression adapter(R"(^(?:mlx\d_(\d{1,2})|HCA-(\d{1,2}))(?!\d))");
    const auto parts = adapter.match(port);
    return parts.hasCaptured(1) ? parts.captured(1).toInt() + 1 : parts.captured(2).toInt();
}

bool isOnboardPort(const QString& port) {
    static const QRegularExpression onboard(R"(^(vmnic|eno|em|lom ?)\d$)", QRegularExpression::CaseInsensitiveOption);
    return port.contains(onboard);
}

HostAdapter hostAndAdapterIn(const QString& description) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QString card = R"((?:mlx\d_(?:ib|bond_)?\d+|hfi\d_\d+|hca[-_ ]?\d+|ib[ps]\d[a-z\d]*))";
    static const QString interface = R"((?:qib|ib|nic|rail|rdma|port)[-_]?\d+)";
    static const QRegularExpression cardFirst("^(" + card + R"()(?: on |[ @:/_-]+)([a-z]\S*)$)", anyCase);
    static const QRegularExpression cardLast(R"(^(\S*?[a-z\d])[_:/.,;@#(\[-]+()" + card + R"()[)\]]?((?:[ :/].*)?)$)",
                                             anyCase);
    static const QRegularExpression interfaceLast(R"(^(\S*[a-z\d])[_:/.-]()" + interface + ")$", anyCase);
    // A node's description has 64 bytes.
    if (description.size() <= 128) {
        if (const auto parts = cardFirst.match(description); parts.hasMatch())
            return {parts.captured(2), parts.captured(1)};
        if (const auto parts = cardLast.match(description); parts.hasMatch())
            return {parts.captured(1), parts.captured(2) + parts.captured(3)};
        // Without a number of its own, as in "node-ib7", the host is numbered by that word.
        if (const auto parts = interfaceLast.match(description);
            parts.hasMatch() && std::ranges::any_of(parts.capturedView(1), [](QChar it) { return it.isDigit(); }))
            return {parts.captured(1), parts.captured(2)};
    }
    return {description.section(' ', 0, 0), description.section(' ', 1)};
}

std::optional<Role> tierInName(const SiteDevice& device) {
    const auto own = hintOfName(device.name, Nature::Switch).role;
    return own ? own : hintOfName(device.description + ' ' + device.group.text, Nature::Switch).role;
}

bool endsAsHostName(const QString& name) {
    const QString own = withoutDomain(name);
    qsizetype lastOfSwitch = -1, lastOfHost = -1;
    for (const auto& [words, hint] : clues()) {
        qsizetype& last = hint.nature == Nature::Host ? lastOfHost : lastOfSwitch;
        last = std::max(last, own.lastIndexOf(words));
    }
    static const QRegularExpression node = vocabulary("node", "h\\d+|n\\d+");
    return std::max(lastOfHost, own.lastIndexOf(node)) > lastOfSwitch;
}

bool suggestsGpus(const QString& name) {
    // "a100" alone may be the hundredth of the nodes a001 to a200.
    static const QRegularExpression words =
        vocabulary("(?<!no|no[-_ ]|non[-_ "
                   "])gpu|dgx|hgx|nvl|xe9[67]\\d\\d|xe8[56]\\d\\d|8[23]\\dg[evs]-|sr[67][78][05]a|c885a|xd6[78][05]",
                   "(?:[ahv]100|[hb][23]00|gb[23]00|gh200|l40s|mi[23]\\d\\dx?)(?=[-_. ]\\w)|gaudi");
    return withoutDomain(name).contains(words);
}

bool suggestsTray(const QString& name) {
    static const QRegularExpression words = vocabulary("nvl.?72", "(?:dgx|hgx)?gb[23]00(?!\\d)");
    return name.contains(words);
}

QString gpuInName(const QString& name) {
    static const QRegularExpression gpu(R"((?:(?<![a-z])|(?<=\dx))([ah]100|[hb]200)(?=[-_.]\w))",
                                        QRegularExpression::CaseInsensitiveOption);
    return gpu.match(QString(name).remove("dgx")).captured();
}

bool suggestsService(const QString& name) {
    static const QRegularExpression words =
        vocabulary("login|mgmt|master|admin|bastion|slurm|opensm|headnode|ufm|hypervisor|vmware|proxmox",
                   "head|bcm|edge|cpu|esxi?");
    return withoutDomain(name).contains(words);
}

bool suggestsSideNetwork(const QString& name) {
    static const QRegularExpression words = vocabulary("storage|front.?end|in.?band", "stor|fe");
    return withoutDomain(name).contains(words);
}

QString hallInName(const QString& name) {
    static const QRegularExpression hall(R"((?<![a-z])(?:hall|dc|dh|site|room|bldg)[-_]?(?:\d+|[a-z](?![a-z])))",
                                         QRegularExpression::CaseInsensitiveOption);
    return hall.match(name).captured().toLower();
}

QString stemOf(const QString& name) {
    QString stem;
    for (const QChar character : name)
        if (character.isLetter())
            stem.append(character.toLower());
    return stem;
}

std::vector<int> naturalOrder(const QStringList& names) {
    // Each number is led by the count of its digits, so that plain comparison orders it by size.
    QStringList keys;
    for (const QString& name : names) {
        QString key;
        for (qsizetype at = 0; at < name.size();) {
            if (!name[at].isDigit()) {
                key.append(name[at++].toLower());
                continue;
            }
            while (name[at] == '0' && at + 1 < name.size() && name[at + 1].isDigit())
                ++at;
            const qsizetype start = at;
            while (at < name.size() && name[at].isDigit())
                ++at;
            key.append('0').append(QChar(static_cast<char16_t>(at - start))).append(name.mid(start, at - start));
        }
        keys.append(key + QChar(0) + name);
    }
    std::vector<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int one, int other) { return keys.at(one) < keys.at(other); });
    return order;
}

QStringList runsOf(const std::vector<int>& numbers) {
    QStringList runs;
    for (std::size_t at = 0, first = 0; at < numbers.size(); ++at) {
        if (at + 1 < numbers.size() && numbers[at + 1] == numbers[at] + 1)
            continue;
        runs.append(QString::number(numbers[first]) + (at > first ? '-' + QString::number(numbers[at]) : QString()));
        first = at + 1;
    }
    return runs;
}

QString someOf(const QStringList& names) {
    constexpr qsizetype shown = 4;
    QStringList first;
    for (const int index : naturalOrder(names))
        if (first.size() < shown)
            first.append(names[index]);
    return names.size() <= shown ? listed(first) : say("%1 and %2 more", first.join(", "), names.size() - shown);
}

} // namespace fabricast::importing
