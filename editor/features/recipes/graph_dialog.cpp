#include "editor/features/recipes/graph_dialog.h"

#include "core/base/tr.h"
#include "core/generate/room_graph_arrangement.h"
#include "core/generate/room_graph_reading.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "core/prefabs/prefab_set.h"
#include "editor/features/recipes/graph_form.h"
#include "editor/features/recipes/graph_geometry.h"
#include "editor/features/recipes/graph_menu.h"
#include "editor/features/recipes/graph_view.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/discard_guard.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/verdict.h"
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>
#include <utility>

namespace mapwright {

namespace {

QString graphFileFilter()
{
    return Tr::tr("Graphviz graphs") + " (*.dot *.gv)";
}

QList<Prefab> prefabsOfGraphStep(const QList<Prefab>& all, const Step& step)
{
    const PrefabSet set = PrefabSet::of(step.parameters);
    QList<Prefab> prefabs = all;
    prefabs.removeIf(
        [&](const Prefab& prefab) { return prefab.isSideView() || !set.contains(all, prefab); });
    return prefabs;
}

} // namespace

GraphDialog::GraphDialog(QWidget* parent, Subject subject)
    : QDialog(parent), m_subject(std::move(subject)),
      m_prefabs(prefabsOfGraphStep(m_subject.project.prefabs,
                                   m_subject.level.recipe.steps[m_subject.step])),
      m_art(m_subject.project, m_subject.level),
      m_document(parseRoomGraph(m_subject.level.recipe.steps[m_subject.step]
                                    .parameters.value(m_subject.parameter)
                                    .toString())),
      m_firstGraph(m_document.graph()), m_view(new GraphView(m_document, m_art)),
      m_preview(new GraphPreview(m_document, m_subject.project, m_subject.level.recipe,
                                 m_subject.generators)),
      m_statusIcon(new QLabel), m_status(plainLabel({}))
{
    auto* side = new QSplitter(Qt::Vertical);
    side->addWidget(scrolling(new GraphForm(m_document, m_art, m_subject.project, m_prefabs)));
    side->addWidget(makePreviewPane());
    side->setChildrenCollapsible(false);
    side->setStretchFactor(1, 1);
    side->setSizes({290, 400});
    auto* panes = new QSplitter;
    panes->addWidget(m_view);
    panes->addWidget(side);
    panes->setChildrenCollapsible(false);
    panes->setStretchFactor(0, 1);
    panes->setSizes({780, 380});
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(makeToolBar());
    column->addWidget(panes, 1);

    QDialogButtonBox* buttons = fillDialog(*this, Tr::tr("Room graph"), content);
    auto* hint = new ElidedLabel;
    hint->setProperty("role", "note");
    auto* bottom = new QHBoxLayout;
    layout()->removeWidget(buttons);
    bottom->addWidget(hint, 1);
    bottom->addWidget(buttons);
    column->addLayout(bottom);
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    resize(QSize(1200, 740).boundedTo(screen()->availableSize().expandedTo(parent->size()) * 0.94));
    askBeforeDiscarding(*this, [this] { return graph() != m_firstGraph; });

    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setFocus();
    connect(m_view, &QWidget::customContextMenuRequested, this, &GraphDialog::showContextMenu);
    connect(m_view, &GraphView::hintChanged, hint, &ElidedLabel::setFullText);
    connect(&m_document, &GraphDocument::changed, this, &GraphDialog::check);
    connect(&m_document, &GraphDocument::refused, this, [this](const QString& reason) {
        QToolTip::showText(QCursor::pos(), plainToolTip(reason), this);
    });
    connect(m_preview, &GraphPreview::finished, this, &GraphDialog::showResult);
    addStartingButton();
    check();
}

GraphDialog::~GraphDialog()
{
    // The widgets refer to members, which are destroyed before a QWidget's children.
    m_document.disconnect();
    m_document.history().disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

Recipe GraphDialog::recipe() const
{
    Recipe recipe = m_subject.level.recipe;
    // An unchanged graph keeps its text, with any comments.
    if (graph() != m_firstGraph)
        recipe.steps[m_subject.step].parameters[m_subject.parameter] =
            graph().rooms.isEmpty() ? QString("") : writeRoomGraph(graph());
    return recipe;
}

QSize GraphDialog::levelSize()
{
    m_preview->finish();
    const RoomGraphTrial* trial = m_preview->trial();
    return trial && trial->level ? trial->level->size : m_subject.level.size;
}

/// Offers the invented graph on an empty canvas.
void GraphDialog::addStartingButton()
{
    auto* button = new QPushButton(Tr::tr("Or start from the dungeon in the preview"));
    button->setAutoDefault(false);
    button->hide();
    auto* column = new QVBoxLayout(m_view);
    column->setContentsMargins(0, 6 * fontMetrics().lineSpacing(), 0, 0);
    column->addWidget(button, 0, Qt::AlignCenter);
    connect(&m_document, &GraphDocument::changed, button, &QWidget::hide);
    connect(m_preview, &GraphPreview::finished, button,
            [this, button](const GraphPreview::Result& result) {
                button->setVisible(graph().rooms.isEmpty() && !result.trial.graph.rooms.isEmpty());
            });
    connect(button, &QPushButton::clicked, this, [this] {
        RoomGraph invented = m_preview->trial() ? m_preview->trial()->graph : RoomGraph();
        removeStepExtras(invented, m_subject.level.recipe.steps[m_subject.step].parameters);
        m_view->setFocus();
        replaceGraph(Tr::tr("Start from the preview"), invented);
    });
}

/// Ignores Enter, which commits the text in a field and must not also close the dialog.
void GraphDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

QAction* GraphDialog::addCommand(const QString& iconName, const QString& text,
                                 const QList<QKeySequence>& keys, const std::function<void()>& act,
                                 const std::function<bool()>& isPossible)
{
    auto* action = new QAction(icon(iconName), text, this);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(),
                                                  keys.first().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, act] {
        m_view->setFocus(); // Commits the text that is being typed.
        act();
    });
    addAction(action);
    if (isPossible) {
        const auto update = [action, isPossible] { action->setEnabled(isPossible()); };
        connect(&m_document, &GraphDocument::changed, action, update);
        connect(&m_document.history(), &QUndoStack::indexChanged, action, update);
        update();
    }
    return action;
}

void GraphDialog::addEditCommands(QToolBar& bar)
{
    const auto selectedCount = [this] { return m_document.selection().rooms.size(); };
    m_menuActions = {
        addCommand("add", Tr::tr("Add room"), {Qt::Key_N},
                   [this] { m_view->addRoomBesideSelection(); }),
        addCommand(
            "route", Tr::tr("Connect"), {Qt::Key_C},
            [this] {
                m_document.edit(Tr::tr("Connect rooms"), [](RoomGraph& graph,
                                                            RoomGraphParts& selection) {
                    selection = {
                        {},
                        {connectRooms(graph, selection.rooms.value(0), selection.rooms.value(1))}};
                });
            },
            [selectedCount] { return selectedCount() == 2; }),
        addCommand(
            "edit", Tr::tr("Rename"), {Qt::Key_F2}, [this] { m_view->renameSelected(); },
            [selectedCount] { return selectedCount() == 1; }),
        addCommand(
            "delete", Tr::tr("Delete"), {QKeySequence::Delete, Qt::Key_Backspace},
            [this] {
                m_document.edit(Tr::tr("Delete"), [](RoomGraph& graph, RoomGraphParts& selection) {
                    removeParts(graph, std::exchange(selection, {}));
                });
            },
            [this] { return !m_document.selection().isEmpty(); })};
    bar.addActions(m_menuActions);
    m_menuActions << addCommand("select", Tr::tr("Select all"), {QKeySequence::SelectAll}, [this] {
        m_document.select(graphPartsIn(graph(), boundsOfGraph(graph())));
    });
    // These keys mean something else in the form.
    for (QAction* action : std::as_const(m_menuActions)) {
        action->setShortcutContext(Qt::WidgetShortcut);
        removeAction(action);
        m_view->addAction(action);
    }
}

QWidget* GraphDialog::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addEditCommands(*bar);
    bar->addSeparator();
    QUndoStack& history = m_document.history();
    bar->addAction(addCommand(
        "undo", Tr::tr("Undo"), {QKeySequence::Undo}, [&history] { history.undo(); },
        [&history] { return history.canUndo(); }));
    bar->addAction(addCommand(
        "redo", Tr::tr("Redo"), {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")},
        [&history] { history.redo(); }, [&history] { return history.canRedo(); }));
    bar->addSeparator();
    const auto hasRooms = [this] { return !graph().rooms.isEmpty(); };
    bar->addAction(addCommand(
        "wand", Tr::tr("Arrange"), {},
        [this] { replaceGraph(Tr::tr("Arrange"), withoutPositions(graph())); }, hasRooms));
    bar->addAction(addCommand(
        "fit", Tr::tr("Show all"), {QKeySequence("Ctrl+0")}, [this] { m_view->fit(); }, hasRooms));
    bar->addSeparator();
    bar->addAction(addCommand("open", Tr::tr("Import…"), {}, [this] { importGraph(); }));
    bar->addAction(addCommand(
        "export", Tr::tr("Export…"), {}, [this] { exportGraph(); }, hasRooms));
    return bar;
}

QWidget* GraphDialog::makePreviewPane()
{
    QToolButton* reroll =
        actionButton(addCommand("dice", Tr::tr("Another layout"), {Qt::Key_F6}, [this] {
            quint64& seed = m_subject.level.recipe.seed;
            constexpr quint32 limit = 999'999;
            seed = (seed + QRandomGenerator::global()->bounded(limit - 1)) % limit + 1;
            m_checked.reset();
            check();
        }));
    reroll->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_statusIcon->setFixedWidth(18);
    m_statusIcon->setAlignment(Qt::AlignTop);
    m_status->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* status = new QHBoxLayout;
    status->addWidget(m_statusIcon);
    status->addWidget(m_status, 1);

    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(8, 0, 0, 0);
    QHBoxLayout* head = buttonRow({plainLabel(Tr::tr("Preview"), "heading"), nullptr, reroll});
    head->setContentsMargins({});
    column->addLayout(head);
    column->addWidget(m_preview, 1);
    column->addLayout(status);
    return pane;
}

void GraphDialog::showContextMenu(QPoint at)
{
    QMenu menu(this);
    addGraphSelectionActions(menu, m_document, m_art);
    menu.addActions(m_menuActions);
    menu.exec(m_view->mapToGlobal(at));
}

void GraphDialog::replaceGraph(const QString& label, RoomGraph graph)
{
    placeRooms(graph);
    m_document.edit(label, [&](RoomGraph& edited, RoomGraphParts& selection) {
        edited = graph;
        selection = {};
    });
    m_view->fit();
}

void GraphDialog::importGraph()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Import a room graph"),
                                                      m_subject.folder, graphFileFilter());
    if (!path.isEmpty())
        attempt(*this, Tr::tr("The file could not be opened."),
                [&] { replaceGraph(Tr::tr("Import a room graph"), openRoomGraph(path)); });
}

void GraphDialog::exportGraph()
{
    QFileDialog dialog(this, Tr::tr("Export the room graph"), m_subject.folder, graphFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("dot");
    if (dialog.exec() == QDialog::Accepted)
        attempt(*this, Tr::tr("The graph could not be saved."),
                [&] { saveRoomGraph(graph(), dialog.selectedFiles().constFirst()); });
}

void GraphDialog::check()
{
    const RoomGraph plain = withoutPositions(graph());
    if (std::exchange(m_checked, plain) == plain)
        return;
    RoomGraphParts errors;
    RoomGraphParts warnings;
    QStringList messages;
    bool canLayOut = true;
    for (const RoomGraphProblem& problem : findRoomGraphProblems(
             plain, m_subject.project.legend, m_prefabs, m_subject.level.rules.movement)) {
        RoomGraphParts& marked = problem.preventsLayout ? errors : warnings;
        marked.rooms += problem.rooms;
        marked.connections += problem.connections;
        messages.append(problem.message);
        canLayOut = canLayOut && !problem.preventsLayout;
    }
    m_view->setProblems(errors, warnings);
    m_warning = messages.mid(0, 2).join(u'\n');
    if (!canLayOut) {
        m_preview->setOutdated();
        showStatus(severityIcon(Severity::Error), m_warning);
        return;
    }
    Level level = m_subject.level;
    level.recipe = recipe();
    m_preview->generate(level);
    showStatus({}, Tr::tr("Generating…"));
}

void GraphDialog::showResult(const GraphPreview::Result& result)
{
    if (!result.trial.level) {
        RoomGraphParts blamed;
        for (const QString& name : result.trial.blamed)
            blamed.rooms.append(graph().indexOf(name));
        m_view->setProblems(blamed, {});
        showStatus(severityIcon(Severity::Error), result.trial.failure);
    } else if (graph().rooms.isEmpty()) {
        showStatus({}, Tr::tr("With no rooms drawn, each seed invents a graph."));
    } else if (!m_warning.isEmpty()) {
        showStatus(severityIcon(Severity::Warning), m_warning);
    } else if (result.report) {
        const Verdict verdict = verdictOf(&*result.report, nullptr);
        showStatus(verdict.icon, verdict.sentence);
    } else {
        showStatus({}, Tr::tr("Laid out. The level is checked with its world."));
    }
}

void GraphDialog::showStatus(const QIcon& icon, const QString& text)
{
    m_statusIcon->setPixmap(icon.pixmap(QSize(16, 16), devicePixelRatio()));
    m_status->setText(text);
}

} // namespace mapwright
