#include "editor/features/help/help_topics.h"

#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/window_parts.h"

#include <QApplication>
#include <QDockWidget>

namespace mapwright {

const QMap<QString, QString>& panelTopics()
{
    static const QMap<QString, QString> topics{{"generator", "recipes.md"},
                                               {"history", "manual.md#keeping-your-work"},
                                               {"inspector", "manual.md#properties"},
                                               {"layers", "manual.md#layers"},
                                               {"levels", "manual.md#projects"},
                                               {"minimap", "manual.md#viewing"},
                                               {"objects", "manual.md#objects"},
                                               {"order", "items.md#the-order-of-play"},
                                               {"output", "engines.md#export-and-run"},
                                               {"palette", "manual.md#tools"},
                                               {"prefabFlaws", "prefabs.md"},
                                               {"prefabList", "prefabs.md"},
                                               {"prefabSettings", "prefabs.md#where-a-room-goes"},
                                               {"problems", "checks.md#problems"},
                                               {"rules", "rules.md#the-rules-panel"},
                                               {"templates", "tiled-maps.md#objects-and-templates"},
                                               {"theme", "own-art.md#the-theme-panel"},
                                               {"tiles", "own-art.md#tilesets"}};
    return topics;
}

const QMap<QString, QString>& dialogTopics()
{
    static const QMap<QString, QString> topics{
        {"BlockingDialog", "conventions.md"},
        {"ExportDialog", "engines.md"},
        {"GalleryDialog", "seeds.md"},
        {"GraphDialog", "room-graphs.md"},
        {"MaskDialog", "own-art.md"},
        {"MovementDialog", "checks.md#movement-rules"},
        {"NewLevelDialog", "presets.md"},
        {"SheetDialog", "own-art.md"},
        {"TilesetDialog", "tiled-maps.md#the-tileset-editor"},
        {"WangDialog", "own-art.md"}};
    return topics;
}

QString topicOfDialog(const QWidget& dialog)
{
    const QString className = QString(dialog.metaObject()->className()).section("::", -1);
    return dialogTopics().value(className, dialogTopics().value(dialog.objectName()));
}

QString topicInUse(const WindowParts& parts)
{
    const Workspace& workspace = parts.context.workspace;
    if (!workspace.hasLevel())
        return "tutorial.md";
    QWidget* pointed = parts.window.childAt(parts.window.mapFromGlobal(QCursor::pos()));
    for (const QWidget* widget = pointed ? pointed : QApplication::focusWidget(); widget;
         widget = widget->parentWidget()) {
        if (qobject_cast<const QDockWidget*>(widget))
            return panelTopics().value(widget->objectName(), "manual.md");
    }
    if (!workspace.target().isLevel())
        return "prefabs.md";
    if (!parts.canvas.isVisible())
        return "worlds.md";
    if (workspace.level().hasOnlyTiles())
        return "tiled-maps.md";
    return workspace.level().rules.movement.isSideView() ? "side-view.md" : "manual.md#tools";
}

} // namespace mapwright
