#include "editor/dialogs/image_file.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/render/image_reader.h"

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

} // namespace mapwright
