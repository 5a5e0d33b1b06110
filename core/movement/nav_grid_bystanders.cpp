// The entities that a NavGrid with a survey reads only when it is asked for them.

#include "core/model/shown_objects.h"
#include "core/movement/entity_reader.h"
#include "core/movement/level_survey.h"

namespace mapwright {

namespace {

void addBystandersOn(const QRect& cells, const LevelSurvey& survey,
                     std::vector<ObjectPlace>& places)
{
    survey.generated().forEachOn(cells, [&](const GeneratedObjects::Entry& entry) {
        if (!entry.isObstacle)
            places.push_back(entry.place);
    });
}

} // namespace

const QList<NavGrid::Entity>& NavGrid::entities() const
{
    if (!m_survey)
        return m_entities;
    std::call_once(m_allEntities->read,
                   [this] { m_allEntities->list = entitiesInDoubt({m_traits.bounds()}); });
    return m_allEntities->list;
}

QList<NavGrid::Entity> NavGrid::entitiesInDoubt(const QList<QRect>& areas) const
{
    if (!m_survey)
        return m_entities;
    std::vector<ObjectPlace> places(m_survey->misplaced().begin(), m_survey->misplaced().end());
    qint64 cells = 0;
    for (const QRect& area : areas)
        cells += qint64{area.width()} * area.height();
    // The bounds of areas that lie around each other overlap.
    for (const QRect& area : cells > cellCount() ? QList{m_traits.bounds()} : areas)
        addBystandersOn(area, *m_survey, places);
    return withBystanders(std::move(places));
}

QList<NavGrid::Entity> NavGrid::withBystanders(std::vector<ObjectPlace> places) const
{
    if (places.empty())
        return m_entities;
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    const Level& level = m_survey->level();
    const QList<PlacedLayer> layers = level.placedLayers();
    const EntityReader reader(m_survey->definitions(), level);
    std::map<int, ShownObjects> shown;
    QList<Entity> merged;
    qsizetype next = 0;
    for (const ObjectPlace place : places) {
        for (; next < std::ssize(m_places) && m_places[next] < place; ++next)
            merged.append(m_entities[next]);
        if (next < std::ssize(m_places) && m_places[next] == place)
            continue;
        const ObjectLayer& objects = *layers[place.layer].layer->as<ObjectLayer>();
        const MapObject& object = objects.base.list()[place.position];
        if (!shown.try_emplace(place.layer, m_survey->definitions().legend, level, objects)
                 .first->second.isShown(object))
            continue;
        Entity& entity = merged.emplace_back(reader.entityOf(layers[place.layer], object).value());
        entity.cell = middleOf(entity.cells);
    }
    merged += m_entities.mid(next);
    return merged;
}

} // namespace mapwright
