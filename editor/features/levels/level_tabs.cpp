#include "editor/features/levels/level_tabs.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"
#include <QAction>
#include <QMenu>
#include <QToolButton>

namespace mapwright {

LevelTabs::LevelTabs(Workspace& workspace, const Commands& commands)
    : m_workspace(workspace), m_tabs(new QTabBar),
      m_allLevels(iconButton("collapse", Tr::tr("All levels")))
{
    m_tabs->setAccessibleName(Tr::tr("Open levels"));
    m_tabs->setExpanding(false);
    m_tabs->setMovable(true);
    m_tabs->setFocusPolicy(Qt::StrongFocus); // So that a click commits the text typed in a field.
    m_tabs->setFixedHeight(fontMetrics().height() + 18);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->setObjectName("levelTabs");
    m_allLevels->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_allLevels->setIconSize({12, 12});
    m_allLevels->setPopupMode(QToolButton::InstantPopup);
    m_allLevels->setMenu(new QMenu(m_allLevels));
    connect(m_allLevels->menu(), &QMenu::aboutToShow, this, &LevelTabs::fillLevelMenu);
    QToolButton* world = actionButton(commands["world.show"]);
    world->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    commands["world.show"]->setIconText(Tr::tr("World"));
    QHBoxLayout* row =
        buttonRow({world, m_tabs, m_allLevels, actionButton(commands["level.add"]), nullptr});
    for (const QString id : {"art", "colours", "masks", "", "grid", "paint", "checks"})
        id.isEmpty() ? row->addSpacing(10) : row->addWidget(offeredButton(commands["view." + id]));
    setLayout(row);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.setLevel(m_tabs->tabData(index).toInt()); });
    connect(m_tabs, &QTabBar::tabCloseRequested, this, [this](int index) {
        m_tabs->removeTab(index);
        sync();
    });
    connect(
        m_tabs, &QTabBar::tabBarDoubleClicked, this,
        [rename = commands["level.rename"]](int index) {
            if (index >= 0)
                rename->trigger();
        },
        Qt::QueuedConnection);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        const QSignalBlocker blocker(m_tabs);
        while (m_tabs->count() > 0)
            m_tabs->removeTab(0);
        constexpr int maxTabsAtFirst = 6;
        for (const Level& level : m_workspace.project().levels.mid(0, maxTabsAtFirst))
            m_tabs->setTabData(m_tabs->addTab({}), level.id);
    });
    workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] { sync(); });
}

void LevelTabs::sync()
{
    const QSignalBlocker blocker(m_tabs);
    QList<int> ids;
    for (int index = m_tabs->count() - 1; index >= 0; --index) {
        if (const int id = m_tabs->tabData(index).toInt(); m_workspace.project().level(id))
            ids.prepend(id);
        else
            m_tabs->removeTab(index);
    }
    setHidden(m_workspace.prefab() != nullptr);
    const int current = m_workspace.current().homeLevel().id;
    if (m_workspace.hasLevel() && !ids.contains(current)) {
        m_tabs->setTabData(m_tabs->addTab({}), current);
        ids.append(current);
    }
    for (int index = 0; index < ids.size(); ++index) {
        const QString& name = m_workspace.project().level(ids[index])->name;
        m_tabs->setTabText(index,
                           withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideRight, 200)));
        m_tabs->setTabToolTip(index, plainToolTip(name));
    }
    m_tabs->setCurrentIndex(int(ids.indexOf(current)));
    m_tabs->setTabsClosable(ids.size() > 1);
    m_tabs->updateGeometry(); // A hidden tab bar does not tell its layout that it has grown.
    offerAllLevels();
}

void LevelTabs::resizeEvent(QResizeEvent*)
{
    offerAllLevels();
}

void LevelTabs::offerAllLevels()
{
    const int count = int(m_workspace.project().levels.size());
    m_allLevels->setText(Tr::tr("%n level(s)", nullptr, count));
    layout()->invalidate();
    const int own =
        m_allLevels->isHidden() ? 0 : m_allLevels->sizeHint().width() + layout()->spacing();
    m_allLevels->setVisible(count > m_tabs->count() ||
                            (count > 1 && layout()->sizeHint().width() - own > width()));
}

void LevelTabs::fillLevelMenu()
{
    QMenu& menu = *m_allLevels->menu();
    menu.clear();
    for (const Level& level : m_workspace.project().levels) {
        QAction* action = menu.addAction(withoutMnemonic(level.name), this,
                                         [this, id = level.id] { m_workspace.setLevel(id); });
        action->setCheckable(true);
        action->setChecked(level.id == m_workspace.level().id);
    }
}

} // namespace mapwright
