#include "core/edit/footprint.h"

namespace mapwright {

namespace {

template <typename T>
qint64 bytesOfList(const QList<T>& list, const QList<T>& other)
{
    return list.constData() == other.constData() ? 0 : list.size() * qint64{sizeof(T)};
}

qint64 bytesOfLayer(const Layer& layer, const Layer* counterpart)
{
    const Layer blank{.content = blankContent(layer.kind(), {0, 0})};
    const Layer& other = counterpart && counterpart->kind() == layer.kind() ? *counterpart : blank;
    qint64 bytes = sizeof(Layer);
    if (const auto* terrain = layer.as<TerrainLayer>()) {
        const TerrainLayer& previous = *other.as<TerrainLayer>();
        bytes += terrain->base.bytesNotSharedWith(previous.base) +
                 terrain->paint.bytesNotSharedWith(previous.paint) +
                 terrain->overrides.bytesNotSharedWith(previous.overrides);
    } else if (const auto* tiles = layer.as<TileLayer>()) {
        bytes += tiles->tiles.bytesNotSharedWith(other.as<TileLayer>()->tiles);
    } else if (const auto* objects = layer.as<ObjectLayer>()) {
        const ObjectLayer& previous = *other.as<ObjectLayer>();
        bytes += bytesOfList(objects->base.list(), previous.base.list()) +
                 bytesOfList(objects->paint, previous.paint);
    }
    return bytes;
}

} // namespace

qint64 bytesNotSharedWith(const Project& project, const Project& other)
{
    qint64 bytes = qint64{sizeof(Project)} + bytesOfList(project.levels, other.levels) +
                   bytesOfList(project.tilesets, other.tilesets) +
                   bytesOfList(project.prefabs, other.prefabs);
    const Level none;
    for (const Level& level : project.levels) {
        const Level& previous = other.level(level.id) ? *other.level(level.id) : none;
        bytes += level.locks.bytesNotSharedWith(previous.locks);
        forEachLayer(level.layers, [&](const Layer& layer) {
            bytes += bytesOfLayer(layer, previous.layer(layer.id));
        });
    }
    return bytes;
}

} // namespace mapwright
