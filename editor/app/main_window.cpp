#include "editor/app/main_window.h"

#include "editor/app/preferences.h"
#include "editor/canvas/canvas.h"
#include "editor/panels/level_tabs.h"
#include "editor/panels/status_bar.h"
#include "editor/panels/timeline_bar.h"
#include "editor/panels/welcome_page.h"
#include "editor/widgets/basics.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace mapwright {

MainWindow::MainWindow(const GeneratorRegistry& generators)
    : m_context(generators),
      m_canvas(new Canvas(m_context.workspace, m_context.tools, m_context.check)),
      m_banners(new Banners), m_pages(new QStackedWidget),
      m_commands(*this, [this] { return m_canvas->isDragging(); }),
      m_files(m_context, *this, *m_banners), m_docks(std::make_unique<Docks>(*this))
{
    setAcceptDrops(true);
    if (!restoreGeometry(preferences::geometry.get())) {
        const QSize usual(1440, 900);
        resize(usual.boundedTo(screen()->availableSize()));
        if (size() != usual)
            setWindowState(Qt::WindowMaximized);
    }

    addMenus();
    addPages();
    m_docks->furnish(parts());
    for (const auto install :
         {installArt, installRecipes, installPrefabs, installPlaytest, installSeeds})
        install(parts());
    setStatusBar(new StatusBar(m_context, *m_canvas, m_commands));
    m_commands.loadShortcuts();

    connect(m_canvas, &Canvas::pressed, &m_context.timeline, &Timeline::leave);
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
    // The widgets refer to the members, so they have to go first; QObject would take them last.
    m_context.document.history().disconnect();
    m_context.workspace.disconnect();
    m_context.document.disconnect();
    m_docks.reset();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

Parts MainWindow::parts()
{
    return {m_context, m_commands, m_files, *m_canvas, *m_docks, *m_banners, *this};
}

QMenu& Parts::menu(const QString& id) const
{
    return *window.menuBar()->findChild<QMenu*>(id);
}

QMenu& Parts::addMenu(const QString& id, const QString& title) const
{
    auto* added = new QMenu(title, window.menuBar());
    added->setObjectName(id);
    const auto* tools = window.menuBar()->findChild<QMenu*>("tools");
    window.menuBar()->insertMenu(tools && tools != added ? tools->menuAction() : nullptr, added);
    return *added;
}

void MainWindow::addMenus()
{
    const Parts all = parts();
    fillFileMenu(all.addMenu("file", Tr::tr("&File")), all);
    fillEditMenu(all.addMenu("edit", Tr::tr("&Edit")), all);
    fillViewMenu(all.addMenu("view", Tr::tr("&View")), all);
    fillLevelMenu(all.addMenu("level", Tr::tr("&Level")), all);
    fillLayerMenu(all.addMenu("layer", Tr::tr("L&ayer")), all);
    fillGenerateMenu(all.addMenu("generate", Tr::tr("&Generate")), all);
    fillToolsMenu(all.addMenu("tools", Tr::tr("&Tools")), all);
    m_commands.add(
        *menuBar()->addMenu(Tr::tr("&Help")),
        {"help.about", Tr::tr("&About Mapwright"), {}, {}, [this] {
             showMessage(this, QMessageBox::NoIcon,
                         "Mapwright " + QCoreApplication::applicationVersion(),
                         Tr::tr("An editor for tile levels that are part generated, part painted.\n"
                                "The code is under the MIT licence, and the built-in art is CC0."));
         }});
}

void MainWindow::addPages()
{
    auto* welcome = new WelcomePage(m_context, m_commands);
    connect(welcome, &WelcomePage::levelChosen, this,
            [this](const Level& level, const QList<Frame>& frames, const Legend& legend) {
                Project project = m_context.document.project();
                project.legend = legend;
                project.addLevel(level);
                // Not an edit: until the user changes it, one more click would bring it back.
                m_context.document.reset(project);
                m_context.timeline.setFrames(frames);
            });
    connect(welcome, &WelcomePage::fileChosen, &m_files, &ProjectFiles::open, Qt::QueuedConnection);

    const auto column = [](const QList<QWidget*>& widgets, QWidget* stretching) {
        auto* holder = new QWidget;
        auto* layout = new QVBoxLayout(holder);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        for (QWidget* widget : widgets)
            layout->addWidget(widget, widget == stretching ? 1 : 0);
        return holder;
    };
    m_pages->addWidget(welcome);
    m_pages->addWidget(column({new LevelTabs(m_context.workspace, m_commands), m_canvas,
                               new TimelineBar(m_context.timeline, m_commands)},
                              m_canvas));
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
        field->clearFocus(); // What is typed in it is a change too.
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
    // Later, so that a question does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        m_files.openDropped(path);
    });
}

} // namespace mapwright
