#include "editor/dialogs/export_dialog.h"

#include "core/formats/files.h"
#include "core/model/limits.h"
#include "core/tr.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/form.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace mapwright {

namespace {

/// A name that ends in no format's ending keeps all that it has.
QString withEnding(const QString& path, const QString& ending)
{
    return (formatOf(path) ? path.chopped(QFileInfo(path).suffix().size() + 1) : path) + u'.' +
           ending;
}

QString endingOf(const ExportSettings& settings)
{
    return formatOf(settings.path) == FileFormat::Tmj ? "tmj"
                                                      : QFileInfo(settings.path).suffix().toLower();
}

void setExportFile(ExportSettings& settings, const QString& path)
{
    const bool isExportFormat = formatOf(path).value_or(FileFormat::Project) != FileFormat::Project;
    if (!path.isEmpty())
        settings.path = isExportFormat ? path : withEnding(path, endingOf(settings));
}

Control targetControl(QWidget* dialog, const Lens<ExportSettings>& lens, bool isForAll)
{
    const QString folder = QFileInfo(lens.read().path).path();
    if (isForAll) {
        const auto setFolder = [](ExportSettings& settings, const QVariant& chosen) {
            if (!chosen.toString().isEmpty())
                settings.path =
                    QDir(chosen.toString()).filePath(QFileInfo(settings.path).fileName());
        };
        return controls::path(
            lens.field(
                Tr::tr("Folder"),
                [](const ExportSettings& settings) { return QFileInfo(settings.path).path(); },
                setFolder, Tr::tr("Each level gets a file with its own name.")),
            folder, [dialog](const QString& now) {
                return QFileDialog::getExistingDirectory(dialog, Tr::tr("Folder"), now);
            });
    }
    return controls::path(
        lens.field(
            Tr::tr("File"), [](const ExportSettings& settings) { return settings.path; },
            [](ExportSettings& settings, const QVariant& path) {
                setExportFile(settings, path.toString());
            },
            {}),
        folder, [dialog](const QString& now) {
            return QFileDialog::getSaveFileName(dialog, Tr::tr("File"), now,
                                                "*.tmx *.tmj *.json *.png *.txt", nullptr,
                                                QFileDialog::DontConfirmOverwrite);
        });
}

} // namespace

ExportDialog::ExportDialog(QWidget& parent, ExportSettings settings, bool isForAll)
    : QDialog(&parent), m_settings(std::move(settings))
{
    auto* form = new Form(0);
    const auto update = [this, form] {
        const std::optional<FileFormat> format = formatOf(m_settings.path);
        form->refresh();
        form->findChild<QWidget*>("encoding")
            ->setEnabled(format == FileFormat::Tmx || format == FileFormat::Tmj);
        form->findChild<QWidget*>("scale")->setEnabled(format == FileFormat::Png);
    };
    const auto lens = Lens<ExportSettings>::on(m_settings, update);
    const auto addNamed = [form](const QString& name, const Control& control) {
        control.widget->setObjectName(name);
        form->add(control);
    };

    form->add(targetControl(this, lens, isForAll));
    form->add(controls::choice(lens.field(Tr::tr("Format"), endingOf,
                                          [](ExportSettings& all, const QVariant& ending) {
                                              all.path = withEnding(all.path, ending.toString());
                                          },
                                          {}),
                               {{Tr::tr("Tiled map (TMX)"), "tmx"},
                                {Tr::tr("Tiled JSON map (TMJ)"), "tmj"},
                                {Tr::tr("Picture (PNG)"), "png"},
                                {Tr::tr("Text map"), "txt"}}));
    addNamed("encoding",
             controls::choice(lens.field(Tr::tr("Encoding"), &ExportSettings::encoding),
                              numbered({Tr::tr("CSV, which every engine reads"), "Base64",
                                        "Base64 + zlib", "Base64 + gzip", "Base64 + Zstandard"})));
    addNamed("scale", controls::number(lens.field(Tr::tr("Scale"), &ExportSettings::scale),
                                       limits::leastScale, limits::greatestScale, "×"));
    form->addNote(Tr::tr(
        "The tileset image is written beside a map. The Export command repeats these settings."));
    update();

    fillDialog(*this, isForAll ? Tr::tr("Export all levels") : Tr::tr("Export level"), form)
        ->button(QDialogButtonBox::Ok)
        ->setText(Tr::tr("Export"));
    setMinimumWidth(520);
}

} // namespace mapwright
