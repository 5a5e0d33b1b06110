#include "tests/plugins/room_survey.h"

#include "core/base/lookup.h"
#include "core/edit/resize.h"
#include "core/generate/needed_size.h"
#include "core/grid/steps.h"
#include <QHash>
#include <QSet>

namespace mapwright::test {

namespace {

QString wayLine(QStringList rooms, bool isOneWay, const ItemRules& lock)
{
    if (!isOneWay)
        rooms.sort();
    return rooms.join(isOneWay ? " > " : " - ") +
           (lock.needs.isEmpty() ? "" : " needs " + lock.needs.join(u',')) +
           (lock.usesUp.isEmpty() ? "" : " uses up " + lock.usesUp.join(u','));
}

class PassageSurvey {
public:
    PassageSurvey(const Legend& legend, const Base& base)
        : m_legend(legend), m_base(base), m_cells(base.cells.read({{}, base.cells.size()})),
          m_walkable(legend.walkableTable()), m_rooms(m_cells.bounds(), nullptr),
          m_isSeen(m_cells.bounds())
    {
        for (const MapObject& room : base.objects) {
            if (room.type == roomObjectType)
                forEachCell(room.cells().adjusted(1, 1, -1, -1),
                            [&](QPoint cell) { m_rooms[cell] = &room; });
        }
    }

    QStringList lines()
    {
        QStringList found;
        forEachCell(m_cells.bounds(), [&](QPoint cell) {
            if (!m_isSeen[cell] && isOpen(cell) && !m_rooms[cell])
                found.append(lineOf(passageAt(cell)));
        });
        found.removeAll(QString());
        found.sort();
        return found;
    }

private:
    bool isOpen(QPoint cell) const { return m_walkable[m_cells.valueOr(cell, {}).top()]; }

    QList<QPoint> passageAt(QPoint first)
    {
        QList<QPoint> cells{first};
        m_isSeen[first] = 1;
        for (qsizetype next = 0; next < cells.size(); ++next) {
            for (const QPoint step : compassSteps) {
                const QPoint cell = cells[next] + step;
                if (isOpen(cell) && !m_rooms[cell] && !std::exchange(m_isSeen[cell], 1))
                    cells.append(cell);
            }
        }
        return cells;
    }

    /// Returns nothing for a dead end.
    QString lineOf(const QList<QPoint>& passage) const
    {
        QStringList rooms;
        for (const QPoint cell : passage) {
            for (const QPoint step : compassSteps) {
                if (isOpen(cell + step) && m_rooms[cell + step])
                    rooms.append(propertyText(*m_rooms[cell + step], "node"));
            }
        }
        rooms.removeDuplicates();
        bool isOneWay = false;
        ItemRules lock;
        for (const MapObject& object : m_base.objects) {
            const EntityType* type = m_legend.entityType(object.type);
            if (!type || !passage.contains(object.cell()))
                continue;
            lock.needs += type->itemRules(object.properties).needs;
            lock.usesUp += type->itemRules(object.properties).usesUp;
            if (type->role == EntityType::Role::OneWay) {
                const MapObject* ahead = m_rooms[object.cell() + sideSteps[type->direction]];
                const QString name = ahead ? propertyText(*ahead, "node") : QString("nowhere");
                rooms.removeAll(name);
                rooms.append(name);
                isOneWay = true;
            }
        }
        return rooms.size() < 2 ? QString() : wayLine(rooms, isOneWay, lock);
    }

    const Legend& m_legend;
    const Base& m_base;
    Raster<Cell> m_cells;
    std::array<bool, 256> m_walkable;
    Raster<const MapObject*> m_rooms;
    Raster<quint8> m_isSeen;
};

} // namespace

QString propertyText(const MapObject& object, const QString& name)
{
    const Property* property = findBy(object.properties, &Property::name, name);
    return property ? property->value.toString() : QString();
}

MapObject roomNamed(const Base& base, const QString& node)
{
    for (const MapObject& room : ofType(base.objects, roomObjectType)) {
        if (propertyText(room, "node") == node)
            return room;
    }
    return {};
}

QList<MapObject> entitiesIn(const Legend& legend, const Base& base, const QString& node)
{
    const QRect inside = roomNamed(base, node).cells().adjusted(1, 1, -1, -1);
    QList<MapObject> entities = base.objects;
    entities.removeIf([&](const MapObject& object) {
        return !object.isEntity() || legend.entityType(object.type)->isProp ||
               !inside.contains(object.cell());
    });
    return entities;
}

QStringList waysInCells(const Legend& legend, const Base& base)
{
    return PassageSurvey(legend, base).lines();
}

QStringList waysInGraph(const RoomGraph& graph)
{
    QStringList lines;
    for (const RoomGraph::Connection& way : graph.connections)
        lines.append(wayLine({graph.rooms[way.from].name, graph.rooms[way.to].name}, way.isOneWay,
                             {.needs = way.needs, .usesUp = way.usesUp}));
    lines.sort();
    return lines;
}

QStringList waysInProperties(const Base& base)
{
    QStringList lines;
    for (const MapObject& room : ofType(base.objects, roomObjectType)) {
        for (const QString& other :
             propertyText(room, "connections").split(u',', Qt::SkipEmptyParts)) {
            if (propertyText(room, "node") < other)
                lines.append(wayLine({propertyText(room, "node"), other}, false, {}));
        }
    }
    lines.sort();
    return lines;
}

Trial graphTrial(const QVariantMap& parameters, const Movement& movement)
{
    Trial trial("graph");
    trial.set(parameters);
    trial.level.rules.movement = movement;
    resizeForReroll(trial.level,
                    sizeToFit(trial.project, trial.level, trial.level.recipe, trial.generators));
    return trial;
}

} // namespace mapwright::test
