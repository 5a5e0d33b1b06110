#include "core/analysis/board.h"

#include "core/analysis/surface.h"
#include "core/model/lookup.h"
#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

bool goesAgainst(quint8 arrows, QPoint direction)
{
    for (std::size_t side = 0; side < sideSteps.size(); ++side) {
        if ((arrows >> side & 1) != 0 && QPoint::dotProduct(sideSteps[side], direction) < 0)
            return true;
    }
    return false;
}

QString linkOf(const Legend& legend, const MapObject& teleporter)
{
    const Properties properties = legend.propertiesOf(teleporter);
    const Property* link = findBy(properties, &Property::name, u"link");
    return link ? link->value.toString() : QString();
}

} // namespace

Board::Board(const Legend& legend, const Level& level) : m_movement(level.movement)
{
    if (m_movement.width == 1) {
        m_traits = surfaceOf(legend, level, {Floor | Fits | Plain, Void});
    } else {
        m_traits = surfaceOf(legend, level, {Floor, Void});
        const Raster<quint8> fits = squaresWithin(m_traits, Floor, m_movement.width);
        std::ranges::transform(
            m_traits.values(), fits.values(), m_traits.values().begin(),
            [](quint8 traits, quint8 isRoomy) { return isRoomy ? traits | Fits | Plain : traits; });
    }
    addPieces(legend, level);
    if (const Piece* start = findBy(m_pieces, &Piece::role, EntityType::Role::Start))
        m_start = dropOn(start->cell);
}

void Board::addPieces(const Legend& legend, const Level& level)
{
    using enum EntityType::Role;
    QMap<std::pair<QString, QString>, QList<int>> rings;
    const auto add = [&](int layerId, const MapObject& object) {
        const EntityType* type = legend.entityType(object.type);
        if (!type && !object.isEntity())
            return;
        Piece piece{ObjectRef::to(layerId, object), object.cell(), object.type,
                    type ? type->role : None};
        if (piece.role == Key || piece.role == LockedDoor)
            piece.colour = Keys(1 << type->keyColour);
        if (piece.role == LockedDoor)
            m_doorColours |= piece.colour;
        if (piece.role == Teleporter) {
            rings[{piece.type, linkOf(legend, object)}].append(int(m_teleporters.size()));
            m_teleporters.append({piece.cell});
        }
        m_pieces.append(piece);
    };
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject* object : ShownObjects(legend, level, *objects).all())
                add(layer.id, *object);
        }
    });

    for (const Piece& piece : std::as_const(m_pieces)) {
        if (piece.role != None && piece.role != Start && piece.role != Teleporter)
            addFixture(piece, *legend.entityType(piece.type));
    }
    linkTeleporters(rings);
}

void Board::addFixture(const Piece& piece, const EntityType& type)
{
    using enum EntityType::Role;
    forEachCell(positionsOver(piece.cell), [&](QPoint at) {
        if (!has(at, Fits) || (piece.role == Key && (piece.colour & m_doorColours) == 0))
            return;
        if (piece.role == Exit) {
            m_traits[at] |= Goal;
            return;
        }
        m_traits[at] &= ~Plain;
        if (piece.role != Key)
            m_traits[at] |= Gate;
        Fixtures& fixtures = m_fixtures[at];
        if (piece.role == OneWay)
            fixtures.arrows |= 1 << type.direction;
        else
            (piece.role == Key ? fixtures.keys : fixtures.doors) |= piece.colour;
    });
}

void Board::linkTeleporters(const QMap<std::pair<QString, QString>, QList<int>>& rings)
{
    for (QList<int> ring : rings) {
        std::ranges::stable_sort(ring, {}, [this](int index) {
            return std::pair(m_teleporters[index].cell.y(), m_teleporters[index].cell.x());
        });
        for (qsizetype place = 0; ring.size() > 1 && place < ring.size(); ++place) {
            Teleporter& teleporter = m_teleporters[ring[place]];
            teleporter.target = ring[(place + 1) % ring.size()];
            if (const std::optional<Walker> there = dropOn(m_teleporters[teleporter.target].cell))
                teleporter.landing = there->at;
        }
    }
    for (int index = 0; index < m_teleporters.size(); ++index) {
        forEachCell(positionsOver(m_teleporters[index].cell), [&](QPoint at) {
            if (has(at, Fits) && m_teleporters[index].landing) {
                m_traits[at] = (m_traits[at] & ~Plain) | Gate;
                m_fixtures[at].teleporters.append(index);
            }
        });
    }
}

QList<Board::Piece> Board::piecesWith(EntityType::Role role) const
{
    QList<Piece> found;
    std::ranges::copy_if(m_pieces, std::back_inserter(found),
                         [&](const Piece& piece) { return piece.role == role; });
    return found;
}

const Board::Fixtures& Board::fixturesAt(QPoint position) const
{
    static const Fixtures none;
    const auto found = has(position, Plain) ? m_fixtures.end() : m_fixtures.find(position);
    return found == m_fixtures.end() ? none : *found;
}

QRect Board::positionsOver(QPoint cell) const
{
    return bodyAt(cell - QPoint(1, 1) * (m_movement.width - 1));
}

std::optional<Walker> Board::dropOn(QPoint cell) const
{
    const auto offCentre = [&](QPoint at) {
        return (2 * (at - cell) + QPoint(1, 1) * (m_movement.width - 1)).manhattanLength();
    };
    std::optional<QPoint> best;
    forEachCell(positionsOver(cell), [&](QPoint at) {
        if (has(at, Fits) && (!best || offCentre(at) < offCentre(*best)))
            best = at;
    });
    if (!best)
        return std::nullopt;
    return Walker{*best, fixturesAt(*best).keys};
}

bool Board::canPassBetween(QPoint from, QPoint direction) const
{
    const auto isClear = [&](QPoint at) { return has(at, Fits) && !has(at, Gate); };
    return m_movement.cutsCorners || direction.manhattanLength() == 1 ||
           (isClear(from + QPoint(direction.x(), 0)) && isClear(from + QPoint(0, direction.y())));
}

std::optional<Board::Move> Board::step(Walker from, QPoint direction) const
{
    const QPoint to = from.at + direction;
    if (!has(to, Fits) || !canPassBetween(from.at, direction))
        return std::nullopt;
    if (has(to, Plain) && !has(from.at, Gate))
        return Move{{to, from.keys}};

    const Fixtures& here = fixturesAt(from.at);
    const Fixtures& there = fixturesAt(to);
    if ((there.doors & ~from.keys) != 0 || goesAgainst(here.arrows | there.arrows, direction))
        return std::nullopt;
    for (const int index : there.teleporters) {
        if (here.teleporters.contains(index))
            continue;
        const QPoint landing = *m_teleporters[index].landing;
        return Move{{landing, Keys(from.keys | fixturesAt(landing).keys)}, index};
    }
    return Move{{to, Keys(from.keys | there.keys)}};
}

} // namespace mapwright
