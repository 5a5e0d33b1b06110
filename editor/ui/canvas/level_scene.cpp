#include "editor/ui/canvas/level_scene.h"

#include "core/render/parallax.h"
#include "editor/ui/canvas/object_marks.h"

#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>

namespace mapwright {

class LevelScene::LayerItem : public QGraphicsItem {
public:
    explicit LayerItem(LevelScene& scene) : m_scene(scene) { setFlag(ItemUsesExtendedStyleOption); }

    void setStack(const LayerStack& stack)
    {
        m_stack = stack;
        setOpacity(stack.size() == 1 ? stack.first().opacity : 1);
        followView();
    }
    void followView() { setPos(m_scene.shiftOf(m_stack.first())); }

    /// Shapes may lie far outside the level.
    QRectF boundingRect() const override
    {
        constexpr double reach = 1e9;
        return {-reach, -reach, 2 * reach, 2 * reach};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override
    {
        m_scene.paintStack(*painter, m_stack, option->exposedRect);
    }

private:
    LevelScene& m_scene;
    /// Layers of the cache's level.
    LayerStack m_stack;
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
    connect(&workspace.document(), &Document::replaced, this, [this] { m_cache.clear(); });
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

void LevelScene::paintStack(QPainter& painter, const LayerStack& stack, const QRectF& exposed)
{
    const std::optional<qint64> changesAt = m_cache.paint(painter, stack, exposed);
    if (changesAt && m_workspace.view().playsAnimations) {
        const int wait = int(std::clamp<qint64>(*changesAt - m_clock.elapsed(), 16, 60'000));
        if (!m_nextFrame.isActive() || wait < m_nextFrame.remainingTime())
            m_nextFrame.start(wait);
    }
    if (const PlacedLayer& top = stack.last(); top.layer->as<ObjectLayer>()) {
        painter.save();
        painter.setOpacity(top.opacity);
        paintObjectMarks(painter, m_cache.project().legend, m_cache.level(), *top.layer, exposed);
        painter.restore();
    }
}

void LevelScene::sync()
{
    const ViewOptions& view = m_workspace.view();
    const bool isChanged =
        m_cache.show(m_workspace.project(), m_workspace.previews().shownLevel(),
                     view.mode == ViewOptions::Mode::Colours ? LevelPainter::Style::Colours
                                                             : LevelPainter::Style::Art);

    QSet<int> current{m_workspace.layerId()};
    if (const Layer* layer = m_workspace.layer())
        forEachLayer(layer->children, [&](const Layer& member) { current.insert(member.id); });

    QList<PlacedLayer> layers = m_cache.level().placedLayers();
    // A small level is redrawn at once, and so is a preview, which may change with each frame.
    constexpr qint64 maxCellsDrawnAtOnce = qint64{4} * 256 * 256;
    const QSize size = m_cache.level().size;
    if (isChanged && &m_workspace.previews().shownLevel() == &m_workspace.level() &&
        layers.size() * size.width() * size.height() > maxCellsDrawnAtOnce)
        m_cache.catchUpGradually();

    for (PlacedLayer& placed : layers)
        placed.opacity *= view.dimsOtherLayers && !current.contains(placed.layer->id) ? 0.3 : 1;
    const QList<LayerStack> stacks = layerStacksOf(layers, m_workspace.layerId());
    m_cache.setStacks(stacks);
    while (m_items.size() > stacks.size())
        delete m_items.takeLast();
    while (m_items.size() < stacks.size())
        addItem(m_items.emplace_back(new LayerItem(*this)));
    for (qsizetype index = 0; index < stacks.size(); ++index)
        m_items[index]->setStack(stacks[index]);
}

} // namespace mapwright
