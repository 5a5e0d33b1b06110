#pragma once

#include "core/formats/ldtk/layer_definitions.h"
#include "core/formats/ldtk/level_draft.h"

namespace mapwright::ldtk {

/// Assigns the layers of one level, bottom first, to the definitions that all levels share.
class LayerInstances {
public:
    LayerInstances(LevelDraft& draft, ExportState& state, LayerDefinitions& definitions);

    bool hasLevelGrid(const QJsonObject& definition) const;
    /// Returns the instance of a definition, with the layer's visibility. `offset` includes the
    /// definition's own.
    QJsonObject& use(int uid, const PlacedLayer& placed, QPoint offset);
    /// Works like use(), for a definition of the original project. Its order and opacity are shared
    /// by all levels.
    QJsonObject& useOriginal(int uid, const PlacedLayer& placed, QPoint offset, double opacity);
    int addDefinition(const QString& type, const PlacedLayer& placed, QJsonObject settings = {});
    QSize cellCountOf(int uid) const;

private:
    LevelDraft& m_draft;
    ExportState& m_state;
    LayerDefinitions& m_definitions;
    int m_side;
    /// The highest definition that is used so far, and the last original one.
    int m_below = -1;
    int m_lastOriginal = -1;
};

} // namespace mapwright::ldtk
