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

Docks::Docks(QMainWindow& window) : m_window(window), m_hiddenLayout(preferences::layout.get())
{
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.installEventFilter(this);
}

void Docks::furnish(const Parts& parts)
{
    QMenu& viewMenu = parts.menu("view");
    m_panelsMenu = viewMenu.addMenu(Tr::tr("Pa&nels"));
    addToolBars(parts);
    addPanels(parts);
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
}

void Docks::addPanel(const Parts& parts, const QString& id, const QString& title, QWidget* panel,
                     Place place)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                      QDockWidget::DockWidgetFloatable);
    dock->setWidget(panel);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    m_docks[id] = dock;
    m_places[place].append(dock);
    parts.commands.add(
        *m_panelsMenu,
        {"panel." + id, title, {}, {}, [this, id] { reveal(id); }, parts.hasLevel()});
}

QToolBar& Docks::toolBar(const QString& id) const
{
    return **std::ranges::find(m_toolBars, id, &QObject::objectName);
}

void Docks::addPanels(const Parts& parts)
{
    using enum Place;
    Context& context = parts.context;
    auto* history = new QUndoView(&context.document.history());
    history->setAccessibleName(Tr::tr("History"));
    history->setEmptyLabel(Tr::tr("Before any edit"));
    addPanel(parts, "palette", Tr::tr("Palette"),
             new PalettePanel(context.workspace, parts.commands), TopLeft);
    addPanel(parts, "tiles", Tr::tr("Tiles"), new TilesPanel(context.workspace), TopLeft);
    addPanel(parts, "layers", Tr::tr("Layers"), new LayersPanel(context.workspace, parts.commands),
             BottomLeft);
    addPanel(parts, "levels", Tr::tr("Levels"), new LevelsPanel(context, parts.commands),
             BottomLeft);
    addPanel(parts, "history", Tr::tr("History"), history, BottomLeft);
    addPanel(parts, "generator", Tr::tr("Generator"), new GeneratorPanel(context, parts.commands),
             TopRight);
    addPanel(parts, "inspector", Tr::tr("Inspector"), new InspectorPanel(context, parts.commands),
             TopRight);
    addPanel(parts, "problems", Tr::tr("Problems"),
             new ProblemsPanel(context.workspace, context.check), BottomRight);
    addPanel(parts, "minimap", Tr::tr("Minimap"), new Minimap(context, parts.canvas), BottomRight);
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
        if (m_docks.contains(id) && m_docks[id]->isVisible() && !m_docks[id]->isFloating())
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
    const auto stack = [this](Qt::DockWidgetArea area, Place place) {
        const QList<QDockWidget*> docks = (m_only.isEmpty() ? m_places : m_only).value(place);
        for (qsizetype index = 0; index < docks.size(); ++index) {
            docks[index]->setFloating(false);
            m_window.addDockWidget(area, docks[index]);
            if (index > 0)
                m_window.tabifyDockWidget(docks[index - 1], docks[index]);
            docks[index]->setVisible(place != Place::ClosedAtBottom);
        }
        if (!docks.isEmpty())
            docks.first()->raise();
        return docks.value(0);
    };
    for (QDockWidget* dock : std::as_const(m_docks))
        m_window.removeDockWidget(dock);
    QDockWidget* palette = stack(Qt::LeftDockWidgetArea, Place::TopLeft);
    QDockWidget* layers = stack(Qt::LeftDockWidgetArea, Place::BottomLeft);
    QDockWidget* generator = stack(Qt::RightDockWidgetArea, Place::TopRight);
    QDockWidget* problems = stack(Qt::RightDockWidgetArea, Place::BottomRight);
    stack(Qt::BottomDockWidgetArea, Place::ClosedAtBottom);
    m_window.resizeDocks({palette, generator}, {240, 290}, Qt::Horizontal);
    m_window.resizeDocks({palette, layers, generator, problems},
                         m_only.isEmpty() ? QList{455, 215, 460, 210} : QList{300, 370, 400, 270},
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

void Docks::showOnly(const QMap<Place, QStringList>& ids)
{
    m_only.clear();
    for (const auto& [place, names] : ids.asKeyValueRange()) {
        for (const QString& id : names)
            m_only[place].append(m_docks.value(id));
    }
    for (QDockWidget* dock : m_places.value(Place::Nowhere))
        m_window.removeDockWidget(dock);
    updateVisibility();
}

void Docks::updateVisibility()
{
    const bool areShown = m_hasLevel == true && m_arePanelsWanted;
    if (!areShown || !m_only.isEmpty()) {
        if (!m_hiddenLayout)
            m_hiddenLayout = m_window.saveState();
        for (QDockWidget* dock : std::as_const(m_docks))
            dock->hide();
        if (areShown)
            arrange();
    } else if (const std::optional<QByteArray> layout =
                   std::exchange(m_hiddenLayout, std::nullopt)) {
        if (!m_window.restoreState(*layout))
            arrange();
    }
    for (QToolBar* bar : std::as_const(m_toolBars))
        bar->setVisible(m_hasLevel == true);
}

void Docks::saveLayout() const
{
    preferences::layout.set(m_hiddenLayout.value_or(m_window.saveState()));
}

void Docks::reveal(const QString& id)
{
    if (!std::exchange(m_arePanelsWanted, true))
        updateVisibility();
    m_docks[id]->show();
    m_docks[id]->raise();
}

} // namespace mapwright
