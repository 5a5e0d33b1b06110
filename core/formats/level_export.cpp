#include "core/formats/level_export.h"

#include "core/formats/export_files.h"
#include "core/formats/files.h"
#include "core/formats/map_export.h"
#include "core/formats/text_export.h"
#include "core/render/image_reader.h"
#include "core/render/level_layout.h"
#include "core/render/level_painter.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// The picture has 32 bits to a pixel.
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
    // The canvas makes do with placeholders; an export must not do so in silence.
    QStringList causes;
    for (const QString& path : art.missingFiles())
        causes << Tr::tr("the level shows %1, which cannot be read: %2")
                      .arg(QDir::toNativeSeparators(path), imageFailure(path));
    if (!causes.isEmpty())
        throw Error(causes.join(u'\n'));
    return pngBytes(picture);
}

} // namespace

QStringList exportLevel(const Project& project, const Level& level, const ExportSettings& settings,
                        const ExportGuard& guard)
{
    const FileFormat format = requireFormatOf(settings.path);
    return aboutFile(settings.path, [&] {
        if (format == FileFormat::Project)
            throw Error(Tr::tr("a project is saved, not exported"));
        ExportFiles files(project, settings.path, ExportLog(guard, level));
        if (format == FileFormat::Tmx || format == FileFormat::Tmj)
            return exportMap(project, level, settings, files);
        QStringList warnings;
        files.write(sourceOf(format == FileFormat::Png
                                 ? pictureOfLevel(project, level, settings.scale)
                                 : textOfLevel(project, level, warnings)));
        return warnings;
    });
}

} // namespace mapwright
