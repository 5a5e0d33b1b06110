#pragma once

#include "core/edit/clip.h"
#include "editor/document/options.h"

namespace mapwright {

class Workspace;

/// The terrain, stamp and entity type that the tools paint with. Each change is reported as
/// Workspace::InkChoice.
class Inks {
public:
    explicit Inks(Workspace& workspace) : m_workspace(workspace) {}

    /// Returns the kind of ink that was selected last.
    Ink current() const { return m_current; }
    TerrainId terrain() const { return m_terrain; }
    const Clip& stamp() const { return m_stamp; }
    const QString& entityType() const { return m_entityType; }

    void chooseTerrain(TerrainId id);
    void chooseStamp(const Clip& stamp);
    void chooseEntityType(const QString& key);

private:
    friend class Workspace;
    /// Replaces a terrain or an entity type that the legend no longer has.
    void followLegend();
    void choose(Ink ink);

    Workspace& m_workspace;
    Ink m_current = Ink::Terrain;
    TerrainId m_terrain = 0;
    Clip m_stamp;
    QString m_entityType;
};

} // namespace mapwright
