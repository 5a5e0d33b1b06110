#include "editor/canvas/level_scene.h"

#include "core/model/limits.h"
#include "editor/canvas/object_marks.h"

#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>

namespace mapwright {

class LevelScene::LayerItem : public QGraphicsItem {
public:
    explicit LayerItem(ChunkCache& cache) : m_cache(cache) { setFlag(ItemUsesExtendedStyleOption); }

    void setLayerId(int id) { m_layerId = id; }

    /// Shapes may lie outside the level.
    QRectF boundingRect() const override
    {
        constexpr double reach = 2 * limits::objectReach;
        return {-reach, -reach, 2 * reach, 2 * reach};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override
    {
        const Layer* layer = m_cache.level().layer(m_layerId);
        m_cache.paint(*painter, *layer, option->exposedRect);
        if (const auto* objects = layer->as<ObjectLayer>())
            paintObjectMarks(*painter, m_cache.project().legend, m_cache.level(), *objects,
                             option->exposedRect);
    }

private:
    ChunkCache& m_cache;
    int m_layerId = 0;
};

LevelScene::LevelScene(Workspace& workspace) : m_workspace(workspace)
{
    setItemIndexMethod(NoIndex);
    workspace.on(Workspace::Preview | Workspace::CurrentLayer | Workspace::View, this,
                 [this] { sync(); });
    sync();
}

void LevelScene::sync()
{
    const ViewOptions& view = m_workspace.view();
    m_cache.show(m_workspace.project(), m_workspace.shownLevel(),
                 view.mode == ViewOptions::Mode::Colours ? LevelPainter::Style::Colours
                                                         : LevelPainter::Style::Art);

    QSet<int> current{m_workspace.layerId()};
    if (const Layer* layer = m_workspace.layer())
        forEachLayer(layer->children, [&](const Layer& member) { current.insert(member.id); });

    QList<PlacedLayer> layers = m_cache.level().placedLayers();
    layers.removeIf([](const PlacedLayer& placed) {
        return !placed.visible || placed.layer->as<GroupLayer>();
    });
    while (m_items.size() > layers.size())
        delete m_items.takeLast();
    while (m_items.size() < layers.size())
        addItem(m_items.emplace_back(new LayerItem(m_cache)));
    for (qsizetype index = 0; index < layers.size(); ++index) {
        const PlacedLayer& placed = layers[index];
        const bool isDimmed = view.dimsOtherLayers && !current.contains(placed.layer->id);
        m_items[index]->setLayerId(placed.layer->id);
        m_items[index]->setOpacity(placed.opacity * (isDimmed ? 0.3 : 1));
    }
}

} // namespace mapwright
