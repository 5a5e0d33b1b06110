#include "core/generate/frame.h"

#include <algorithm>
#include <span>

namespace mapwright {

namespace {

constexpr qsizetype objectsPerBlock = 256;

std::span<const MapObject> blockOf(const QList<MapObject>& objects, qsizetype number)
{
    const qsizetype first = number * objectsPerBlock;
    return {objects.constData() + first,
            std::size_t(std::min(objectsPerBlock, objects.size() - first))};
}

qsizetype blockCountOf(const QList<MapObject>& objects)
{
    return (objects.size() + objectsPerBlock - 1) / objectsPerBlock;
}

} // namespace

FrameObjects::FrameObjects(const QList<MapObject>& objects, const FrameObjects& previous)
{
    for (qsizetype number = 0; number < blockCountOf(objects); ++number) {
        const std::span<const MapObject> block = blockOf(objects, number);
        const QList<MapObject> earlier = previous.m_blocks.value(number);
        m_blocks.append(std::ranges::equal(block, earlier)
                            ? earlier
                            : QList<MapObject>(block.begin(), block.end()));
    }
}

QList<MapObject> FrameObjects::toList() const
{
    QList<MapObject> objects;
    for (const QList<MapObject>& block : m_blocks)
        objects += block;
    return objects;
}

bool FrameObjects::equals(const QList<MapObject>& objects) const
{
    bool isEqual = blockCountOf(objects) == m_blocks.size();
    for (qsizetype number = 0; isEqual && number < m_blocks.size(); ++number)
        isEqual = std::ranges::equal(blockOf(objects, number), m_blocks[number]);
    return isEqual;
}

} // namespace mapwright
