#include "editor/document/inks.h"

#include "editor/document/workspace.h"

namespace mapwright {

void Inks::chooseTerrain(TerrainId id)
{
    m_terrain = id;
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

void Inks::followLegend()
{
    const Legend& legend = m_workspace.legend();
    if (!legend.terrain(m_terrain))
        m_terrain = legend.terrains.value(0).id;
    if (!legend.entityType(m_entityType))
        m_entityType = legend.entityTypes.value(0).key;
}

} // namespace mapwright
