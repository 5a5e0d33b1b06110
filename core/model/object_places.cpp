#include "core/model/object_places.h"

#include "core/base/limits.h"
#include "core/model/indexed_objects.h"
#include "core/model/level.h"
#include "core/model/projection.h"

#include <QtMath>
#include <bit>

namespace mapwright {

namespace {

constexpr int rowsPerBand = 32;
/// Whatever lies outside the largest level is indexed on the cells around it.
constexpr int firstPlace = -1;
constexpr int lastPlace = limits::levelSide + 1;

qint16 placeAt(double at)
{
    return qint16(qFloor(qBound<double>(firstPlace, at, lastPlace)));
}

int bandAt(int row)
{
    return (std::clamp(row, firstPlace, lastPlace) - firstPlace) / rowsPerBand;
}

ObjectQuery::Kind queryKindOf(const MapObject& object)
{
    constexpr int maxSmallSide = 8;
    if (IndexedObjects::isPlain(object))
        return ObjectQuery::PlainEntities;
    const QRect cells =
        object.isSprite() && object.name.isEmpty() && object.visible ? object.cells() : QRect();
    const bool isSmall = !cells.isEmpty() &&
                         std::max(cells.width(), cells.height()) <= maxSmallSide &&
                         QRect(0, 0, limits::levelSide, limits::levelSide).contains(cells);
    return isSmall ? ObjectQuery::SmallSprites : ObjectQuery::Others;
}

/// A sprite without a size is as large as its art, which may be any size.
double longestSideOf(const MapObject& object, const QRectF& bounds)
{
    const auto [shorter, longer] =
        std::minmax({std::abs(object.size.width()), std::abs(object.size.height())});
    if (object.isSprite() && shorter < 1e-3)
        return lastPlace;
    return qBound<double>(0, std::max({longer, bounds.width(), bounds.height()}), 1e9);
}

} // namespace

double spreadOn(const Level& level)
{
    // An object is at most its diagonal from its anchor, which is as far from its bounds.
    constexpr double sides = 3;
    const QTransform toPixels = Projection(level).objectsToPixels();
    const QSizeF unit = ObjectSpace::of(level).unit;
    const QSizeF cell = toPixels.mapRect(QRectF(0, 0, 1, 1)).size();
    const double pixels = std::max({unit.width(), unit.height(), cell.width(), cell.height()});
    const QSizeF cells = toPixels.inverted().mapRect(QRectF(0, 0, pixels, pixels)).size();
    return sides * std::max(cells.width(), cells.height());
}

void ObjectPlaces::add(const MapObject& object, int position)
{
    static_assert(lastPlace <= std::numeric_limits<qint16>::max());
    const ObjectQuery::Kind kind = queryKindOf(object);
    Entry entry{placeAt(object.position.x()), placeAt(object.position.y()), 0, 0, 0, position};
    if (kind == ObjectQuery::PlainEntities) {
        entry.right = entry.left;
        entry.bottom = entry.top;
        m_spriteBounds |= QRect(entry.left, entry.top, 1, 1);
    } else {
        const QRectF bounds = object.bounds().normalized();
        entry = {placeAt(bounds.left()),
                 placeAt(bounds.top()),
                 placeAt(bounds.right()),
                 placeAt(bounds.bottom()),
                 float(longestSideOf(object, bounds)),
                 position};
        if (kind == ObjectQuery::SmallSprites)
            m_spriteBounds |= object.cells();
    }
    Group& group = m_groups[{kind, int(std::bit_width(quint32(entry.side))) / 2}];
    const auto band = std::size_t(bandAt(entry.top));
    if (band >= group.bands.size())
        group.bands.resize(band + 1);
    group.bands[band].push_back(entry);
    group.maxCells = std::max({group.maxCells, entry.right - entry.left, entry.bottom - entry.top});
    group.maxSide = std::max(group.maxSide, entry.side);
}

void ObjectPlaces::sort()
{
    for (auto& [key, group] : m_groups) {
        for (std::vector<Entry>& band : group.bands) {
            std::ranges::sort(band, {}, &Entry::left);
            band.shrink_to_fit();
        }
    }
}

void ObjectPlaces::find(const ObjectQuery& query, std::vector<int>& positions) const
{
    for (const auto& [key, group] : m_groups) {
        if ((query.kinds & key.first) != 0 && !query.cells.isEmpty())
            findIn(group, query, key.first == ObjectQuery::PlainEntities ? query.stride : 1,
                   positions);
    }
}

void ObjectPlaces::findIn(const Group& group, const ObjectQuery& query, int stride,
                          std::vector<int>& positions)
{
    const int left = query.cells.left();
    const int top = query.cells.top();
    const int right = query.cells.right();
    const int bottom = query.cells.bottom();
    const auto marginFor = [&](float side) {
        return int(std::ceil(std::min(query.spread * side, 2.0 * lastPlace)));
    };
    const int after = marginFor(group.maxSide);
    const int before = after + group.maxCells;
    const int lastBand = std::min(bandAt(bottom + after), int(group.bands.size()) - 1);
    for (int number = bandAt(top - before); number <= lastBand; ++number) {
        const std::vector<Entry>& band = group.bands[number];
        for (auto entry = std::ranges::lower_bound(band, left - before, {}, &Entry::left);
             entry != band.end() && entry->left <= right + after; ++entry) {
            if (stride > 1 && (entry->left % stride != 0 || entry->top % stride != 0))
                continue;
            const int margin = after == 0 ? 0 : marginFor(entry->side);
            if (entry->right + margin >= left && entry->left - margin <= right &&
                entry->bottom + margin >= top && entry->top - margin <= bottom)
                positions.push_back(entry->position);
        }
    }
}

void ObjectKeys::sort()
{
    std::ranges::sort(m_entries);
    m_entries.shrink_to_fit();
}

std::size_t ObjectKeys::firstWith(size_t hash) const
{
    return std::size_t(std::ranges::lower_bound(m_entries, std::pair(quint32(hash), 0)) -
                       m_entries.begin());
}

} // namespace mapwright
