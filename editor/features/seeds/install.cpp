#include "editor/features/seeds/install.h"

#include "editor/features/seeds/gallery_dialog.h"
#include "editor/ui/window/window_parts.h"

#include <QToolBar>
#include <QToolButton>

namespace mapwright {

void installSeeds(const WindowParts& parts)
{
    const auto present = [parts, undo = parts.commands["edit.undo"]] {
        auto* dialog = parts.window.findChild<GalleryDialog*>();
        if (!dialog)
            dialog = new GalleryDialog(parts.context, &parts.window);
        dialog->present(undo->shortcuts());
    };
    const auto hasRecipe = [&timeline = parts.context.timeline] { return timeline.isAvailable(); };
    QMenu& menu = parts.menu("generate");
    QAction* action = parts.commands.add(
        menu,
        {"generate.gallery", Tr::tr("Seed &gallery…"), "gallery", {"F8"}, present, hasRecipe});
    menu.insertAction(parts.commands["generate.cancel"], action);

    QToolBar& bar = parts.docks.toolBar("fileBar");
    bar.addAction(action);
    bar.addSeparator();
    qobject_cast<QToolButton*>(bar.widgetForAction(action))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace mapwright
