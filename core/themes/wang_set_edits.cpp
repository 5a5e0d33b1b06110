#include "core/themes/wang_set_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/grid/steps.h"
#include "core/themes/tileset_edits.h"

namespace mapwright {

namespace {

bool hasPosition(WangSet::Kind kind, int position)
{
    return kind == WangSet::Kind::Mixed || (position % 2 == 1) == (kind == WangSet::Kind::Corner);
}

template <typename Named>
QString unusedName(const QList<Named>& others, const QString& wanted)
{
    return firstFreeName(wanted, " ", [&](const QString& name) {
        return findBy(others, &Named::name, name) != nullptr;
    });
}

[[noreturn]] void refuseUsed(const QString& name)
{
    throw Error(
        Tr::tr("A theme or a recipe draws with \"%1\", so it cannot be deleted.").arg(name));
}

} // namespace

void addWangSet(Tileset& tileset, WangSet::Kind kind)
{
    WangSet set{.name = unusedName(tileset.wangSets, Tr::tr("Wang set")), .kind = kind};
    addWangColour(set);
    tileset.wangSets.append(set);
}

void addWangColour(WangSet& set)
{
    if (set.colours.size() >= limits::wangColours)
        throw Error(
            Tr::tr("a Wang set has more colours than the limit of %1").arg(limits::wangColours));
    // Steps of the golden angle keep successive hues far apart.
    const QColor colour(QColor::fromHsv(int(set.colours.size()) * 137 % 360, 230, 240).rgb());
    set.colours.append({.name = unusedName(set.colours, Tr::tr("Terrain")), .colour = colour});
}

void removeWangSet(Project& project, int tilesetId, int set)
{
    Project changed = project;
    const WangSet removed = changed.tileset(tilesetId)->wangSets.takeAt(set);
    forEachWangSource(changed, [&](WangSource& source) {
        if (source.tileset == tilesetId && source.set == set)
            refuseUsed(removed.name);
        source.set -= int(source.tileset == tilesetId && source.set > set);
    });
    project = std::move(changed);
}

void removeWangColour(Project& project, int tilesetId, int set, int colour)
{
    Project changed = project;
    WangSet& owner = changed.tileset(tilesetId)->wangSets[set];
    const QString name = owner.colours.takeAt(colour - 1).name;
    for (WangId& id : owner.tiles) {
        for (quint8& each : id)
            each = each == colour ? 0 : quint8(each - int(each > colour));
    }
    owner.tiles.removeIf([](const auto& entry) { return entry.value() == WangId{}; });
    forEachWangSource(changed, [&](WangSource& source) {
        if (source.tileset != tilesetId || source.set != set)
            return;
        for (int& used : source.colours) {
            if (used == colour)
                refuseUsed(name);
            used -= int(used > colour);
        }
    });
    project = std::move(changed);
}

QPolygonF wangPositionShape(WangSet::Kind kind, int position)
{
    const QPointF middle(0.5, 0.5);
    const QPointF step = ringSteps[position];
    if (!hasPosition(kind, position))
        return {};
    if (kind == WangSet::Kind::Edge)
        return QList{middle, middle + QPointF(ringSteps[(position + 7) % 8]) / 2,
                     middle + QPointF(ringSteps[position + 1]) / 2};
    const double side = kind == WangSet::Kind::Corner ? 1.0 / 2 : 1.0 / 3;
    return QRectF(middle + step * (1 - side) / 2 - middle * side, QSizeF(side, side));
}

std::optional<int> wangPositionAt(WangSet::Kind kind, QPointF fraction)
{
    const auto isMiddle = [](double coordinate) { return std::abs(coordinate - 0.5) < 1.0 / 6; };
    if (kind == WangSet::Kind::Mixed && isMiddle(fraction.x()) && isMiddle(fraction.y()))
        return std::nullopt;
    const double arm = kind == WangSet::Kind::Mixed ? 1.0 / 3 : 1.0 / 2;
    return std::ranges::min({0, 1, 2, 3, 4, 5, 6, 7}, {}, [&](int position) {
        const QPointF offset = QPointF(0.5, 0.5) + QPointF(ringSteps[position]) * arm - fraction;
        return std::pair(!hasPosition(kind, position), QPointF::dotProduct(offset, offset));
    });
}

void paintWangColour(WangSet& set, int tileIndex, std::optional<int> position, int colour)
{
    WangId& id = set.tiles[tileIndex];
    for (int each = 0; each < std::ssize(id); ++each) {
        if (hasPosition(set.kind, each) && each == position.value_or(each))
            id[each] = quint8(colour);
    }
    if (id == WangId{})
        set.tiles.remove(tileIndex);
}

} // namespace mapwright
