#include "editor/document/inks.h"

#include "editor/document/workspace.h"

namespace mapwright {

void Inks::chooseTerrain(TerrainId id)
{
    m_terrain = id;
    if (!m_workspace.level().hasOnlyTiles())
        m_wang.reset();
    choose(Ink::Terrain);
}

void Inks::chooseWang(WangInk ink)
{
    m_wang = ink;
    choose(Ink::Terrain);
}

void Inks::chooseStamp(const Clip& stamp)
{
    m_stamp = stamp;
    choose(Ink::Stamp);
}

void Inks::chooseEntityType(const QString& key)
{
    m_entityType = key;
    choose(Ink::Entity);
}

void Inks::choose(Ink ink)
{
    m_current = ink;
    emit m_workspace.changed(Workspace::InkChoice);
}

void Inks::followProject()
{
    const Legend& legend = m_workspace.legend();
    if (!legend.terrain(m_terrain))
        m_terrain = legend.terrains.value(0).id;
    if (!legend.entityType(m_entityType))
        m_entityType = legend.entityTypes.value(0).key;

    const Level& level = m_workspace.level();
    const std::tuple source(
        m_workspace.project().tilesets, level.tiled.tilesets,
        qsizetype(std::ranges::count_if(level.placedLayers(), [](const PlacedLayer& placed) {
            return placed.layer->as<TileLayer>();
        })));
    if (std::exchange(m_wangSource, source) != source)
        m_wangInks = wangInksFor(m_workspace.project(), level);
    if (m_wang && !m_wangInks.contains(*m_wang))
        m_wang.reset();
    if (!m_wang && level.hasOnlyTiles() && !m_wangInks.isEmpty())
        m_wang = m_wangInks.constFirst();
}

} // namespace mapwright
