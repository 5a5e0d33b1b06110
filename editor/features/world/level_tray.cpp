#include "editor/features/world/level_tray.h"

#include "editor/ui/widgets/overlay_painter.h"
#include <QMouseEvent>
#include <QPainter>
#include <utility>

namespace mapwright {

namespace {

QString adviceOnStartingWorld(const Project& project)
{
    return project.levels.size() > 1
               ? Tr::tr("These levels are not one game yet. Drag from the dot of an exit to a dot "
                        "in another level, or push two levels together.")
               : Tr::tr("Double-click beside the level to add another, and then link the two.");
}

QIcon trayIcon(const QImage& thumbnail, QSize size)
{
    QPixmap framed(size * 2);
    framed.fill(voidColour);
    if (!thumbnail.isNull()) {
        const QImage reduced =
            thumbnail.scaled(framed.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&framed).drawImage(framed.rect().center() - reduced.rect().center(), reduced);
    }
    QIcon picture(framed);
    picture.addPixmap(framed, QIcon::Selected);
    return picture;
}

} // namespace

LevelTray::LevelTray(Workspace& workspace, const Thumbnails& thumbnails)
    : m_workspace(workspace), m_thumbnails(thumbnails)
{
    setAccessibleName(Tr::tr("Levels outside the world"));
    setProperty("role", "pictures");
    setObjectName("levelTray");
    setFlow(LeftToRight);
    setIconSize({54, 36});
    setSpacing(2);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    setFixedHeight(iconSize().height() + 24);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_workspace.setLevel(item->data(Qt::UserRole).toInt());
    });
    connect(&thumbnails, &Thumbnails::drawn, this, &LevelTray::sync);
    workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] { sync(); });
}

void LevelTray::sync()
{
    if (!isVisible())
        return;
    constexpr int thumbnailKeyRole = Qt::UserRole + 1;
    const QSignalBlocker blocker(this);
    const Project& project = m_workspace.project();
    int row = 0;
    int current = -1;
    for (const Level& level : project.levels) {
        if (project.world.isEmpty() || project.world.contains(level.id))
            continue;
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(fontMetrics().elidedText(level.name, Qt::ElideRight, 160));
        entry->setData(Qt::UserRole, level.id);
        if (const QImage thumbnail = m_thumbnails.of(level.id);
            entry->data(thumbnailKeyRole) != thumbnail.cacheKey()) {
            entry->setData(thumbnailKeyRole, thumbnail.cacheKey());
            entry->setIcon(trayIcon(thumbnail, iconSize()));
        }
        current = level.id == m_workspace.level().id ? row : current;
        ++row;
    }
    while (count() > row)
        delete takeItem(count() - 1);
    setCurrentRow(current);
    viewport()->update();
}

void LevelTray::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    sync();
}

void LevelTray::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_workspace.project().world.isEmpty()
                         ? adviceOnStartingWorld(m_workspace.project())
                         : Tr::tr("Drop a level here to take it out of the world."));
}

void LevelTray::mousePressEvent(QMouseEvent* event)
{
    const QListWidgetItem* pressed = itemAt(event->pos());
    m_pressed =
        pressed && event->button() == Qt::LeftButton ? pressed->data(Qt::UserRole).toInt() : 0;
    QListWidget::mousePressEvent(event);
}

void LevelTray::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pressed != 0 && event->buttons().testFlag(Qt::LeftButton))
        emit dragged(m_pressed, event->globalPosition().toPoint());
}

void LevelTray::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    if (std::exchange(m_pressed, 0) != 0)
        emit dropped(event->globalPosition().toPoint());
}

} // namespace mapwright
