#include "editor/app/docks.h"

#include "editor/app/preferences.h"
#include "editor/canvas/canvas.h"
#include "editor/panels/generator_panel.h"
#include "editor/panels/inspector_panel.h"
#include "editor/panels/layers_panel.h"
#include "editor/panels/levels_panel.h"
#include "editor/panels/minimap.h"
#include "editor/panels/options_bar.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/tiles_panel.h"

#include <QDockWidget>
#include <QUndoView>

namespace mapwright {

Docks::Docks(QMainWindow& window, const Parts& parts, QMenu& viewMenu)
    : m_window(window), m_hiddenLayout(preferences::layout.get())
{
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.installEventFilter(this);
    addToolBars(parts);
    addPanels(parts, viewMenu);
    QAction* hide = parts.commands.add(viewMenu, {"view.hidePanels",
                                                  Tr::tr("&Hide the panels"),
                                                  {},
                                                  {"Tab"},
                                                  [this] {
                                                      m_arePanelsWanted = !m_arePanelsWanted;
                                                      updateVisibility();
                                                  },
                                                  parts.hasLevel(),
                                                  [this] { return !m_arePanelsWanted; }});
    // Anywhere else, Tab has to move the focus.
    hide->setShortcutContext(Qt::WidgetShortcut);
    parts.canvas.addAction(hide);
    parts.commands.add(viewMenu, {"view.resetLayout",
                                  Tr::tr("Reset the &layout"),
                                  {},
                                  {},
                                  [this] {
                                      m_arePanelsWanted = true;
                                      m_hiddenLayout = QByteArray();
                                      updateVisibility();
                                  },
                                  parts.hasLevel()});
    followWork(parts.context);
    updateVisibility();
}

void Docks::addPanels(const Parts& parts, QMenu& viewMenu)
{
    Context& context = parts.context;
    QMenu* menu = viewMenu.addMenu(Tr::tr("Pa&nels"));
    const auto add = [&](const QString& id, const QString& title, QWidget* panel) {
        auto* dock = new QDockWidget(title, &m_window);
        dock->setObjectName(id);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                          QDockWidget::DockWidgetFloatable);
        dock->setWidget(panel);
        m_window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        m_docks[id] = dock;
        parts.commands.add(
            *menu, {"panel." + id, title, {}, {}, [this, id] { reveal(id); }, parts.hasLevel()});
    };
    auto* history = new QUndoView(&context.document.history());
    history->setAccessibleName(Tr::tr("History"));
    history->setEmptyLabel(Tr::tr("Before any edit"));
    add("palette", Tr::tr("Palette"), new PalettePanel(context.workspace, parts.commands));
    add("tiles", Tr::tr("Tiles"), new TilesPanel(context.workspace));
    add("layers", Tr::tr("Layers"), new LayersPanel(context.workspace, parts.commands));
    add("levels", Tr::tr("Levels"), new LevelsPanel(context, parts.commands));
    add("history", Tr::tr("History"), history);
    add("generator", Tr::tr("Generator"), new GeneratorPanel(context, parts.commands));
    add("inspector", Tr::tr("Inspector"), new InspectorPanel(context, parts.commands));
    add("problems", Tr::tr("Problems"), new ProblemsPanel(context.workspace, context.check));
    add("minimap", Tr::tr("Minimap"), new Minimap(context, parts.canvas));
}

void Docks::addToolBars(const Parts& parts)
{
    const auto add = [&](QToolBar* bar, const QString& id, Qt::ToolBarArea area,
                         const QStringList& commandIds) {
        bar->setObjectName(id);
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        for (const QString& commandId : commandIds)
            commandId.isEmpty() ? void(bar->addSeparator())
                                : bar->addAction(parts.commands[commandId]);
        m_window.addToolBar(area, bar);
        m_toolBars.append(bar);
    };
    add(new QToolBar(Tr::tr("File")), "fileBar", Qt::TopToolBarArea,
        {"file.new", "file.open", "file.save", "file.export", "", "edit.undo", "edit.redo", ""});
    add(new OptionsBar(parts.context, parts.commands), "optionsBar", Qt::TopToolBarArea, {});
    add(new QToolBar(Tr::tr("Tools")), "toolsBar", Qt::LeftToolBarArea,
        {"tool.terrain", "tool.stamp", "tool.fill", "tool.shapes", "tool.eraser", "tool.revert",
         "tool.picker", "", "tool.select", "tool.wand", "tool.same", "", "tool.objects",
         "tool.entity", "tool.draw"});
}

/// Of panels that share a place, the one that the work needs comes to the front.
void Docks::followWork(Context& context)
{
    const auto raise = [this](const QString& id) {
        if (!m_hiddenLayout && m_docks.contains(id) && !m_docks[id]->isFloating())
            m_docks[id]->raise();
    };
    connect(&context.tools, &ToolBox::chosen, this, [raise, &context](const QString& toolId) {
        // A stamp that was captured from a level has nothing to do with the tilesets.
        if (toolId == u"stamp" && context.workspace.stamp().levelId != 0)
            return;
        raise(QHash<QString, QString>{
            {"terrain", "palette"}, {"entity", "palette"}, {"stamp", "tiles"}}
                  .value(toolId));
    });
    context.workspace.on(Workspace::Selection, this, [raise, &context] {
        if (!context.workspace.selectedObjects().isEmpty() &&
            !context.tools.current().takes(Ink::Entity))
            raise("inspector");
    });
}

void Docks::arrange()
{
    const auto stack = [this](Qt::DockWidgetArea area, const QStringList& ids) {
        QDockWidget* front = m_docks[ids.first()];
        for (const QString& id : ids) {
            m_docks[id]->setFloating(false);
            m_window.addDockWidget(area, m_docks[id]);
            if (m_docks[id] != front)
                m_window.tabifyDockWidget(m_docks[ids[ids.indexOf(id) - 1]], m_docks[id]);
            m_docks[id]->show();
        }
        front->raise();
        return front;
    };
    for (QDockWidget* dock : std::as_const(m_docks))
        m_window.removeDockWidget(dock);
    QDockWidget* palette = stack(Qt::LeftDockWidgetArea, {"palette", "tiles"});
    QDockWidget* layers = stack(Qt::LeftDockWidgetArea, {"layers", "levels", "history"});
    QDockWidget* generator = stack(Qt::RightDockWidgetArea, {"generator", "inspector"});
    QDockWidget* problems = stack(Qt::RightDockWidgetArea, {"problems", "minimap"});
    m_window.resizeDocks({palette, generator}, {240, 290}, Qt::Horizontal);
    m_window.resizeDocks({palette, layers, generator, problems}, {455, 215, 460, 210},
                         Qt::Vertical);
}

/// Names the tab bars that the window makes for panels that share a place.
bool Docks::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ChildPolished) {
        if (auto* bar = qobject_cast<QTabBar*>(dynamic_cast<QChildEvent*>(event)->child()))
            bar->setAccessibleName(Tr::tr("Panels"));
    }
    return QObject::eventFilter(watched, event);
}

void Docks::setHasLevel(bool hasLevel)
{
    if (std::exchange(m_hasLevel, hasLevel) != hasLevel)
        updateVisibility();
}

void Docks::updateVisibility()
{
    if (!m_hasLevel || !m_arePanelsWanted) {
        if (!m_hiddenLayout)
            m_hiddenLayout = m_window.saveState();
        for (QDockWidget* dock : std::as_const(m_docks))
            dock->hide();
    } else if (const std::optional<QByteArray> layout =
                   std::exchange(m_hiddenLayout, std::nullopt)) {
        if (!m_window.restoreState(*layout))
            arrange();
    }
    for (QToolBar* bar : std::as_const(m_toolBars))
        bar->setVisible(m_hasLevel);
}

void Docks::saveLayout() const
{
    preferences::layout.set(m_hiddenLayout.value_or(m_window.saveState()));
}

void Docks::reveal(const QString& id)
{
    m_arePanelsWanted = true;
    updateVisibility();
    m_docks[id]->show();
    m_docks[id]->raise();
}

} // namespace mapwright
