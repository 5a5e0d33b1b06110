#include "core/prefabs/prefab_problems.h"

#include "core/base/tr.h"
#include "core/grid/regions.h"
#include "core/prefabs/sockets.h"
#include "core/prefabs/template_problems.h"

#include <bitset>

namespace mapwright {

namespace {

bool canBePicked(const Prefab& prefab)
{
    const bool isRequired = prefab.role != Prefab::Role::Main && prefab.minCount > 0;
    return prefab.maxCount != 0 && (prefab.weight > 0 || isRequired);
}

/// Returns the directions that a socket faces in the allowed poses, as indices into sideSteps.
std::bitset<4> facingsOf(const Prefab& prefab, QPoint facing)
{
    const auto side = std::ranges::find(sideSteps, facing) - sideSteps.begin();
    std::bitset<4> sides;
    for (const int quarters : prefab.turns) {
        sides.set((side + quarters) % 4);
        if (prefab.mirrors)
            sides.set((4 - side + quarters) % 4);
    }
    return sides;
}

bool canJoinAt(const Prefab& prefab, const Socket& socket, const Prefab& other)
{
    // A dungeon has one main room, and a corridor always ends in a room.
    if (!canBePicked(other) || (prefab.role == other.role && other.role != Prefab::Role::Room))
        return false;
    const std::bitset<4> wanted = facingsOf(prefab, -socket.facing);
    return std::ranges::any_of(other.sockets, [&](const Socket& otherSocket) {
        return otherSocket.fits(socket) && (facingsOf(other, otherSocket.facing) & wanted).any() &&
               isOnOutline(other.cells, otherSocket);
    });
}

bool joinsAnother(const Project& project, const Prefab& prefab, const Socket& socket)
{
    return std::ranges::any_of(project.prefabs, [&](const Prefab& other) {
        return &other != &prefab && canJoinAt(prefab, socket, other);
    });
}

/// Returns true if the room can join a copy of itself. For that, one of its sockets must first join
/// another prefab.
bool canRepeat(const Project& project, const Prefab& prefab)
{
    return prefab.maxCount != 1 && std::ranges::any_of(prefab.sockets, [&](const Socket& socket) {
               return isOnOutline(prefab.cells, socket) && joinsAnother(project, prefab, socket);
           });
}

/// Returns the walkable regions with all sockets closed, because any socket may stay closed.
Regions insideOf(const Legend& legend, const Prefab& prefab)
{
    const auto isWalkable = legend.walkableTable();
    Raster<quint8> walkable(prefab.cells.bounds());
    std::ranges::transform(prefab.cells.values(), walkable.values().begin(),
                           [&](Cell cell) { return isWalkable[cell.top()]; });
    const QSet<QString> obstacles = legend.propKeys(true);
    for (const MapObject& entity : prefab.entities)
        forEachCell(obstacles.contains(entity.type) ? entity.cells() & walkable.bounds() : QRect(),
                    [&](QPoint cell) { walkable[cell] = 0; });
    for (const Socket& socket : prefab.sockets) {
        if (isOnOutline(prefab.cells, socket))
            forEachCell(socket.cells(), [&](QPoint cell) { walkable[cell] = 0; });
    }
    return Regions(walkable);
}

bool leadsInto(const Regions& inside, int region, const Socket& socket)
{
    bool leads = false;
    forEachCell(socket.cells(), [&](QPoint cell) {
        for (const QPoint step : sideSteps)
            leads = leads || inside.at(cell + step) == region;
    });
    return leads;
}

QString unmatchedMessage(const Socket& socket, const QString& place)
{
    if (socket.tag.isEmpty())
        return Tr::tr("Nothing can join the socket at %1: it needs an untagged one of width %2.")
            .arg(place, QString::number(socket.width));
    return Tr::tr("Nothing can join the socket at %1: it needs one of width %2, tagged \"%3\".")
        .arg(place, QString::number(socket.width), socket.tag);
}

QString problemPlace(QPoint cell)
{
    return QString("%1, %2").arg(cell.x()).arg(cell.y());
}

QList<PrefabProblem> socketProblems(const Project& project, const Prefab& prefab)
{
    using enum PrefabProblem::Kind;
    const Regions inside = insideOf(project.legend, prefab);
    const auto largest =
        int(std::ranges::max_element(inside.all(), {}, &Regions::Region::cellCount) -
            inside.all().begin());
    const bool repeats = canRepeat(project, prefab);
    QList<PrefabProblem> problems;
    for (int index = 0; index < prefab.sockets.size(); ++index) {
        const Socket& socket = prefab.sockets[index];
        const QString place = problemPlace(socket.cell);
        if (!isOnOutline(prefab.cells, socket)) {
            problems.append({OffOutline,
                             Tr::tr("The socket at %1 is not on the outline, facing outward, so it "
                                    "is not used.")
                                 .arg(place),
                             index});
            continue;
        }
        if (!leadsInto(inside, largest, socket))
            problems.append(
                {CutOff, Tr::tr("The socket at %1 is cut off from the room's floor.").arg(place),
                 index});
        if (!joinsAnother(project, prefab, socket) &&
            !(repeats && canJoinAt(prefab, socket, prefab)))
            problems.append({Unmatched, unmatchedMessage(socket, place), index});
    }
    if (prefab.role == Prefab::Role::Corridor && prefab.sockets.size() < 2)
        problems.append({TooFewSockets, Tr::tr("A corridor needs at least two sockets.")});
    else if (prefab.sockets.isEmpty())
        problems.append({TooFewSockets, Tr::tr("It has no socket yet, so nothing can join it.")});
    return problems;
}

} // namespace

QList<PrefabProblem> prefabProblems(const Project& project, int index, const Movement& movement)
{
    using enum PrefabProblem::Kind;
    const Prefab& prefab = project.prefabs[index];
    QList<PrefabProblem> problems = prefab.isSideView()
                                        ? templateProblems(project, prefab, movement)
                                        : socketProblems(project, prefab);
    if (!canBePicked(prefab))
        problems.append(
            {NeverPicked,
             Tr::tr("It is never placed. Raise its weight, its minimum or its maximum.")});
    for (const MapObject& entity : prefab.entities) {
        if (prefab.cells.valueOr(entity.cell(), {}).isEmpty())
            problems.append({EntityOutside,
                             Tr::tr("The entity at %1 is outside the outline, so it is left out.")
                                 .arg(problemPlace(entity.cell()))});
    }
    return problems;
}

} // namespace mapwright
