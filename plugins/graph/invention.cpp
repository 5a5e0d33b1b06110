#include "invention.h"

#include "core/grid/steps.h"
#include "roles.h"
#include <QHash>
#include <algorithm>
#include <vector>

namespace mapwright::graph {

namespace {

/// Grows the rooms on a lattice, which keeps the graph planar. They form zones with a lock before
/// each. The key to a zone lies in the zone before it, so the zones open in order.
class Inventor {
public:
    Inventor(const Wishes& wishes, Random& random)
        : m_wishes(wishes), m_random(random), m_locks(wishes.locks)
    {
        random.shuffle(m_locks, m_locks.size());
        const auto grandest = std::ranges::min_element(m_locks, {}, [](const Lock& lock) {
            return lock.kind == Lock::Kind::Key ? 0 : lock.kind == Lock::Kind::Lever ? 1 : 2;
        });
        if (grandest != m_locks.end())
            std::swap(*grandest, m_locks.last());
    }

    RoomGraph invent()
    {
        const int zones = std::max(1, int(m_locks.size()));
        addRoom({}, 0);
        m_parentZones = {-1};
        for (int zone = 0; zone < zones; ++zone) {
            if (zone > 0)
                openZone(zone);
            while (m_graph.rooms.size() < (m_wishes.rooms - 1) * (zone + 1) / zones)
                growZone(zone);
        }
        addLoops();
        addShortcuts();
        addLastRoom(zones);
        for (int zone = 0; zone < m_locks.size(); ++zone)
            hideKey(zone);
        m_graph.rooms.first().role = RoomGraph::Role::Start;
        m_graph.rooms.last().role = RoomGraph::Role::Exit;
        return m_graph;
    }

private:
    int addRoom(QPoint spot, int zone)
    {
        const int room = int(m_graph.rooms.size());
        m_graph.rooms.append({QString::number(room + 1)});
        m_spots.push_back(spot);
        m_zones.push_back(zone);
        m_roomAt.insert(spot, room);
        return room;
    }

    std::vector<QPoint> freeSpotsBeside(int room) const
    {
        std::vector<QPoint> spots;
        for (const QPoint step : sideSteps) {
            if (!m_roomAt.contains(m_spots[room] + step))
                spots.push_back(m_spots[room] + step);
        }
        return spots;
    }

    /// If the parent is shut in, the room begins a new patch of the lattice, far from the others.
    RoomGraph::Connection& addBeside(int parent, int zone)
    {
        const std::vector<QPoint> spots = freeSpotsBeside(parent);
        const QPoint farAway(int(m_spots.size()) * 2 * RoomGraph::maxRooms, 0);
        const int room = addRoom(spots.empty() ? farAway : m_random.pick(spots), zone);
        return m_graph.connections.emplace_back(RoomGraph::Connection{parent, room});
    }

    /// Returns the zone's room with the highest rank.
    template <typename Rank>
    int bestIn(int zone, const Rank& rankOf)
    {
        int best = -1;
        qint64 bestRank = 0;
        for (int room = 0; room < std::ssize(m_zones); ++room) {
            if (zone >= 0 && m_zones[room] != zone)
                continue;
            constexpr int ties = 100;
            const qint64 rank = qint64{rankOf(room)} * ties;
            if (const qint64 drawn = rank + m_random.below(ties); best < 0 || drawn > bestRank) {
                best = room;
                bestRank = drawn;
            }
        }
        return best;
    }

    void growZone(int zone)
    {
        addBeside(bestIn(zone, [&](int room) { return int(!freeSpotsBeside(room).empty()); }),
                  zone);
    }

    /// A small door stands in the zone of its key, so that no earlier small key can be spent on it.
    void lock(RoomGraph::Connection& way, int index) const
    {
        (m_locks[index].kind == Lock::Kind::SmallKey ? way.usesUp
                                                     : way.needs) = {m_locks[index].item};
    }

    void openZone(int zone)
    {
        const bool goesBack =
            m_locks[zone - 1].kind != Lock::Kind::SmallKey && m_random.below(3) == 0;
        const int parentZone = goesBack ? std::max(0, zone - 2) : zone - 1;
        const std::vector<int> depths = depthsFrom(m_graph, 0);
        const int parent = bestIn(parentZone, [&](int room) {
            return freeSpotsBeside(room).empty() ? -1 : depths[room] / 2;
        });
        m_parentZones.push_back(parentZone);
        lock(addBeside(parent, zone), zone - 1);
    }

    /// Returns the pairs of rooms that lie side by side and are not connected, the later one first.
    std::vector<std::pair<int, int>> openPairs()
    {
        std::vector<std::pair<int, int>> pairs;
        for (int room = 0; room < std::ssize(m_spots); ++room) {
            for (const QPoint step : sideSteps) {
                const int other = m_roomAt.value(m_spots[room] + step, room);
                if (other < room && std::ranges::none_of(std::as_const(m_graph.connections),
                                                         [&](const RoomGraph::Connection& way) {
                                                             return std::minmax(way.from, way.to) ==
                                                                    std::minmax(room, other);
                                                         }))
                    pairs.emplace_back(room, other);
            }
        }
        m_random.shuffle(pairs, std::ssize(pairs));
        return pairs;
    }

    void addLoops()
    {
        for (const auto& [room, other] : openPairs()) {
            if (m_zones[room] == m_zones[other] && m_random.chance(m_wishes.loops))
                m_graph.connections.append({other, room});
        }
    }

    /// A shortcut leads only to a zone that the player came through, whose gates are still open.
    void addShortcuts()
    {
        const std::vector<int> depths = depthsFrom(m_graph, 0);
        std::vector<std::pair<int, int>> pairs = openPairs();
        std::erase_if(pairs, [&](const std::pair<int, int>& pair) {
            int zone = m_zones[pair.first];
            while (zone > m_zones[pair.second])
                zone = m_parentZones[zone];
            return zone != m_zones[pair.second] || depths[pair.first] <= depths[pair.second];
        });
        std::ranges::stable_sort(pairs, {}, [&](const std::pair<int, int>& pair) {
            return depths[pair.second] - depths[pair.first];
        });
        pairs.resize(std::min<std::size_t>(pairs.size(), m_wishes.shortcuts));
        for (const auto& [room, other] : pairs)
            m_graph.connections.append({room, other, true});
    }

    void addLastRoom(int zone)
    {
        const bool isSmallDoor = !m_locks.isEmpty() && m_locks.last().kind == Lock::Kind::SmallKey;
        const std::vector<int> depths = depthsFrom(m_graph, 0);
        const int parent =
            bestIn(isSmallDoor ? zone - 1 : -1, [&](int room) { return depths[room]; });
        RoomGraph::Connection& way = addBeside(parent, zone);
        if (!m_locks.isEmpty())
            lock(way, int(m_locks.size()) - 1);
    }

    /// Puts what opens a lock far from that lock, and in a dead end if there is one.
    void hideKey(int zone)
    {
        const auto entrance = std::ranges::find_if(
            std::as_const(m_graph.connections), [&](const RoomGraph::Connection& way) {
                return way.isLocked() && m_zones[way.to] == zone + 1;
            });
        const std::vector<int> distances = depthsFrom(m_graph, entrance->from);
        RoomGraph::Room& room = m_graph.rooms[bestIn(zone, [&](int tried) {
            return tried == 0 ? 0 : 1 + distances[tried] + (m_graph.degreeOf(tried) == 1 ? 3 : 0);
        })];
        (m_locks[zone].kind == Lock::Kind::Lever ? room.toggles : room.gives)
            .append(m_locks[zone].item);
    }

    const Wishes& m_wishes;
    Random& m_random;
    /// The lock before each zone but the first.
    QList<Lock> m_locks;
    RoomGraph m_graph;
    std::vector<QPoint> m_spots;
    std::vector<int> m_zones;
    std::vector<int> m_parentZones;
    QHash<QPoint, int> m_roomAt;
};

/// Returns a measure of the wishes that a graph does not meet, which is 0 if it meets all.
int shortfallOf(const RoomGraph& graph, const Wishes& wishes)
{
    const std::vector<int> depths = depthsFrom(graph, 0);
    const int asDeep =
        int(std::ranges::count_if(depths, [&](int depth) { return depth >= depths.back(); }));
    const int shortcuts =
        int(std::ranges::count(graph.connections, true, &RoomGraph::Connection::isOneWay));
    const bool lacksLoop = wishes.loops.of(Share::whole) > 0 &&
                           graph.connections.size() - shortcuts < graph.rooms.size();
    return (asDeep > 1 ? 1000 : 0) + wishes.shortcuts - shortcuts + int(lacksLoop);
}

} // namespace

QList<Lock> locksFor(const Legend& legend, int keys, int smallKeys, int levers,
                     const QStringList& reserved)
{
    QList<Lock> locks;
    QString smallKey = "small_key";
    for (const EntityType& type : legend.entityTypes) {
        const ItemRules rules =
            type.role == EntityType::Role::LockedDoor ? type.itemRules() : ItemRules();
        const EntityType* key =
            rules.needs.size() == 1 ? legend.keyGiving(rules.needs.first()) : nullptr;
        if (key && key != legend.entityType(u"item") && locks.size() < keys &&
            !reserved.contains(rules.needs.first()) &&
            std::ranges::find(locks, rules.needs.first(), &Lock::item) == locks.end())
            locks.append({Lock::Kind::Key, rules.needs.first()});
        if (&type == legend.entityType(u"small_door") && rules.usesUp.size() == 1)
            smallKey = rules.usesUp.first();
    }
    locks += QList<Lock>(smallKeys, {Lock::Kind::SmallKey, smallKey});
    const qsizetype total = locks.size() + levers;
    for (int lever = 1; locks.size() < total; ++lever) {
        const QString item =
            ItemRules::leverItem + (lever == 1 ? QString() : QString("_%1").arg(lever));
        if (!reserved.contains(item))
            locks.append({Lock::Kind::Lever, item});
    }
    return locks;
}

RoomGraph inventGraph(const Wishes& wishes, Random& random)
{
    constexpr int tries = 30;
    RoomGraph best;
    int bestShortfall = 1;
    for (int done = 0; done < tries && bestShortfall > 0; ++done) {
        RoomGraph graph = Inventor(wishes, random).invent();
        if (const int shortfall = shortfallOf(graph, wishes);
            done == 0 || shortfall < bestShortfall) {
            best = std::move(graph);
            bestShortfall = shortfall;
        }
    }
    return best;
}

} // namespace mapwright::graph
