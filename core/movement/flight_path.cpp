#include "core/movement/flight.h"

namespace mapwright {

int Flight::takeOffFor(int node, int x) const
{
    for (; node > 0; node = m_nodes[node].parent)
        x = m_nodes[m_nodes[node].parent].range.nearest(x);
    return x;
}

std::vector<Pose> Flight::pathTo(int node, int x) const
{
    const int takeOff = takeOffFor(node, x);
    int reachLeft = 0;
    for (int index = node; index > 0; index = m_nodes[index].parent)
        reachLeft += m_nodes[index].reach;

    Pose pose = m_nodes[node].range.pose;
    pose.x = x;
    std::vector<Pose> path{pose};
    for (; node > 0; node = m_nodes[node].parent) {
        // Each part of the flight gets its share of the way, as far as the walls allow.
        const int reach = m_nodes[node].reach;
        const int share = reach == 0 ? 0 : qRound(double(pose.x - takeOff) * reach / reachLeft);
        reachLeft -= reach;
        const PoseRange& range = m_nodes[m_nodes[node].parent].range;
        Pose before = range.pose;
        before.x = range.nearest(pose.x - std::clamp(share, -reach, reach));

        const int ticks = before.ticks > 0 ? before.ticks - pose.ticks : int(before != pose);
        for (int tick = ticks - 1; tick >= 0; --tick) {
            Pose between = before;
            between.x += (pose.x - before.x) * tick / ticks;
            between.ticks -= tick;
            path.push_back(between);
        }
        pose = before;
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace mapwright
