#include "editor/app/main_window.h"

#include "editor/features/art/install.h"
#include "editor/features/editing/install.h"
#include "editor/features/files/install.h"
#include "editor/features/help/install.h"
#include "editor/features/inspector/install.h"
#include "editor/features/layers/install.h"
#include "editor/features/legend/install.h"
#include "editor/features/levels/install.h"
#include "editor/features/minimap/install.h"
#include "editor/features/object_list/install.h"
#include "editor/features/objects/install.h"
#include "editor/features/offers/install.h"
#include "editor/features/paint/install.h"
#include "editor/features/playtest/install.h"
#include "editor/features/prefabs/install.h"
#include "editor/features/preferences/install.h"
#include "editor/features/progress/install.h"
#include "editor/features/recipes/install.h"
#include "editor/features/rules/install.h"
#include "editor/features/seeds/install.h"
#include "editor/features/selection/install.h"
#include "editor/features/status/install.h"
#include "editor/features/templates/install.h"
#include "editor/features/tool_options/install.h"
#include "editor/features/view/install.h"
#include "editor/features/welcome/install.h"
#include "editor/features/world/install.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/preferences.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace mapwright {

namespace {

/// The order here is the order of the features' menu items, tools and panels. A feature may use the
/// commands of earlier features.
constexpr std::array features{
    installFiles,     installView,        installLayers,      installWorld,     installLevels,
    installEditing,   installLegend,      installPreferences, installPaint,     installSelection,
    installObjects,   installToolOptions, installRecipes,     installInspector, installArt,
    installRules,     installPrefabs,     installPlaytest,    installLinks,     installObjectList,
    installTemplates, installSeeds,       installMinimap,     installStatus,    installProgress,
    installHelp,      installOffers};

} // namespace

MainWindow::MainWindow(const GeneratorRegistry& generators)
    : m_context(generators),
      m_canvas(new Canvas(m_context.workspace, m_context.tools, m_context.check)),
      m_banners(new Banners), m_pages(new QStackedWidget),
      m_commands(*this, m_context.workspace, [this] { return m_canvas->isDragging(); }),
      m_files(m_context, *this, *m_banners), m_docks(std::make_unique<Docks>(*this))
{
    setAcceptDrops(true);
    if (!restoreGeometry(preferences::geometry.get())) {
        const QSize defaultSize(1440, 900);
        resize(defaultSize.boundedTo(screen()->availableSize()));
        // The frame and the title bar need room too.
        if (const QSize framed = defaultSize + QSize(16, 64);
            framed.boundedTo(screen()->availableSize()) != framed)
            setWindowState(Qt::WindowMaximized);
    }

    addMenus();
    m_docks->addToolBar("fileBar", new QToolBar(Tr::tr("File")), Qt::TopToolBarArea);
    m_docks->addToolBar("toolsBar", new QToolBar(Tr::tr("Tools")), Qt::LeftToolBarArea);
    addPages();
    for (const auto install : features)
        install(parts());
    m_pages->insertWidget(0, makeWelcomePage(parts()));
    m_pages->setCurrentIndex(0);
    m_commands.loadShortcuts();

    connect(&m_context.document, &Document::statusChanged, this, &MainWindow::followDocument);
    connect(&m_context.document.history(), &QUndoStack::indexChanged, &m_commands,
            &Commands::refresh);
    connect(&m_context.regenerator, &Regenerator::stateChanged, &m_commands, &Commands::refresh);
    connect(&m_context.workspace, &Workspace::released, &m_commands, &Commands::refresh);
    connect(&m_context.tools, &ToolBox::changed, &m_commands, &Commands::refresh);
    m_context.workspace.on(~Workspace::Changes(Workspace::Preview | Workspace::Stroke), this,
                           [this] { m_commands.refresh(); });
    m_context.workspace.on(Workspace::CurrentLevel, this, [this] { followDocument(); });
    followDocument();

    if (!generators.problems().isEmpty())
        m_banners->post("plugins", generators.problems().join(u'\n'));
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, so delete the widgets first. QObject would delete them
    // last.
    m_context.document.history().disconnect();
    m_context.workspace.disconnect();
    m_context.document.disconnect();
    m_docks.reset();
    // The layout owns the tab bars of the panels, and uses them while the panels are removed.
    const QWidgetList others = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (const QPointer<QWidget>& child : QList<QPointer<QWidget>>(others.begin(), others.end())) {
        if (!qobject_cast<QTabBar*>(child))
            delete child;
    }
}

WindowParts MainWindow::parts()
{
    return {m_context, m_commands, m_files, *m_canvas, *m_docks, *m_banners, *this};
}

void MainWindow::addMenus()
{
    const QList<std::pair<QString, QString>> menus{
        {"file", Tr::tr("&File")},     {"edit", Tr::tr("&Edit")},
        {"view", Tr::tr("&View")},     {"level", Tr::tr("&Level")},
        {"world", Tr::tr("&World")},   {"layer", Tr::tr("L&ayer")},
        {"object", Tr::tr("&Object")}, {"generate", Tr::tr("&Generate")},
        {"art", Tr::tr("A&rt")},       {"prefab", Tr::tr("Prefa&b")},
        {"play", Tr::tr("&Playtest")}, {"tools", Tr::tr("&Tools")},
        {"help", Tr::tr("&Help")}};
    for (const auto& [id, title] : menus)
        menuBar()->addMenu(title)->setObjectName(id);
}

void MainWindow::addPages()
{
    const auto column = [](const QList<QWidget*>& widgets, QWidget* stretching) {
        auto* holder = new QWidget;
        auto* layout = new QVBoxLayout(holder);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        for (QWidget* widget : widgets)
            layout->addWidget(widget, widget == stretching ? 1 : 0);
        return holder;
    };
    QWidget* canvasPage = column({m_canvas}, m_canvas);
    m_pages->addWidget(column({canvasPage}, canvasPage));
    setCentralWidget(column({m_banners, m_pages}, m_pages));
}

void MainWindow::followDocument()
{
    const bool hasLevel = m_context.workspace.hasLevel();
    setWindowTitle(hasLevel ? m_files.title().replace("[*]", "[*][*]") + "[*] – Mapwright"
                            : "Mapwright[*]");
    setWindowModified(m_context.document.isModified());
    statusBar()->setVisible(hasLevel);
    m_docks->setHasLevel(hasLevel);
    m_commands.refresh();
    if (m_pages->currentIndex() != int(hasLevel)) {
        m_pages->setCurrentIndex(int(hasLevel));
        m_canvas->setFocus();
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (QWidget* field = focusWidget())
        field->clearFocus(); // Commits typed text, which also counts as a change.
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted()) {
        preferences::geometry.set(saveGeometry());
        m_docks->saveLayout();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // Deferred, so that a dialog does not block the program that the file was dragged from.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        m_files.openDropped(path);
    });
}

} // namespace mapwright
