#include "core/formats/ldtk/layer_instances.h"

#include "core/base/tr.h"

namespace mapwright::ldtk {

LayerInstances::LayerInstances(LevelDraft& draft, ExportState& state, LayerDefinitions& definitions)
    : m_draft(draft), m_state(state), m_definitions(definitions),
      m_side(draft.level->tileSize.width())
{
}

bool LayerInstances::hasLevelGrid(const QJsonObject& definition) const
{
    return definition["gridSize"] == m_side;
}

QJsonObject& LayerInstances::use(int uid, const PlacedLayer& placed, QPoint offset)
{
    m_below = m_definitions.higherOf(m_below, uid);
    QJsonObject& instance = m_draft.layers[uid];
    instance["visible"] = placed.visible;
    setPair(instance, "pxOffset", offset - pairIn(m_definitions.withUid(uid), "pxOffset"));
    return instance;
}

QJsonObject& LayerInstances::useOriginal(int uid, const PlacedLayer& placed, QPoint offset,
                                         double opacity)
{
    const QJsonObject definition = m_definitions.withUid(uid);
    if (definition["displayOpacity"].toDouble(1) != opacity ||
        (!placed.layer->as<TerrainLayer>() && uid != m_lastOriginal &&
         m_definitions.higherOf(uid, m_lastOriginal) != uid))
        m_state.warn(Tr::tr("in LDtk all levels share the order and the opacity of a layer, so "
                            "\"%1\" keeps those that it had")
                         .arg(placed.layer->name));
    m_lastOriginal = placed.layer->as<TerrainLayer>() ? m_lastOriginal : uid;
    return use(uid, placed, offset);
}

int LayerInstances::addDefinition(const QString& type, const PlacedLayer& placed,
                                  QJsonObject settings)
{
    settings["type"] = type;
    settings["gridSize"] = m_side;
    settings["displayOpacity"] = placed.opacity;
    settings["parallaxFactorX"] = std::clamp(1 - placed.parallax.x(), -1.0, 1.0);
    settings["parallaxFactorY"] = std::clamp(1 - placed.parallax.y(), -1.0, 1.0);
    return m_definitions.findOrAdd(placed.layer->name, settings, m_below);
}

QSize LayerInstances::cellCountOf(int uid) const
{
    return m_draft.cellCount(m_definitions.withUid(uid), pairIn(m_draft.layers[uid], "pxOffset"));
}

} // namespace mapwright::ldtk
