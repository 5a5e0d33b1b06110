#pragma once

#include "core/edit/brush.h"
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
    /// Returns the Wang colour that the terrain tools paint on a tile layer. If nullopt, they paint
    /// terrain().
    const std::optional<WangInk>& wang() const { return m_wang; }
    /// Returns the Wang colours that the open level can be painted with.
    const QList<WangInk>& wangInks() const { return m_wangInks; }
    const Clip& stamp() const { return m_stamp; }
    const QString& entityType() const { return m_entityType; }

    void chooseTerrain(TerrainId id);
    void chooseWang(WangInk ink);
    void chooseStamp(const Clip& stamp);
    void chooseEntityType(const QString& key);

private:
    friend class Workspace;
    /// Replaces an ink that the project or the level no longer has.
    void followProject();
    void choose(Ink ink);

    Workspace& m_workspace;
    Ink m_current = Ink::Terrain;
    TerrainId m_terrain = 0;
    std::optional<WangInk> m_wang;
    QList<WangInk> m_wangInks;
    /// What `m_wangInks` was made from: the tilesets, those of the level, and its number of tile
    /// layers.
    std::tuple<QList<Tileset>, QList<int>, qsizetype> m_wangSource;
    Clip m_stamp;
    QString m_entityType;
};

} // namespace mapwright
