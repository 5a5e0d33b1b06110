#include "core/movement/level_change.h"

#include "core/movement/placement.h"

namespace mapwright {

namespace {

constexpr qsizetype mostChangedPlaces = 256;

/// Collects the places in which layers differ. Each comparison gives the later layer the earlier
/// one's content, so that what else differs can be found by comparing the levels.
class ChangeFinder {
public:
    ChangeFinder(const Definitions& definitions, const Level& level)
        : m_placement(definitions, level), m_layers(level.placedLayers())
    {
    }

    void compare(const TerrainLayer& before, TerrainLayer& after, QPointF offset)
    {
        add(after.base.differences(before.base) + after.paint.differences(before.paint) +
                after.overrides.differences(before.overrides),
            {{}, m_placement.shiftOf(offset)});
        after = before;
    }

    void compare(const TileLayer& before, TileLayer& after, QPointF offset)
    {
        if (const QList<QRect> rects = after.tiles.differences(before.tiles); !rects.isEmpty())
            add(rects, m_placement.tileShifts(offset) + QList{QPoint()});
        after = before;
    }

    void compare(const ObjectLayer& before, ObjectLayer& after, QPointF offset)
    {
        if (after.paint != before.paint) {
            std::span<const MapObject> earlier(before.paint);
            std::span<const MapObject> later(std::as_const(after.paint));
            while (!earlier.empty() && !later.empty() && earlier.back() == later.back()) {
                earlier = earlier.first(earlier.size() - 1);
                later = later.first(later.size() - 1);
            }
            const auto same = std::ranges::mismatch(earlier, later).in1 - earlier.begin();
            addObjects(earlier.subspan(same), offset);
            addObjects(later.subspan(same), offset);
        }
        if (after.deleted != before.deleted) {
            for (const QString& origin :
                 (after.deleted - before.deleted) + (before.deleted - after.deleted))
                addGenerated(origin);
        }
        after.paint = before.paint;
        after.deleted = before.deleted;
    }

    std::optional<LevelChange> change() const
    {
        if (isTooMuch())
            return std::nullopt;
        LevelChange change;
        for (const QRect& rect : m_rects)
            change.cells += rect;
        return change;
    }

private:
    bool isTooMuch() const { return m_rects.size() > mostChangedPlaces; }

    void add(const QList<QRect>& rects, const QList<QPoint>& shifts)
    {
        for (const QRect& rect : rects) {
            for (const QPoint shift : shifts) {
                if (!m_rects.endsWith(rect.translated(shift)))
                    m_rects.append(rect.translated(shift));
            }
        }
    }

    void addObjects(std::span<const MapObject> objects, QPointF offset)
    {
        for (const MapObject& object : objects) {
            if (isTooMuch())
                return;
            addCellsOf(object, offset);
            if (!object.origin.isEmpty())
                addGenerated(object.origin);
        }
    }

    void addGenerated(const QString& origin)
    {
        for (const PlacedLayer& placed : std::as_const(m_layers)) {
            const auto* objects = isTooMuch() ? nullptr : placed.layer->as<ObjectLayer>();
            if (const MapObject* object = objects ? objects->base.withOrigin(origin) : nullptr)
                addCellsOf(*object, placed.offset);
        }
    }

    void addCellsOf(const MapObject& object, QPointF offset)
    {
        m_rects.append(m_placement.cellsOfEntity(object, offset).boundingRect() |
                       m_placement.cellsCoveredBy(object, offset).boundingRect());
    }

    Placement m_placement;
    QList<PlacedLayer> m_layers;
    QList<QRect> m_rects;
};

} // namespace

std::optional<LevelChange> LevelChange::between(const Definitions& definitions, const Level& before,
                                                const Level& after)
{
    Level rest = after;
    rest.name = before.name;
    rest.ids = before.ids;
    rest.locks = before.locks;
    rest.recipe = before.recipe;
    rest.generation = before.generation;
    rest.rules.intended = before.rules.intended;
    rest.exportSettings = before.exportSettings;
    ChangeFinder finder(definitions, after);
    for (const PlacedLayer& placed : before.placedLayers()) {
        Layer* layer = rest.layer(placed.layer->id);
        if (!layer || layer->kind() != placed.layer->kind())
            return std::nullopt;
        std::visit(
            [&]<typename Content>(Content& content) {
                if constexpr (requires { finder.compare(content, content, {}); })
                    finder.compare(*placed.layer->as<Content>(), content, placed.offset);
            },
            layer->content);
    }
    return rest == before ? finder.change() : std::nullopt;
}

QRegion LevelChange::cellsWithin(int reach, const QRect& bounds) const
{
    QRegion near;
    for (const QRect& rect : cells)
        near += rect.adjusted(-reach, -reach, reach, reach) & bounds;
    return near;
}

} // namespace mapwright
