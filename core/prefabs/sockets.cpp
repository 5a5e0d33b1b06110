#include "core/prefabs/sockets.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QtMath>

namespace mapwright {

namespace {

/// A wider gap is treated as an open side, not as a socket.
constexpr int widestGuessedGap = 4;

/// Returns the offset from one cell of a socket to the next.
QPoint stepAlong(const Socket& socket)
{
    return socket.facing.x() == 0 ? QPoint(1, 0) : QPoint(0, 1);
}

/// Returns the longest socket that starts at `first` and whose cells all satisfy `accepts`. Its
/// width may be 0.
template <typename Accepts>
Socket socketRunFrom(Socket first, const Accepts& accepts)
{
    first.width = 0;
    while (accepts(first.cell + stepAlong(first) * first.width))
        ++first.width;
    return first;
}

std::optional<Socket> guessSocket(const Legend& legend, const Raster<Cell>& cells,
                                  const Socket& first)
{
    const Terrain* door = legend.terrainWith(Terrain::Role::Door);
    const QPoint along = stepAlong(first);
    const auto isOpening = [&](QPoint cell) {
        return isOnOutline(cells, {cell, first.facing}) && legend.isWalkable(cells[cell]) &&
               legend.isWalkable(cells.valueOr(cell - first.facing, {}));
    };
    const auto isDoor = [&](QPoint cell) {
        return door && isOpening(cell) && cells[cell].top() == door->id;
    };
    const auto isWall = [&](QPoint cell) {
        return !cells.valueOr(cell, {}).isEmpty() && !legend.isWalkable(cells[cell]);
    };
    if (isDoor(first.cell))
        return isDoor(first.cell - along) ? std::nullopt
                                          : std::optional(socketRunFrom(first, isDoor));
    if (!isWall(first.cell - along))
        return std::nullopt;
    const Socket gap =
        socketRunFrom(first, [&](QPoint cell) { return isOpening(cell) && !isDoor(cell); });
    const bool isNarrow = gap.width > 0 && gap.width <= widestGuessedGap;
    return isNarrow && isWall(gap.cell + along * gap.width) ? std::optional(gap) : std::nullopt;
}

} // namespace

bool isOnOutline(const Raster<Cell>& cells, const Socket& socket)
{
    bool isOn = true;
    forEachCell(socket.cells(), [&](QPoint cell) {
        isOn = isOn && !cells.valueOr(cell, {}).isEmpty() &&
               cells.valueOr(cell + socket.facing, {}).isEmpty();
    });
    return isOn;
}

std::optional<int> socketAt(const Prefab& prefab, QPoint cell)
{
    for (int index = 0; index < prefab.sockets.size(); ++index) {
        if (prefab.sockets[index].cells().contains(cell))
            return index;
    }
    return std::nullopt;
}

std::optional<Socket> socketFor(const Legend& legend, const Raster<Cell>& cells, QPointF at)
{
    const QPoint cell(qFloor(at.x()), qFloor(at.y()));
    const QPointF fromMiddle = at - cell - QPointF(0.5, 0.5);
    std::optional<Socket> best;
    double bestScore = -1;
    for (const QPoint facing : sideSteps) {
        const double score = QPointF::dotProduct(fromMiddle, facing) +
                             (legend.isWalkable(cells.valueOr(cell - facing, {})) ? 2 : 0);
        if (score > bestScore && isOnOutline(cells, {cell, facing})) {
            best = Socket{cell, facing};
            bestScore = score;
        }
    }
    return best;
}

Socket widenedToward(const Raster<Cell>& cells, Socket socket, QPoint cell)
{
    const QPoint along = stepAlong(socket);
    const int distance = QPoint::dotProduct(cell - socket.cell, along);
    while (socket.width <= std::abs(distance)) {
        Socket wider = socket;
        ++wider.width;
        if (distance < 0)
            wider.cell -= along;
        if (!isOnOutline(cells, wider))
            break;
        socket = wider;
    }
    return socket;
}

void putSocket(Prefab& prefab, std::optional<int> index, const Socket& socket)
{
    for (int other = 0; other < prefab.sockets.size(); ++other) {
        if (other != index && prefab.sockets[other].cells().intersects(socket.cells()))
            throw Error(Tr::tr("Two sockets cannot share a cell."));
    }
    if (index)
        prefab.sockets[*index] = socket;
    else
        prefab.sockets.append(socket);
}

QList<Socket> guessSockets(const Legend& legend, const Raster<Cell>& cells)
{
    QList<Socket> sockets;
    Raster<quint8> isTaken(cells.bounds());
    forEachCell(cells.bounds(), [&](QPoint cell) {
        for (const QPoint facing : sideSteps) {
            const std::optional<Socket> socket = guessSocket(legend, cells, {cell, facing});
            if (!socket)
                continue;
            bool isFree = true;
            forEachCell(socket->cells(), [&](QPoint part) { isFree &= isTaken[part] == 0; });
            if (isFree) {
                forEachCell(socket->cells(), [&](QPoint part) { isTaken[part] = 1; });
                sockets.append(*socket);
            }
        }
    });
    return sockets;
}

} // namespace mapwright
