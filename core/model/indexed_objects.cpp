#include "core/model/indexed_objects.h"

#include "core/base/limits.h"

#include <QHash>

#include <mutex>

namespace mapwright {

struct IndexedObjects::Index {
    struct Entry {
        QRect cells;
        int position = 0;
    };

    static constexpr int bandRows = 32;
    static constexpr int maxSide = 8;

    static bool isSmallSprite(const MapObject& object)
    {
        const QRect cells =
            object.isSprite() && object.name.isEmpty() && object.visible ? object.cells() : QRect();
        return !cells.isEmpty() && std::max(cells.width(), cells.height()) <= maxSide &&
               QRect(0, 0, limits::levelSide, limits::levelSide).contains(cells);
    }

    void build(const QList<MapObject>& objects)
    {
        for (int position = 0; position < objects.size(); ++position) {
            const MapObject& object = objects[position];
            const bool isOneCell = isPlain(object);
            if (!isOneCell && !isSmallSprite(object)) {
                others.push_back(position);
                continue;
            }
            const QRect cells =
                isOneCell ? QRect(object.position.toPoint(), QSize(1, 1)) : object.cells();
            bounds |= cells;
            bands.resize(bounds.bottom() / bandRows + 1);
            bands[cells.y() / bandRows].push_back({cells, position});
        }
        for (std::vector<Entry>& band : bands)
            std::ranges::sort(band, {}, columnOf);
    }

    static int columnOf(const Entry& entry) { return entry.cells.x(); }

    std::once_flag built;
    /// The small sprites that start in each band of rows, from left to right.
    std::vector<std::vector<Entry>> bands;
    QRect bounds;
    /// The list positions of all other objects.
    std::vector<int> others;

    /// The origin index is built separately, because drawing a level does not need it.
    std::once_flag originsBuilt;
    QHash<QString, int> byOrigin;
};

IndexedObjects::IndexedObjects(QList<MapObject> objects)
    : m_objects(std::move(objects)), m_index(std::make_shared<Index>())
{
}

bool IndexedObjects::isPlain(const MapObject& object)
{
    const auto isCell = [](double at) {
        return at >= 0 && at < limits::levelSide && at == int(at);
    };
    return object.isEntity() && isCell(object.position.x()) && isCell(object.position.y()) &&
           object.size.width() == 1 && object.size.height() == 1 && object.rotation == 0 &&
           object.visible && object.opacity == 1 && object.name.isEmpty();
}

QList<MapObject>& IndexedObjects::edit()
{
    m_index = std::make_shared<Index>();
    return m_objects;
}

QList<const MapObject*> IndexedObjects::candidatesFor(const QRect& cells) const
{
    const Index& found = index();
    std::vector<int> positions;
    const QRect inside =
        cells.isEmpty()
            ? QRect()
            : cells.adjusted(1 - Index::maxSide, 1 - Index::maxSide, 0, 0) & found.bounds;
    for (int number = inside.top() / Index::bandRows;
         !inside.isEmpty() && number <= inside.bottom() / Index::bandRows; ++number) {
        const std::vector<Index::Entry>& band = found.bands[number];
        for (auto entry = std::ranges::lower_bound(band, inside.left(), {}, Index::columnOf);
             entry != band.end() && entry->cells.x() <= inside.right(); ++entry) {
            if (entry->cells.intersects(cells))
                positions.push_back(entry->position);
        }
    }
    std::ranges::sort(positions);
    const auto others = positions.insert(positions.end(), found.others.begin(), found.others.end());
    std::inplace_merge(positions.begin(), others, positions.end());

    QList<const MapObject*> objects;
    objects.reserve(std::ssize(positions));
    for (const int position : positions)
        objects.append(&m_objects[position]);
    return objects;
}

QRect IndexedObjects::plainBounds() const
{
    return index().bounds;
}

const MapObject* IndexedObjects::withOrigin(const QString& origin) const
{
    if (!m_index)
        return nullptr;
    std::call_once(m_index->originsBuilt, [this] {
        m_index->byOrigin.reserve(m_objects.size());
        for (int position = int(m_objects.size()) - 1; position >= 0; --position)
            m_index->byOrigin.insert(m_objects[position].origin, position);
    });
    const int position = m_index->byOrigin.value(origin, -1);
    return position < 0 ? nullptr : &m_objects[position];
}

const IndexedObjects::Index& IndexedObjects::index() const
{
    static const Index empty;
    if (!m_index)
        return empty;
    std::call_once(m_index->built, [this] { m_index->build(m_objects); });
    return *m_index;
}

} // namespace mapwright
