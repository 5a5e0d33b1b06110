#include "editor/ui/window/save_dialog.h"

#include "core/base/tr.h"
#include "core/formats/document/map_data.h"
#include "core/formats/export_names.h"
#include "core/formats/registry.h"
#include "editor/ui/widgets/attempt.h"

#include <QFileDialog>

namespace mapwright {

QString askWhereToSave(QWidget& parent, const Document& document, const QString& folder)
{
    const Project& project = document.project();
    QList<const Format*> formats = formatsWith(Format::HoldsProject);
    if (reasonNotSavableAsMap(project).isEmpty())
        formats += formatsWith(Format::SavesMaps);
    QStringList filters;
    for (const Format* format : std::as_const(formats))
        filters << format->name() + " (*." + format->extensions().join(" *.") + u')';

    QFileDialog dialog(&parent, Tr::tr("Save as"), folder);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(
            formats.value(filters.indexOf(filter), formats.first())->extensions().constFirst());
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useFilter);
    const QFileInfo current(document.path());
    const qsizetype own = formats.indexOf(formatOf(document.path()));
    dialog.selectNameFilter(filters.value(own, filters.first()));
    useFilter(dialog.selectedNameFilter());
    dialog.selectFile(own >= 0 ? current.fileName()
                               : exportNames(project).value(project.levels.first().id) + u'.' +
                                     dialog.defaultSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    if (formats.contains(formatOf(path)))
        return path;
    path += u'.' + dialog.defaultSuffix();
    return mayReplace(parent, {path}) ? path : QString();
}

} // namespace mapwright
