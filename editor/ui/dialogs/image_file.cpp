#include "editor/ui/dialogs/image_file.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/edit/layer_edits.h"
#include "core/render/image_reader.h"
#include "editor/document/level_actions.h"

#include <QFileDialog>
#include <QImageReader>

namespace mapwright {

QString askForImage(QWidget* parent, const QString& near)
{
    const QString patterns =
        "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
    return QFileDialog::getOpenFileName(parent, Tr::tr("Choose an image"), near,
                                        Tr::tr("Images") + " (" + patterns + u')');
}

void requireImage(const QString& path)
{
    aboutFile(path, [&] {
        if (readImage(path).isNull())
            throw Error(imageFailure(path));
    });
}

void addImageLayer(Workspace& workspace, const QString& path)
{
    requireImage(path);
    addAndChoose(workspace, Tr::tr("Add layer"), [&](Level& level) {
        const int id = addLayer(level, Layer::Kind::Image, workspace.layerId());
        level.content<ImageLayer>(id)->image = path;
        return id;
    });
}

} // namespace mapwright
