#include "core/analysis/footholds.h"

#include "core/analysis/reachability.h"

namespace mapwright {

namespace {

FootholdRun::Status statusAt(const Reachability* reach, QPoint position)
{
    const int node = reach ? reach->nodeAt(position) : -1;
    if (node < 0 || reach->reached()[node] == 0)
        return FootholdRun::OutOfReach;
    return reach->trapOf(node) >= 0 ? FootholdRun::Trapped : FootholdRun::Reached;
}

} // namespace

std::vector<FootholdRun> footholdsOf(const Report& report, const StopToken& stop)
{
    const SideTerrain& terrain = report.navGrid->sideTerrain();
    std::vector<FootholdRun> runs;
    for (int y = 0; y < terrain.bounds().height(); ++y) {
        stop.check();
        for (QPoint at(0, y); at.x() < terrain.bounds().width(); ++at.rx()) {
            if (!terrain.isFoothold(at))
                continue;
            const FootholdRun::Status status = statusAt(report.reachability.get(), at);
            if (!runs.empty() && runs.back().status == status &&
                runs.back().positions.topRight() + QPoint(1, 0) == at)
                runs.back().positions.setRight(at.x());
            else
                runs.push_back({QRect(at, at), status});
        }
    }
    return runs;
}

qint64 countOf(const std::vector<FootholdRun>& runs, FootholdRun::Status status)
{
    qint64 count = 0;
    for (const FootholdRun& run : runs)
        count += run.status == status ? run.positions.width() : 0;
    return count;
}

} // namespace mapwright
