#pragma once

#include "core/model/tileset.h"
#include "core/storage/three_way.h"

#include <algorithm>

namespace mapwright {

/// Merges the parts of the model. Each function merges into `mine`.
class ModelMerge : public ThreeWay {
public:
    using ThreeWay::ThreeWay;

    void properties(const Properties& base, Properties& mine, const Properties& theirs)
    {
        mine = list(base, mine, theirs, &Property::name,
                    [this](const Property& was, Property& own, const Property& other) {
                        if (own.type != Property::Type::Class || other.type != own.type) {
                            own = value(was, own, other);
                            return;
                        }
                        Properties members(own.members.begin(), own.members.end());
                        properties({was.members.begin(), was.members.end()}, members,
                                   {other.members.begin(), other.members.end()});
                        own.members = {members.begin(), members.end()};
                    });
    }

    void tileset(const Tileset& base, Tileset& mine, const Tileset& theirs)
    {
        using T = Tileset;
        members(base, mine, theirs, &T::name, &T::image, &T::imageSize, &T::tileSize, &T::margin,
                &T::spacing, &T::isMissing, &T::isCollection, &T::imageData, &T::transparentColour,
                &T::displayOrder, &T::displayColumns, &T::tileOffset, &T::alignment,
                &T::rendersAtGridSize, &T::preservesAspect, &T::hasIsometricGrid, &T::gridSize,
                &T::transformations, &T::className, &T::background);
        mine.reservedIndexes = std::max(mine.reservedIndexes, theirs.reservedIndexes);
        properties(base.properties, mine.properties, theirs.properties);
        map(base.tiles, mine.tiles, theirs.tiles,
            [this](const TileData& was, TileData& own, const TileData& other) {
                using D = TileData;
                members(was, own, other, &D::className, &D::probability, &D::image, &D::imageData,
                        &D::imageSize, &D::imageRect, &D::animation, &D::collision);
                properties(was.properties, own.properties, other.properties);
            });
        wangSets(base.wangSets, mine.wangSets, theirs.wangSets);
    }

    void object(const MapObject& base, MapObject& mine, const MapObject& theirs)
    {
        using O = MapObject;
        // Saving rounds the lengths, which is no change.
        const auto isNearly = [](QPointF a, QPointF b) { return (a - b).manhattanLength() < 1e-3; };
        const auto corner = [](QSizeF size) { return QPointF(size.width(), size.height()); };
        if (theirs.position != base.position && isNearly(mine.position, base.position))
            mine.position = base.position;
        if (theirs.size != base.size && isNearly(corner(mine.size), corner(base.size)))
            mine.size = base.size;
        if (theirs.points != base.points && std::ranges::equal(mine.points, base.points, isNearly))
            mine.points = base.points;
        members(base, mine, theirs, &O::shape, &O::type, &O::name, &O::position, &O::size,
                &O::rotation, &O::visible, &O::points, &O::text, &O::tile, &O::opacity,
                &O::textStyle);
        if (theirs.link != base.link)
            mine.link = theirs.link;
        if (theirs.exactPixels != base.exactPixels)
            mine.exactPixels = theirs.exactPixels;
        properties(base.properties, mine.properties, theirs.properties);
    }

private:
    void wangSets(const QList<WangSet>& base, QList<WangSet>& mine, const QList<WangSet>& theirs)
    {
        const auto merge = [this](const WangSet& was, WangSet& own, const WangSet& other) {
            // Removing a colour renumbers those of all tiles.
            if (own.colours.size() < was.colours.size() ||
                other.colours.size() < was.colours.size() ||
                (own.colours.size() != was.colours.size() && other.colours != was.colours)) {
                own = value(was, own, other);
                return;
            }
            members(was, own, other, &WangSet::name, &WangSet::className, &WangSet::kind,
                    &WangSet::tile, &WangSet::colours, &WangSet::properties);
            map(was.tiles, own.tiles, other.tiles,
                [this](const WangId& old, WangId& id, const WangId& theirId) {
                    id = value(old, id, theirId);
                });
            // In a conflict about the colours, a tile may have one that is gone.
            own.tiles.removeIf([&](const auto& entry) {
                return std::ranges::max(entry.value()) > own.colours.size();
            });
        };
        if (mine.size() != base.size() || theirs.size() != base.size()) {
            mine = list(base, mine, theirs, &WangSet::name, merge);
            return;
        }
        for (qsizetype index = 0; index < base.size(); ++index)
            merge(base[index], mine[index], theirs[index]);
    }
};

} // namespace mapwright
