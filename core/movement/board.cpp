#include "core/movement/board.h"

#include "core/base/lookup.h"
#include "core/model/shown_objects.h"
#include "core/movement/surface.h"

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

/// An object's own property comes first, then that of its template, then that of its tile.
QString linkOf(const Definitions& definitions, const Level& level, const MapObject& teleporter)
{
    Properties properties = definitions.legend.propertiesOf(level.detached(teleporter));
    const Tileset* tileset = definitions.tilesetOf(teleporter.tile);
    if (const TileData* tile = tileset ? tileset->dataOf(teleporter.tile.index()) : nullptr)
        properties += tile->properties;
    const Property* link =
        findBy(std::as_const(properties), &Property::name, EntityType::linkField);
    return link ? link->value.toString() : QString();
}

} // namespace

Board::Board(const Definitions& definitions, const Level& level)
    : Board(definitions, level, MovementModel::of(level.rules.movement))
{
}

Board::Board(const Definitions& definitions, const Level& level,
             std::shared_ptr<const MovementModel> model)
    : m_movement(level.rules.movement), m_model(std::move(model)), m_body(m_model->body())
{
    if (m_model->standsOnAllFloor()) {
        m_traits = surfaceOf(definitions, level, {Floor | Fits | Plain, Void});
    } else {
        m_traits = surfaceOf(definitions, level, {Floor, Void});
        const Raster<quint8> fits = m_model->positionsOn(m_traits, Floor);
        std::ranges::transform(
            m_traits.values(), fits.values(), m_traits.values().begin(),
            [](quint8 traits, quint8 isRoomy) { return isRoomy ? traits | Fits | Plain : traits; });
    }
    addPieces(definitions, level);
    if (const Piece* start = findBy(m_pieces, &Piece::role, EntityType::Role::Start))
        m_start = dropOn(start->cell, start->cells);
}

void Board::assumeStart(QPoint position)
{
    for (quint8& traits : m_traits.values()) {
        if ((traits & Fits) != 0)
            traits = Floor | Fits | Plain;
    }
    m_fixtures.clear();
    m_start = Walker{position};
    m_isStartAssumed = true;
}

QPoint Board::middleOf(const QRegion& cells) const
{
    const QRect box = cells.boundingRect();
    const QPoint middle = box.topLeft() + QPoint(box.width() / 2, box.height() / 2);
    const auto rank = [&](QPoint cell) {
        return std::pair(!has(cell, Floor), (cell - middle).manhattanLength());
    };
    QPoint best = cells.begin()->topLeft();
    forEachCell(cells, [&](QPoint cell) { best = rank(cell) < rank(best) ? cell : best; });
    return best;
}

void Board::addPieces(const Definitions& definitions, const Level& level)
{
    using enum EntityType::Role;
    const Legend& legend = definitions.legend;
    const Placement placement(definitions, level);
    QMap<std::pair<QString, QString>, QList<int>> rings;
    const auto add = [&](const PlacedLayer& placed, const MapObject& object) {
        const QString key = placement.classOf(object);
        const EntityType* type = legend.entityType(key);
        if (!type && !object.isEntity())
            return;
        const QRegion cells = placement.cellsOfEntity(object, placed.offset);
        Piece piece{ObjectRef::to(placed.layer->id, object), middleOf(cells), cells, key,
                    type ? type->role : None};
        if (piece.role == Key || piece.role == LockedDoor)
            piece.colour = Keys(1 << type->keyColour);
        if (piece.role == LockedDoor)
            m_doorColours |= piece.colour;
        if (piece.role == Teleporter) {
            rings[{piece.type, linkOf(definitions, level, object)}].append(
                int(m_teleporters.size()));
            m_teleporters.append({piece.cell, piece.cells});
        }
        m_pieces.append(piece);
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            for (const MapObject* object : ShownObjects(legend, level, *objects).all())
                add(placed, *object);
        }
    }

    for (const Piece& piece : std::as_const(m_pieces)) {
        if (piece.role != None && piece.role != Start && piece.role != Teleporter)
            addFixture(piece, *legend.entityType(piece.type));
    }
    linkTeleporters(rings);
}

void Board::addFixture(const Piece& piece, const EntityType& type)
{
    using enum EntityType::Role;
    forEachCell(positionsOver(piece.cells), [&](QPoint at) {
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
            const Teleporter& target = m_teleporters[teleporter.target];
            if (const std::optional<Walker> there = dropOn(target.cell, target.cells))
                teleporter.landing = there->at;
        }
    }
    for (int index = 0; index < m_teleporters.size(); ++index) {
        forEachCell(positionsOver(m_teleporters[index].cells), [&](QPoint at) {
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
    return m_body.positionsOver({cell, cell});
}

QRegion Board::positionsOver(const QRegion& cells) const
{
    if (m_body.width == 1)
        return cells;
    QRegion positions;
    for (const QRect& rect : cells)
        positions += m_body.positionsOver(rect);
    return positions;
}

std::optional<Walker> Board::dropOn(QPoint first, const QRegion& cells) const
{
    std::optional<Walker> walker = dropOn(first);
    forEachCell(cells, [&](QPoint cell) { walker = walker ? walker : dropOn(cell); });
    return walker;
}

std::optional<Walker> Board::dropOn(QPoint cell) const
{
    const auto offCentre = [&](QPoint at) {
        return (2 * (at - cell) + QPoint(1, 1) * (m_body.width - 1)).manhattanLength();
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

Regions Board::regionsBetween(const QList<Piece>& gates) const
{
    Raster<quint8> cells = m_traits;
    for (const Piece& gate : gates)
        forEachCell(gate.cells & cells.bounds(), [&](QPoint cell) { cells[cell] = 0; });
    return Regions(cells, connectivity(), Floor);
}

std::optional<Board::Move> Board::step(Walker from, QPoint offset) const
{
    const QPoint to = from.at + offset;
    return targetsFrom(from.at).contains(to) ? enter(from, to) : std::nullopt;
}

std::optional<Board::Move> Board::enter(Walker from, QPoint to) const
{
    if (has(to, Plain) && !has(from.at, Gate))
        return Move{{to, from.keys}};

    const Fixtures& here = fixturesAt(from.at);
    const Fixtures& there = fixturesAt(to);
    if ((there.doors & ~from.keys) != 0 || goesAgainst(here.arrows | there.arrows, to - from.at))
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
