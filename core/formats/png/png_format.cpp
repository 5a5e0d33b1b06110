#include "core/formats/png/png_format.h"

#include "core/formats/export_files.h"
#include "core/render/image_reader.h"
#include "core/render/level_layout.h"
#include "core/render/level_painter.h"

namespace mapwright {

namespace {

/// Returns true if all pixels are opaque. `picture` must have 32 bits per pixel.
bool hasNoTransparency(const QImage& picture)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                           picture.sizeInBytes() / sizeof(QRgb));
    return std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

QByteArray pictureOfLevel(const Project& project, const Level& level, double scale)
{
    TileArt art(project, level);
    QImage picture = renderLevel(project, level, art, scale);
    // Without an alpha channel there is a quarter less to compress.
    if (hasNoTransparency(picture))
        picture.reinterpretAsFormat(QImage::Format_RGB32);
    // The canvas shows placeholders for missing images, but an export must report them.
    QStringList causes;
    for (const QString& path : art.missingFiles())
        causes << Tr::tr("the level shows %1, which cannot be read: %2")
                      .arg(QDir::toNativeSeparators(path), imageFailure(path));
    if (!causes.isEmpty())
        throw Error(causes.join(u'\n'));
    return pngBytes(picture);
}

} // namespace

void PngFormat::write(const ExportTask& task) const
{
    task.warnings +=
        task.files.write(sourceOf(pictureOfLevel(task.project, task.level, task.settings.scale)));
}

QList<ExportOption> PngFormat::options(const ExportSettings&) const
{
    return {ExportOption{.key = "scale",
                         .type = ExportOption::Type::Scale,
                         .label = Tr::tr("Scale"),
                         .usage = "The size of a PNG, as a factor. Default: 1."}
                .storedIn(&ExportSettings::scale)};
}

} // namespace mapwright
