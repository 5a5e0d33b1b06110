#pragma once

#include "core/formats/ldtk/int_grids.h"
#include "core/formats/ldtk/tileset_writer.h"

namespace mapwright::ldtk {

/// The layer definitions of an export, which all its levels share. The original project's get the
/// theme's current rules.
class LayerDefinitions {
public:
    LayerDefinitions(ExportState& state, const TilesetWriter& tilesets);

    /// Bottom first.
    const QList<QJsonObject>& all() const { return m_layers; }
    /// Returns an empty object if there is none.
    QJsonObject withUid(int uid) const;
    /// Returns the uid of the topmost original definition that `matches`, or -1.
    int findOriginal(const std::function<bool(const QJsonObject&)>& matches) const;
    /// Returns the ids of the rules that LDtk will run itself.
    const QSet<int>& liveRules() const { return m_liveRules; }
    /// Returns the ids of all rules of the original layers, including those that LDtk cannot run.
    const QSet<int>& layerRules() const { return m_layerRules; }
    /// Returns whichever of the two definitions is higher. -1 is below all.
    int higherOf(int uid, int other) const { return indexOf(uid) > indexOf(other) ? uid : other; }

    /// Returns the uid of an added definition above `below` that has this name and these settings.
    /// Adds one directly above it if there is none.
    int findOrAdd(const QString& name, QJsonObject settings, int below);
    /// Gives an added IntGrid a value for the terrain, which is the terrain's id.
    void defineValue(int uid, const Terrain& terrain);

private:
    qsizetype indexOf(int uid) const;
    void writeRules(QJsonObject& layer, const Theme& theme, const Sheet& sheet);

    ExportState& m_state;
    QList<QJsonObject> m_layers;
    QSet<int> m_liveRules;
    QSet<int> m_layerRules;
};

} // namespace mapwright::ldtk
