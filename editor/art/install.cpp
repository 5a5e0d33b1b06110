#include "editor/app/attempt.h"
#include "editor/app/menus.h"

#include <QFileInfo>
#include <QImageReader>

namespace mapwright {

void installArt(const Parts& parts)
{
    parts.files.addDropTaker([parts](const QString& path) {
        Workspace& workspace = parts.context.workspace;
        if (!workspace.hasLevel() || !QImageReader::supportedImageFormats().contains(
                                         QFileInfo(path).suffix().toLower().toUtf8()))
            return false;
        attempt(parts.window, Tr::tr("The file could not be opened."),
                [&] { addImageLayer(workspace, path); });
        return true;
    });
}

} // namespace mapwright
