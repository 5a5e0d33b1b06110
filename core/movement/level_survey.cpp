#include "core/movement/level_survey.h"

#include "core/model/shown_objects.h"
#include "core/movement/floor_traits.h"
#include "core/movement/level_change.h"
#include "core/movement/nav_grid.h"

namespace mapwright {

LevelSurvey::LevelSurvey(Definitions definitions, Level level, const LevelSurvey* earlier)
    : m_definitions(std::move(definitions)), m_level(std::move(level))
{
    std::optional<LevelChange> change =
        earlier && earlier->m_definitions == m_definitions
            ? LevelChange::between(m_definitions, earlier->m_level, m_level)
            : std::nullopt;
    if (!change) {
        m_generated = std::make_shared<const GeneratedObjects>(m_definitions, m_level);
        m_traits = Grid<quint8>(m_level.size);
        read(m_level.bounds());
        return;
    }
    m_generated = earlier->m_generated;
    m_traits = earlier->m_traits;
    m_mayHaveVoid = earlier->m_mayHaveVoid;
    m_misplaced = earlier->m_misplaced;
    // Paint on one cell of a prop removes all of it.
    for (const QRect& rect : QRegion(change->cells)) {
        m_generated->forEachOn(rect, [&](const GeneratedObjects::Entry& entry) {
            if (entry.isObstacle && !rect.contains(entry.cells))
                change->cells += entry.cells;
        });
    }
    read(change->cellsWithin(m_level.rules.movement.width, m_level.bounds()));
}

void LevelSurvey::read(const QRegion& cells)
{
    const std::shared_ptr<const MovementModel> model = MovementModel::of(m_level.rules.movement);
    const SurfaceCodes codes = floorCodesFor(*model);
    const BlockingObjects blocking(m_definitions, m_level);
    const QList<PlacedLayer> layers = m_level.placedLayers();
    std::vector<std::optional<ShownObjects>> shown(layers.size());
    QList<QRegion> blockedByHand;
    for (int index = 0; index < layers.size(); ++index) {
        const auto* objects = layers[index].layer->as<ObjectLayer>();
        if (!objects)
            continue;
        shown[index].emplace(m_definitions.legend, m_level, *objects);
        for (const MapObject& object : objects->paint) {
            if (const QRegion blocked = blocking.cellsOf(layers[index], object); !blocked.isEmpty())
                blockedByHand.append(blocked);
        }
    }

    const int reach = model->body().width;
    const auto around = [&](const QRect& rect) {
        return rect.adjusted(-reach, -reach, reach, reach) & m_level.bounds();
    };
    // A slanting stroke has a rectangle for each row, and their margins overlap.
    const QRect box = cells.boundingRect();
    constexpr int smallBoxSide = 128;
    const QRegion parts = std::max(box.width(), box.height()) <= smallBoxSide ? box : cells;
    for (const QRect& rect : parts) {
        Raster<quint8> surface = surfaceUnderObjects(m_definitions, m_level, codes, around(rect));
        m_generated->forEachOn(surface.bounds(), [&](const GeneratedObjects::Entry& entry) {
            const PlacedLayer& placed = layers[entry.place.layer];
            const MapObject& object =
                placed.layer->as<ObjectLayer>()->base.list()[entry.place.position];
            if (entry.isObstacle && shown[entry.place.layer]->isShown(object))
                closeCells(surface, blocking.cellsOf(placed, object));
        });
        for (const QRegion& blocked : std::as_const(blockedByHand))
            closeCells(surface, blocked);
        addItemAreas(m_definitions, m_level, codes.floor, surface);
        m_mayHaveVoid = completeTraits(surface, *model) || m_mayHaveVoid;
        m_traits.write(surface, rect);
    }
    for (const QRect& rect : parts)
        findMisplaced(around(rect), model->body());
}

void LevelSurvey::findMisplaced(const QRect& cells, Body body)
{
    const auto isCovered = [&](QPoint cell) {
        bool fits = false;
        forEachCell(body.positionsOver({cell, cell}),
                    [&](QPoint at) { fits = fits || (m_traits.at(at) & NavGrid::Fits) != 0; });
        return fits;
    };
    m_generated->forEachOn(cells, [&](const GeneratedObjects::Entry& entry) {
        if (entry.isObstacle)
            return;
        bool isFine = true;
        forEachCell(entry.cells, [&](QPoint cell) { isFine = isFine && isCovered(cell); });
        if (isFine)
            m_misplaced.erase(entry.place);
        else
            m_misplaced.insert(entry.place);
    });
}

} // namespace mapwright
