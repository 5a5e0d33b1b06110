#include "core/prefabs/prefab_problems.h"
#include "editor/features/prefabs/prefab_widgets.h"
#include "editor/features/prefabs/socket_marks.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/prefab_roles.h"

#include <QListWidget>

namespace mapwright {

namespace {

class PrefabList : public QListWidget {
public:
    explicit PrefabList(Workspace& workspace) : m_workspace(workspace)
    {
        setAccessibleName(Tr::tr("Prefabs"));
        setIconSize({44, 44});
        setUniformItemSizes(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setContextMenuPolicy(Qt::ActionsContextMenu);
        connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0)
                m_workspace.open(EditTarget::prefab(row));
        });
        connect(&workspace.document(), &Document::imageChanged, this, [this] {
            m_drawn.clear();
            if (m_workspace.prefab())
                sync();
        });
        followPrefab(workspace, this, [this] { sync(); });
    }

protected:
    /// Letters are reserved for tool shortcuts.
    void keyboardSearch(const QString&) override {}

    void resizeEvent(QResizeEvent* event) override
    {
        QListWidget::resizeEvent(event);
        scrollTo(currentIndex());
    }

private:
    void sync()
    {
        const QSignalBlocker blocker(this);
        const QList<Prefab>& prefabs = m_workspace.project().prefabs;
        if (std::exchange(m_look, PrefabLook::of(m_workspace)) != PrefabLook::of(m_workspace))
            m_drawn.clear();
        while (count() > prefabs.size())
            delete takeItem(count() - 1);
        for (int row = 0; row < prefabs.size(); ++row) {
            if (row == count())
                addItem(QString());
            describe(row);
        }
        m_drawn = prefabs;
        setCurrentRow(m_workspace.target().id);
    }

    void describe(int row)
    {
        const Prefab& prefab = m_workspace.project().prefabs[row];
        const QStringList roles = prefabRoleNames(prefab.view);
        const bool hasProblem = !problemsOfPrefab(m_workspace, row).isEmpty();
        const QString facts =
            hasProblem ? Tr::tr("%1, %2 × %3, has problems") : Tr::tr("%1, %2 × %3");
        item(row)->setText(displayName(prefab.name) + u'\n' +
                           facts.arg(roles[int(prefab.role)])
                               .arg(prefab.cells.width())
                               .arg(prefab.cells.height()));
        if (row < m_drawn.size() && m_drawn.at(row) == prefab)
            return;
        const QPixmap picture = prefabPicture(m_workspace, prefab, iconSize(), 2);
        QIcon untinted(picture);
        untinted.addPixmap(picture, QIcon::Selected);
        item(row)->setIcon(untinted);
    }

    Workspace& m_workspace;
    /// The prefabs and the look that the rows' pictures were drawn from.
    QList<Prefab> m_drawn;
    PrefabLook m_look;
};

} // namespace

QWidget* makePrefabList(const WindowParts& parts)
{
    auto* list = new PrefabList(parts.context.workspace);
    QList<QWidget*> buttons;
    for (const QString id : {"add", "import", "duplicate", "rename", "resize", "delete"}) {
        list->addAction(parts.commands["prefab." + id]);
        buttons.append(actionButton(parts.commands["prefab." + id]));
    }
    list->addActions({parts.commands["prefab.reset"], parts.commands["prefab.restore"]});
    QObject::connect(list, &QListWidget::itemDoubleClicked, parts.commands["prefab.rename"],
                     &QAction::trigger, Qt::QueuedConnection);
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list);
    layout->addLayout(buttonRow(buttons << nullptr));
    return panel;
}

} // namespace mapwright
