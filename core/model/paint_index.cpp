#include "core/model/paint_index.h"

#include <numeric>

namespace mapwright {

namespace {

/// A shorter list is scanned as fast as an index is searched.
constexpr qsizetype minIndexedObjects = 64;
constexpr std::size_t maxChangedInLevel = 512;
constexpr std::size_t maxChangedInDraft = 4096;

bool hasPointingProperty(const MapObject& object)
{
    bool points = false;
    forEachProperty(object.properties, [&](const Property& property) {
        points |= property.hasPoints() || property.type == Property::Type::Object;
    });
    return points;
}

bool isSameList(const QList<MapObject>& a, const QList<MapObject>& b)
{
    return a.constData() == b.constData() && a.size() == b.size();
}

std::vector<int> mergedPositions(const std::vector<int>& a, const std::vector<int>& b)
{
    std::vector<int> both;
    std::ranges::set_union(a, b, std::back_inserter(both));
    return both;
}

/// Returns nullopt if too many positions differ.
std::optional<std::vector<int>> differingPositions(const QList<MapObject>& a,
                                                   const QList<MapObject>& b)
{
    std::vector<int> positions;
    const auto [common, all] = std::minmax({int(a.size()), int(b.size())});
    if (std::cmp_greater(all - common, maxChangedInDraft))
        return std::nullopt;
    for (int position = 0; position < all; ++position) {
        if (position < common && a[position] == b[position])
            continue;
        if (positions.size() == maxChangedInDraft)
            return std::nullopt;
        positions.push_back(position);
    }
    return positions;
}

std::vector<int> changedBetween(const PaintIndex& a, const PaintIndex& b)
{
    return mergedPositions(a.changed(), b.changed());
}

bool needsIndexing(const ObjectLayer& layer, std::size_t maxChanged)
{
    if (layer.paint.size() < minIndexedObjects)
        return layer.index.shared != nullptr;
    const PaintIndex* index = PaintIndex::of(layer);
    return !index || index->changed().size() > maxChanged;
}

void indexLayer(ObjectLayer& layer, std::size_t maxChanged)
{
    const std::shared_ptr<const PaintIndex> earlier = std::exchange(layer.index.shared, nullptr);
    if (layer.paint.size() < minIndexedObjects)
        return;
    const std::optional<std::vector<int>> differing =
        earlier && !isSameList(earlier->objects(), layer.paint)
            ? differingPositions(earlier->objects(), layer.paint)
            : std::nullopt;
    if (differing && differing->empty() && earlier->changed().size() <= maxChanged) {
        layer.paint = earlier->objects();
        layer.index.shared = earlier;
        return;
    }
    std::vector<int> changed =
        differing ? mergedPositions(earlier->changed(), *differing) : std::vector<int>();
    layer.index.shared =
        differing && changed.size() <= maxChanged
            ? std::make_shared<const PaintIndex>(layer.paint, *earlier, std::move(changed))
            : std::make_shared<const PaintIndex>(layer.paint);
}

QList<const MapObject*> objectsAtPositions(const QList<MapObject>& objects,
                                           const std::vector<int>& positions)
{
    QList<const MapObject*> found;
    found.reserve(std::ssize(positions));
    for (const int position : positions)
        found.append(&objects[position]);
    return found;
}

} // namespace

void PaintIndex::Tables::add(const MapObject& object, int position)
{
    places.add(object, position);
    ids.add(qHash(object.id), position);
    if (!object.origin.isEmpty())
        origins.add(qHash(object.origin), position);
    if (!object.type.isEmpty())
        types.add(qHash(object.type), position);
    if (hasPointingProperty(object))
        pointing.push_back(position);
}

void PaintIndex::Tables::sort()
{
    places.sort();
    for (ObjectKeys* keys : {&ids, &origins, &types})
        keys->sort();
}

PaintIndex::PaintIndex(const QList<MapObject>& objects) : m_objects(objects)
{
    const auto tables = std::make_shared<Tables>();
    for (int position = 0; position < objects.size(); ++position)
        tables->add(objects[position], position);
    tables->sort();
    m_shared = tables;
}

PaintIndex::PaintIndex(QList<MapObject> objects, const PaintIndex& earlier,
                       std::vector<int> changed)
    : m_objects(std::move(objects)), m_shared(earlier.m_shared), m_changed(std::move(changed))
{
    for (const int position : m_changed) {
        if (position < m_objects.size())
            m_own.add(m_objects.at(position), position);
    }
    m_own.sort();
}

const PaintIndex* PaintIndex::of(const ObjectLayer& layer)
{
    const PaintIndex* index = layer.index.shared.get();
    return index && isSameList(index->m_objects, layer.paint) ? index : nullptr;
}

bool PaintIndex::isCovered(int position) const
{
    return !std::ranges::binary_search(m_changed, position);
}

void PaintIndex::find(const ObjectQuery& query, std::vector<int>& positions) const
{
    const auto first = std::ssize(positions);
    m_shared->places.find(query, positions);
    if (m_changed.empty())
        return;
    positions.erase(std::remove_if(positions.begin() + first, positions.end(),
                                   [this](int position) { return !isCovered(position); }),
                    positions.end());
    m_own.places.find(query, positions);
}

template <typename Matches>
int PaintIndex::findKey(ObjectKeys Tables::*keys, size_t hash, const Matches& matches) const
{
    const auto isMatch = [&](int position) { return matches(m_objects[position]); };
    const int shared = ((*m_shared).*keys).find(hash, [&](int position) {
        return isCovered(position) && isMatch(position);
    });
    const int own = (m_own.*keys).find(hash, isMatch);
    return shared < 0 || own < 0 ? std::max(shared, own) : std::min(shared, own);
}

int PaintIndex::withId(int id) const
{
    return findKey(&Tables::ids, qHash(id),
                   [id](const MapObject& object) { return object.id == id; });
}

int PaintIndex::withOrigin(const QString& origin) const
{
    return findKey(&Tables::origins, qHash(origin),
                   [&](const MapObject& object) { return object.origin == origin; });
}

QList<const MapObject*> PaintIndex::entitiesOfType(const QString& type) const
{
    QList<const MapObject*> entities;
    findKey(&Tables::types, qHash(type), [&](const MapObject& object) {
        if (object.type == type)
            entities.append(&object);
        return false;
    });
    return entities;
}

std::vector<int> PaintIndex::pointingObjects() const
{
    std::vector<int> covered;
    std::ranges::set_difference(m_shared->pointing, m_changed, std::back_inserter(covered));
    return mergedPositions(covered, m_own.pointing);
}

void indexPaint(Level& level, bool isDraft)
{
    const std::size_t maxChanged = isDraft ? maxChangedInDraft : maxChangedInLevel;
    forEachLayer(level.layers, [&](Layer& layer) {
        if (auto* objects = layer.as<ObjectLayer>(); objects && needsIndexing(*objects, maxChanged))
            indexLayer(*objects, maxChanged);
    });
}

void indexPaint(Project& project)
{
    // NOLINTNEXTLINE(modernize-loop-convert): the list stays shared unless a level needs an index
    for (qsizetype index = 0; index < project.levels.size(); ++index) {
        bool isNeeded = false;
        forEachLayer(project.levels.at(index).layers, [&](const Layer& layer) {
            const auto* objects = layer.as<ObjectLayer>();
            isNeeded |= objects && needsIndexing(*objects, maxChangedInLevel);
        });
        if (isNeeded)
            indexPaint(project.levels[index]);
    }
}

void indexAllObjects(Project& project)
{
    indexPaint(project);
    for (const Level& level : std::as_const(project.levels)) {
        forEachLayer(level.layers, [](const Layer& layer) {
            if (const auto* objects = layer.as<ObjectLayer>())
                objects->base.buildIndexes();
        });
    }
}

std::optional<std::vector<int>> changedPaint(const ObjectLayer& before, const ObjectLayer& after)
{
    if (isSameList(before.paint, after.paint))
        return std::vector<int>();
    const PaintIndex* old = PaintIndex::of(before);
    const PaintIndex* now = PaintIndex::of(after);
    if (!old || !now || !old->sharesTablesWith(*now))
        return differingPositions(before.paint, after.paint);
    std::vector<int> positions = changedBetween(*old, *now);
    const qsizetype common = std::min(before.paint.size(), after.paint.size());
    std::erase_if(positions, [&](int position) {
        return position < common ? before.paint[position] == after.paint[position]
                                 : position >= std::max(before.paint.size(), after.paint.size());
    });
    return positions;
}

void reusePaint(Level& draft, Level spare)
{
    forEachLayer(spare.layers, [&](Layer& layer) {
        auto* unused = layer.as<ObjectLayer>();
        auto* wanted = unused ? draft.content<ObjectLayer>(layer.id) : nullptr;
        const PaintIndex* from = wanted ? PaintIndex::of(*unused) : nullptr;
        const PaintIndex* to = from ? PaintIndex::of(*wanted) : nullptr;
        if (!to || !from->sharesTablesWith(*to))
            return;
        const std::vector<int> positions = changedBetween(*from, *to);
        unused->index = {};
        if (!unused->paint.isDetached())
            return;
        unused->paint.resize(wanted->paint.size());
        for (const int position : positions) {
            if (position < wanted->paint.size())
                unused->paint[position] = wanted->paint.at(position);
        }
        wanted->paint = std::move(unused->paint);
    });
}

QList<const MapObject*> paintNear(const ObjectLayer& layer, const ObjectQuery& query)
{
    std::vector<int> positions;
    if (const PaintIndex* index = PaintIndex::of(layer)) {
        index->find(query, positions);
        std::ranges::sort(positions);
    } else {
        positions.resize(layer.paint.size());
        std::iota(positions.begin(), positions.end(), 0);
    }
    return objectsAtPositions(layer.paint, positions);
}

QList<const MapObject*> pointingPaint(const ObjectLayer& layer)
{
    if (const PaintIndex* index = PaintIndex::of(layer))
        return objectsAtPositions(layer.paint, index->pointingObjects());
    QList<const MapObject*> found;
    for (const MapObject& object : layer.paint) {
        if (hasPointingProperty(object))
            found.append(&object);
    }
    return found;
}

const MapObject* findInPaint(const ObjectLayer& layer, const ObjectRef& ref)
{
    if (ref.origin.isEmpty())
        return paintWithId(layer, ref.id);
    const PaintIndex* index = PaintIndex::of(layer);
    if (!index)
        return findIn(layer.paint, ref);
    const int position = index->withOrigin(ref.origin);
    return position < 0 ? nullptr : &layer.paint[position];
}

const MapObject* paintWithId(const ObjectLayer& layer, int id)
{
    const PaintIndex* index = PaintIndex::of(layer);
    if (!index)
        return findBy(layer.paint, &MapObject::id, id);
    const int position = index->withId(id);
    return position < 0 ? nullptr : &layer.paint[position];
}

} // namespace mapwright
