#include "editor/features/templates/templates_panel.h"

#include "core/render/tile_art.h"
#include "core/storage/map_folder.h"
#include "core/storage/template_files.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QListWidget>
#include <QVBoxLayout>

namespace mapwright {

TemplatesPanel::TemplatesPanel(Workspace& workspace, const QList<QAction*>& actions)
    : m_workspace(workspace), m_list(new QListWidget), m_note(plainLabel({}, "note")),
      m_job([this](const auto& outcome) { present(outcome.result); })
{
    m_list->setAccessibleName(Tr::tr("Templates"));
    m_list->setIconSize({24, 24});
    m_list->setUniformItemSizes(true);
    QList<QWidget*> buttons{m_note};
    for (QAction* action : actions)
        buttons << actionButton(action);
    QHBoxLayout* row = buttonRow(buttons);
    row->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);
    layout->addLayout(row);

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this, [this](const QListWidgetItem* item) {
            emit chosen(item->data(Qt::UserRole).toString());
        });
    workspace.on(Workspace::CurrentLevel, this, [this] { reload(); });
    workspace.on(Workspace::Content, this, [this] {
        if (const QList<ObjectTemplate>& used = m_workspace.level().tiled.templates;
            std::exchange(m_used, used) != used)
            reload();
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &TemplatesPanel::reload);
}

void TemplatesPanel::reload()
{
    m_isOutdated = true;
    update();
}

void TemplatesPanel::paintEvent(QPaintEvent*)
{
    if (std::exchange(m_isOutdated, false))
        m_job.start([project = m_workspace.project(), level = m_workspace.level(),
                     path = m_workspace.document().path()](const StopToken& stop) {
            return findTemplates(project, level, path, stop);
        });
}

QList<TemplatesPanel::Entry> TemplatesPanel::findTemplates(Project project, const Level& level,
                                                           const QString& documentPath,
                                                           const StopToken& stop)
{
    QStringList paths = documentPath.isEmpty() ? QStringList() : templateFilesFor(documentPath);
    for (const ObjectTemplate& used : level.tiled.templates)
        paths << used.path;
    paths.removeDuplicates();
    QList<Entry> entries;
    QList<TileRef> tiles;
    for (const QString& path : std::as_const(paths)) {
        if (stop.isRequested())
            return {};
        Entry& entry = entries.emplace_back(Entry{path});
        TileRef& tile = tiles.emplace_back();
        try {
            tile = openTemplate(project, path).object.tile;
        } catch (const Error& error) {
            entry.failure = error.message();
        }
    }
    TileArt art(project, level);
    for (qsizetype index = 0; index < entries.size(); ++index)
        entries[index].picture = tiles[index].isNull() ? QImage() : art.tile(tiles[index]);
    return entries;
}

void TemplatesPanel::present(const QList<Entry>& entries)
{
    m_list->clear();
    for (const Entry& entry : entries) {
        const QIcon picture = entry.picture.isNull()
                                  ? icon(entry.failure.isEmpty() ? "template" : "warning")
                                  : pixelIcon(entry.picture);
        auto* item = new QListWidgetItem(picture, QFileInfo(entry.path).completeBaseName(), m_list);
        item->setData(Qt::UserRole, entry.path);
        item->setToolTip(plainToolTip(entry.failure.isEmpty() ? QDir::toNativeSeparators(entry.path)
                                                              : entry.failure));
    }
    m_note->setText(entries.isEmpty() ? Tr::tr("Select an object, and save it as a template.")
                                      : Tr::tr("Click one to place it."));
}

} // namespace mapwright
