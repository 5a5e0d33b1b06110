#include "core/formats/registry.h"

#include "core/base/file_io.h"
#include "core/formats/godot/godot_format.h"
#include "core/formats/ldtk/ldtk_format.h"
#include "core/formats/png/png_format.h"
#include "core/formats/project/project_format.h"
#include "core/formats/text/grid_formats.h"
#include "core/formats/text/text_format.h"
#include "core/formats/tiled/tiled_formats.h"
#include "core/formats/tiled/world_format.h"

namespace mapwright {

namespace {

template <typename Kind>
const Format* soleInstanceOf()
{
    static const Kind format;
    return &format;
}

QList<const Format*> allFormats()
{
    return {
        soleInstanceOf<ProjectFormat>(), soleInstanceOf<TmxFormat>(),
        soleInstanceOf<TmjFormat>(),     soleInstanceOf<LuaMapFormat>(),
        soleInstanceOf<WorldFormat>(),   soleInstanceOf<GodotFormat>(),
        soleInstanceOf<LdtkFormat>(),    soleInstanceOf<TextFormat>(),
        soleInstanceOf<CsvFormat>(),     soleInstanceOf<GridMapFormat>(),
        soleInstanceOf<PngFormat>(),
    };
}

QStringList extensionsWith(Format::Capabilities capabilities, const QString& prefix)
{
    QStringList extensions;
    for (const Format* format : formatsWith(capabilities)) {
        for (const QString& extension : format->extensions())
            extensions.append(prefix + extension);
    }
    return extensions;
}

} // namespace

QList<const Format*> formatsWith(Format::Capabilities capabilities)
{
    QList<const Format*> formats = allFormats();
    formats.removeIf([&](const Format* format) { return !format->has(capabilities); });
    return formats;
}

const Format* formatOf(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Format* format : allFormats()) {
        if (format->extensions().contains(extension))
            return format;
    }
    return nullptr;
}

const Format& requireFormatOf(const QString& path)
{
    return *aboutFile(path, [&] {
        if (const Format* format = formatOf(path))
            return format;
        throw Error(
            Tr::tr("the name must end in %1").arg(listOfExtensions(~Format::Capabilities())));
    });
}

bool formatHas(const QString& path, Format::Capabilities capabilities)
{
    const Format* format = formatOf(path);
    return format && format->has(capabilities);
}

QString listOfExtensions(Format::Capabilities capabilities)
{
    QStringList extensions = extensionsWith(capabilities, ".");
    const QString last = extensions.takeLast();
    return extensions.isEmpty() ? last : Tr::tr("%1 or %2").arg(extensions.join(", "), last);
}

QString filePatterns(Format::Capabilities capabilities)
{
    return extensionsWith(capabilities, "*.").join(u' ');
}

const Format& tilesetFormatOf(const QString& path)
{
    QList<const Format*> formats = allFormats();
    formats.removeIf([](const Format* format) { return format->tilesetExtensions().isEmpty(); });
    for (const Format* format : std::as_const(formats)) {
        if (format->tilesetExtensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return *format;
    }
    return *formats.constFirst();
}

QStringList tilesetExtensions()
{
    QStringList extensions;
    for (const Format* format : allFormats())
        extensions += format->tilesetExtensions();
    return extensions;
}

const Format* templateFormatOf(const QString& path)
{
    for (const Format* format : formatsWith(Format::SavesMaps)) {
        if (format->templateExtension() == QFileInfo(path).suffix().toLower())
            return format;
    }
    return nullptr;
}

} // namespace mapwright
