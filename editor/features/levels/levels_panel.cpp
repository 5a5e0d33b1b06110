#include "editor/features/levels/levels_panel.h"

#include "editor/ui/widgets/basics.h"

namespace mapwright {

namespace {

int levelIdOf(const QListWidgetItem* item)
{
    return item ? item->data(Qt::UserRole).toInt() : 0;
}

} // namespace

LevelsPanel::LevelsPanel(Context& context, const Commands& commands)
    : m_context(context), m_list(new QListWidget)
{
    m_list->setAccessibleName(Tr::tr("Levels"));
    m_list->setIconSize({50, 34});
    m_list->setSpacing(1);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    QList<QWidget*> buttons;
    for (const QString id : {"add", "duplicate", "rename", "resize", "delete"}) {
        m_list->addAction(commands["level." + id]);
        buttons.append(actionButton(commands["level." + id]));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addLayout(buttonRow(buttons << nullptr));

    connect(m_list, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { m_context.workspace.setLevel(levelIdOf(item)); });
    connect(m_list, &QListWidget::itemDoubleClicked, commands["level.rename"], &QAction::trigger,
            Qt::QueuedConnection);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &LevelsPanel::takeOrder,
            Qt::QueuedConnection);
    connect(&context.thumbnails, &Thumbnails::drawn, this, &LevelsPanel::showThumbnail);
    context.workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] { sync(); });
}

void LevelsPanel::sync()
{
    const QSignalBlocker blocker(m_list);
    const QList<Level>& levels = m_context.workspace.project().levels;
    while (m_list->count() > levels.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < levels.size(); ++row) {
        const Level& level = levels[row];
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(level.name + u'\n' +
                      QString("%1 × %2").arg(level.size.width()).arg(level.size.height()));
        if (levelIdOf(item) != level.id) {
            item->setData(Qt::UserRole, level.id);
            showThumbnail(level.id);
        }
        if (level.id == m_context.workspace.current().homeLevel().id)
            m_list->setCurrentRow(row);
    }
}

void LevelsPanel::showThumbnail(int levelId)
{
    QPixmap framed(m_list->iconSize() * 2);
    framed.fill(voidColour);
    if (const QImage whole = m_context.thumbnails.of(levelId); !whole.isNull()) {
        const QImage small =
            whole.scaled(framed.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&framed).drawImage(framed.rect().center() - small.rect().center(), small);
    }
    QIcon picture(framed);
    picture.addPixmap(framed, QIcon::Selected);
    for (int row = 0; row < m_list->count(); ++row) {
        if (levelIdOf(m_list->item(row)) == levelId)
            m_list->item(row)->setIcon(picture);
    }
}

void LevelsPanel::takeOrder()
{
    m_context.workspace.editProject(Tr::tr("Move level"), [this](Project& project) {
        for (int row = 0; row < m_list->count(); ++row)
            project.levels[row] =
                *m_context.workspace.project().level(levelIdOf(m_list->item(row)));
    });
}

} // namespace mapwright
