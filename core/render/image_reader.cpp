#include "core/render/image_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QLoggingCategory>

namespace mapwright {

namespace {

void setUpImageReading()
{
    // By default, Qt rejects images over 128 MiB, which is less than 8192×8192 pixels.
    QImageReader::setAllocationLimit(int(limits::imagePixels * sizeof(QRgb) >> 20));
    // libpng logs harmless problems, such as a bad colour profile, without naming the file.
    QLoggingCategory::setFilterRules("qt.gui.imageio.info=false");
}

/// Returns the name of the paint program that uses this file extension, or an empty string.
QString paintProgramOf(const QString& path)
{
    static const QHash<QString, QString> programs{{"aseprite", "Aseprite"}, {"ase", "Aseprite"},
                                                  {"psd", "Photoshop"},     {"xcf", "GIMP"},
                                                  {"kra", "Krita"},         {"pxo", "Pixelorama"}};
    return programs.value(QFileInfo(path).suffix().toLower());
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(setUpImageReading)

QImage readImage(const QString& path)
{
    // Reading a pipe or a device might never end.
    QImage image = QFileInfo(path).isFile() ? QImageReader(path).read() : QImage();
    image.setDevicePixelRatio(1);
    return image;
}

QSize readImageSize(const QString& path)
{
    return QFileInfo(path).isFile() ? QImageReader(path).size() : QSize();
}

QString imageFailure(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists())
        return Tr::tr("the file is missing");
    if (!file.isFile() || !file.isReadable())
        return Tr::tr("the file cannot be opened");
    if (const QString program = paintProgramOf(path); !program.isEmpty())
        return Tr::tr("Mapwright does not read %1 files; export a PNG from %1").arg(program);
    if (QStringList{"tmx", "tmj"}.contains(file.suffix().toLower()))
        return Tr::tr("it is a Tiled map, which Mapwright does not draw as an image; export that "
                      "map as a PNG");
    if (QImageReader::imageFormat(path).isEmpty())
        return Tr::tr("this is not an image in a format that Mapwright reads; save it as a PNG");
    if (const QSize size = readImageSize(path); !limits::isWithinImageLimits(size))
        return Tr::tr("an image of %1×%2 pixels is too large").arg(size.width()).arg(size.height());
    return Tr::tr("the image is damaged");
}

bool isImageFile(const QString& path)
{
    const QFileInfo file(path);
    return !paintProgramOf(path).isEmpty() ||
           QImageReader::supportedImageFormats().contains(file.suffix().toLower().toUtf8());
}

QString imageLimitMessage()
{
    return Tr::tr("the image is larger than the limit of %1 pixels a side and %2 million in all")
        .arg(limits::imageSide)
        .arg(limits::imagePixels / 1'000'000);
}

} // namespace mapwright
