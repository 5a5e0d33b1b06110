#include "editor/features/world/world_page.h"

#include "editor/features/world/level_tray.h"
#include "editor/features/world/world_bar.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/canvas/zoom_scale.h"
#include "editor/ui/tools/one_shot_tool.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/window/new_level.h"
#include <QBoxLayout>
#include <QMenu>
#include <memory>

namespace mapwright {

/// Stands for the view among the tools, so that the window shows its name and its hint.
class WorldPage::WorldTool : public OneShotTool {
public:
    using OneShotTool::OneShotTool;

    QString name() const override { return Tr::tr("World"); }
    QString hint() const override
    {
        return hintOf({Tr::tr("Drag a marker: link"), Tr::tr("Shift-drag: link anything"),
                       Tr::tr("Ctrl: one way"), Tr::tr("Double-click: open or add a level")});
    }
    bool survivesLevelSwitch() const override { return workspace().target().isLevel(); }
    void move(const Pointer&) override {}

protected:
    bool click(const Pointer&) override { return false; }
};

WorldPage::WorldPage(const WindowParts& parts, LevelPictures& pictures)
    : m_parts(parts), m_view(new WorldView(parts.context.workspace, parts.context.check, pictures))
{
    Workspace& workspace = parts.context.workspace;
    auto* tray = new LevelTray(workspace, parts.context.thumbnails);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(tray);
    parts.addInPlaceOfCanvas(this);
    hide();

    connect(&parts.context.tools, &ToolBox::changed, this, &WorldPage::followTool);
    connect(&workspace, &Workspace::jumpRequested, this, &WorldPage::leave);
    connect(&parts.context.thumbnails, &Thumbnails::drawn, m_view, qOverload<>(&QWidget::update));
    connect(m_view, &WorldView::stateChanged, &parts.commands, &Commands::refresh);
    connect(m_view, &WorldView::enterRequested, this, &WorldPage::enter);
    connect(m_view, &WorldView::newLevelRequested, this, &WorldPage::addLevelAt,
            Qt::QueuedConnection);
    connect(m_view, &WorldView::menuRequested, this, &WorldPage::showMenu);
    connect(m_view, &WorldView::droppedOutside, this, [tray, &workspace](int levelId, QPoint at) {
        if (tray->rect().contains(tray->mapFromGlobal(at)))
            WorldEditor(workspace).takeOut(levelId);
    });
    connect(tray, &LevelTray::dragged, this,
            [this](int levelId, QPoint at) { m_view->carry(levelId, m_view->mapFromGlobal(at)); });
    connect(tray, &LevelTray::dropped, this,
            [this](QPoint at) { m_view->drop(m_view->mapFromGlobal(at)); });
    connect(tray, &QListWidget::itemDoubleClicked, this, [this] { enter(std::nullopt); });
}

void WorldPage::addBar()
{
    qobject_cast<QBoxLayout*>(layout())->insertWidget(
        0, new WorldBar(m_parts.context, m_parts.commands, *m_view));
}

void WorldPage::open()
{
    if (isOpen())
        return;
    auto tool = std::make_unique<WorldTool>(m_parts.context.workspace);
    m_tool = tool.get();
    m_parts.context.tools.runOneShot(std::move(tool));
    show();
    m_view->setFocus();
    m_parts.canvas.parentWidget()->hide();
}

void WorldPage::leave()
{
    if (m_tool)
        m_tool->cancel();
}

void WorldPage::followTool()
{
    if (!m_tool || &m_parts.context.tools.current() == m_tool)
        return;
    m_tool = nullptr;
    m_parts.canvas.parentWidget()->show();
    m_parts.canvas.setFocus();
    hide();
    parentWidget()->layout()->activate();
}

void WorldPage::enter(std::optional<QPointF> anchor)
{
    Canvas& canvas = m_parts.canvas;
    const WorldScene::PlacedLevel* placed =
        m_view->scene().level(m_parts.context.workspace.level().id);
    if (!anchor || !placed) {
        leave();
        canvas.fit();
        return;
    }
    const QTransform toView = placed->toWorld * m_view->camera().toScreen();
    const QPointF onScreen = m_view->mapToGlobal(*anchor);
    m_view->fit(); // The next visit should show more than this level.
    leave();
    const QPointF arm = canvas.mapFromGlobal(onScreen) - QRectF(canvas.rect()).center();
    canvas.setZoom(zoom_scale::atMost(toView.m11()));
    canvas.lookAtPixel(toView.inverted().map(*anchor) - arm / canvas.zoom());
}

void WorldPage::addLevelAt(QPointF point)
{
    const QMap<int, Place> shown = m_view->scene().project().world.places;
    askForNewLevel(m_parts, [&](Project& project, int levelId) {
        if (project.world.isEmpty())
            project.world.places = shown;
        project.world.places.insert(levelId, m_view->placeAround(project, levelId, point));
    });
}

void WorldPage::showMenu(QPointF point)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QStringList ids{"view.fit"};
    if (m_view->selectedLink()) {
        ids = {"world.bothWays", "world.turnRound", "edit.delete"};
    } else if (m_view->scene().levelAt(point, m_view->depth())) {
        menu->addAction(Tr::tr("Open"), this, [this] { enter(std::nullopt); });
        ids = {"level.rename", "level.resize", "level.duplicate", "level.delete", {},
               "world.start",  "world.exit",   "world.member",    "world.up",     "world.down"};
    } else {
        menu->addAction(
            icon("add"), Tr::tr("New level here…"), this, [this, point] { addLevelAt(point); },
            Qt::QueuedConnection);
    }
    for (const QString& id : std::as_const(ids))
        id.isEmpty() ? void(menu->addSeparator()) : menu->addAction(m_parts.commands[id]);
    menu->popup(m_view->mapToGlobal(m_view->camera().toScreen().map(point).toPoint()));
}

} // namespace mapwright
