#include "editor/features/files/export_dialog.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/registry.h"
#include "core/formats/tiled/engines/engine_limits.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace mapwright {

namespace {

/// Returns the path with this extension. An existing extension is replaced only if it is a known
/// format.
QString withEnding(const QString& path, const QString& ending)
{
    return (formatOf(path) ? path.chopped(QFileInfo(path).suffix().size() + 1) : path) + u'.' +
           ending;
}

QString endingOf(const ExportSettings& settings)
{
    const Format* format = formatOf(settings.path);
    return format ? format->extensions().constFirst() : QString();
}

/// Returns the only extension that the preset's loader accepts, or else the one in the settings.
QString endingForPreset(const ExportSettings& settings)
{
    const std::optional<TiledSyntax> syntax = limitsOf(settings.preset).onlySyntax;
    if (!syntax)
        return endingOf(settings);
    return syntax == TiledSyntax::Xml ? "tmx" : "tmj";
}

void setExportFile(ExportSettings& settings, const QString& path)
{
    if (!path.isEmpty())
        settings.path =
            formatHas(path, Format::Exports) ? path : withEnding(path, endingOf(settings));
}

Control targetControl(QWidget* dialog, const Binding<ExportSettings>& binding, bool isForAll)
{
    const QString folder = QFileInfo(binding.read().path).path();
    if (isForAll) {
        const auto setFolder = [](ExportSettings& settings, const QVariant& chosen) {
            if (!chosen.toString().isEmpty())
                settings.path =
                    QDir(chosen.toString()).filePath(QFileInfo(settings.path).fileName());
        };
        return controls::path(
            binding.field(
                Tr::tr("Folder"),
                [](const ExportSettings& settings) { return QFileInfo(settings.path).path(); },
                setFolder, Tr::tr("Each level gets a file with its own name.")),
            folder, [dialog](const QString& now) {
                return QFileDialog::getExistingDirectory(dialog, Tr::tr("Folder"), now);
            });
    }
    return controls::path(
        binding.field(
            Tr::tr("File"), [](const ExportSettings& settings) { return settings.path; },
            [](ExportSettings& settings, const QVariant& path) {
                setExportFile(settings, path.toString());
            },
            {}),
        folder, [dialog](const QString& now) {
            return QFileDialog::getSaveFileName(dialog, Tr::tr("File"), now,
                                                filePatterns(Format::Exports), nullptr,
                                                QFileDialog::DontConfirmOverwrite);
        });
}

/// Adjusts the settings to what the preset's loader accepts, so that the dialog shows what will be
/// written.
void fitToPreset(ExportSettings& settings)
{
    const EngineLimits limits = limitsOf(settings.preset);
    if (endingOf(settings) != endingForPreset(settings))
        settings.path = withEnding(settings.path, endingForPreset(settings));
    if (!limits.encodings.contains(settings.encoding))
        settings.encoding =
            settings.encoding == Encoding::Xml ? Encoding::Csv : limits.fallbackEncoding;
    if (!limits.readsTilesetFiles)
        settings.tilesets = ExportSettings::Tilesets::Automatic;
}

Control formatControl(const Binding<ExportSettings>& binding)
{
    const auto setFormat = [](ExportSettings& settings, const QVariant& ending) {
        settings.path = withEnding(settings.path, ending.toString());
    };
    QList<Choice> formats;
    for (const Format* format : formatsWith(Format::Exports))
        formats.append({format->name(), format->extensions().constFirst()});
    return controls::choice(binding.field(Tr::tr("Format"), endingOf, setFormat, {}), formats);
}

void addMapRows(Form& form, const Binding<ExportSettings>& binding)
{
    using namespace controls;
    const EngineLimits limits = limitsOf(binding.read().preset);
    const auto setPreset = [](ExportSettings& settings, const QVariant& preset) {
        settings.preset = ExportSettings::Preset(preset.toInt());
        fitToPreset(settings);
    };
    form.add(
        choice(binding.field(
                   Tr::tr("Engine"),
                   [](const ExportSettings& settings) { return int(settings.preset); }, setPreset,
                   Tr::tr("Writes walls and entities as its loader needs them, and warns of what "
                          "it will get wrong.")),
               numbered({"Tiled", "Phaser", "Godot (YATI)", "Unity (SuperTiled2Unity)", "libGDX",
                         "Excalibur", "melonJS"})));
    QList<Choice> encodings =
        numbered({Tr::tr("CSV, which every engine reads"), "Base64", "Base64 + zlib",
                  "Base64 + gzip", "Base64 + Zstandard", Tr::tr("One XML element for each cell")});
    encodings.removeIf([&](const Choice& encoding) {
        return !limits.encodings.contains(Encoding(encoding.value.toInt()));
    });
    form.add(choice(binding.field(Tr::tr("Encoding"), &ExportSettings::encoding), encodings));
    const QStringList tilesets{Tr::tr("Refer to those that have a file, embed the rest"),
                               Tr::tr("Embedded in the map"), Tr::tr("In files of their own")};
    const Control placement =
        choice(binding.field(Tr::tr("Tilesets"), &ExportSettings::tilesets),
               numbered(limits.readsTilesetFiles ? tilesets : tilesets.mid(1, 1)));
    placement.widget->setEnabled(limits.readsTilesetFiles);
    form.add(placement);
    form.add(choice(binding.field(Tr::tr("Collision"), &ExportSettings::collision),
                    numbered({Tr::tr("What suits the engine"), Tr::tr("A hidden tile layer"),
                              Tr::tr("Merged rectangles"), Tr::tr("None")})));
    form.add(flag(binding.field(
        Tr::tr("Copy the images beside the map"), &ExportSettings::copiesImages,
        Tr::tr("The folder can then be moved. Built-in art is always written there."))));
}

} // namespace

ExportDialog::ExportDialog(QWidget& parent, ExportSettings settings, bool isForAll)
    : QDialog(&parent), m_settings(std::move(settings)), m_isForAll(isForAll), m_form(new Form(0))
{
    sync();
    fillDialog(*this, isForAll ? Tr::tr("Export all levels") : Tr::tr("Export level"), m_form)
        ->button(QDialogButtonBox::Ok)
        ->setText(Tr::tr("Export"));
    setMinimumWidth(560);
}

void ExportDialog::sync()
{
    const bool isMap = formatHas(m_settings.path, Format::HasEngineOptions);
    const bool hasScale = formatHas(m_settings.path, Format::HasScale);
    // The format was selected last, so it has priority over the engine preset.
    if (isMap && endingOf(m_settings) != endingForPreset(m_settings))
        m_settings.preset = ExportSettings::Preset::Tiled;
    m_form->sync({isMap, hasScale, int(m_settings.preset)}, [&] {
        const auto binding = Binding<ExportSettings>::on(m_settings, [this] { sync(); });
        m_form->add(targetControl(this, binding, m_isForAll));
        m_form->add(formatControl(binding));
        if (isMap)
            addMapRows(*m_form, binding);
        if (hasScale)
            m_form->add(controls::number(binding.field(Tr::tr("Scale"), &ExportSettings::scale),
                                         limits::minScale, limits::maxScale, "×"));
        m_form->addNote(Tr::tr("The Export command repeats these settings."));
    });
}

} // namespace mapwright
