#include "editor/ui/canvas/level_scene.h"

#include "core/render/parallax.h"
#include "editor/ui/canvas/object_marks.h"

#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>

namespace mapwright {

class LevelScene::LayerItem : public QGraphicsItem {
public:
    explicit LayerItem(LevelScene& scene) : m_scene(scene) { setFlag(ItemUsesExtendedStyleOption); }

    void setLayer(const PlacedLayer& placed)
    {
        m_placed = placed;
        followView();
    }
    void followView() { setPos(m_scene.shiftOf(m_placed)); }

    /// Shapes may lie far outside the level.
    QRectF boundingRect() const override
    {
        constexpr double reach = 1e9;
        return {-reach, -reach, 2 * reach, 2 * reach};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override
    {
        m_scene.paintLayer(*painter, m_placed, option->exposedRect);
    }

private:
    LevelScene& m_scene;
    /// A layer of the cache's level.
    PlacedLayer m_placed;
};

LevelScene::LevelScene(Workspace& workspace) : m_workspace(workspace)
{
    setItemIndexMethod(NoIndex);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_nextFrame, &QTimer::timeout, this, [this] {
        m_cache.setTime(m_clock.elapsed());
        update();
    });
    connect(&workspace.document(), &Document::imageChanged, this, [this](const QString& path) {
        m_cache.forget(path);
        update();
    });
    workspace.on(Workspace::Preview | Workspace::CurrentLayer | Workspace::View, this,
                 [this] { sync(); });
    sync();
}

void LevelScene::setViewCentre(QPointF centre)
{
    m_viewCentre = centre;
    for (LayerItem* item : std::as_const(m_items))
        item->followView();
}

QPointF LevelScene::shiftOf(const PlacedLayer& placed) const
{
    return m_workspace.view().showsParallax ? parallaxShift(m_cache.level(), placed, m_viewCentre)
                                            : QPointF();
}

void LevelScene::paintLayer(QPainter& painter, const PlacedLayer& placed, const QRectF& exposed)
{
    const std::optional<qint64> changesAt = m_cache.paint(painter, placed, exposed);
    if (changesAt && m_workspace.view().playsAnimations) {
        const int wait = int(std::clamp<qint64>(*changesAt - m_clock.elapsed(), 16, 60'000));
        if (!m_nextFrame.isActive() || wait < m_nextFrame.remainingTime())
            m_nextFrame.start(wait);
    }
    if (placed.layer->as<ObjectLayer>())
        paintObjectMarks(painter, m_cache.project().legend, m_cache.level(), *placed.layer,
                         exposed);
}

void LevelScene::sync()
{
    const ViewOptions& view = m_workspace.view();
    m_cache.show(m_workspace.project(), m_workspace.previews().shownLevel(),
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
        addItem(m_items.emplace_back(new LayerItem(*this)));
    for (qsizetype index = 0; index < layers.size(); ++index) {
        const PlacedLayer& placed = layers[index];
        const bool isDimmed = view.dimsOtherLayers && !current.contains(placed.layer->id);
        m_items[index]->setLayer(placed);
        m_items[index]->setOpacity(placed.opacity * (isDimmed ? 0.3 : 1));
    }
}

} // namespace mapwright
