#include "editor/ui/dialogs/symbols_dialog.h"

#include "core/base/file_io.h"
#include "core/formats/document/folder_rules.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/formats/registry.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QDialog>
#include <QScrollArea>

namespace mapwright {

namespace {

using Symbols = QMap<QString, QString>;

/// Returns the file's symbols if a legend would let it be read, and otherwise nothing.
QStringList symbolsNeedingLegend(const QString& path, const Legend& legend, QString& failure)
{
    constexpr int maximumSymbols = 100;
    const auto failureWith = [&](const Symbols& symbols) {
        try {
            openProject(path, nullptr, symbols);
            return QString();
        } catch (const Error& error) {
            return error.message();
        }
    };
    try {
        const QStringList symbols =
            formatOf(path) ? formatOf(path)->symbolsIn(path) : QStringList();
        if (symbols.isEmpty() || symbols.size() > maximumSymbols)
            return {};
        Symbols anyLegend;
        for (const QString& symbol : symbols)
            anyLegend[symbol] = legend.terrains.first().key;
        failure = failureWith({});
        return !failure.isEmpty() && failureWith(anyLegend).isEmpty() ? symbols : QStringList();
    } catch (const Error&) {
        return {}; // Opening the file reports it.
    }
}

/// Returns what the standard legend makes of a symbol. Other symbols are walls, except for 0.
QString guessKey(const Legend& legend, const QString& symbol)
{
    const Terrain* known =
        symbol.size() == 1 ? legend.terrainFor(symbol.front().unicode()) : nullptr;
    return (known && !symbol.front().isDigit()
                ? known
                : legend.terrainWith(symbol == u"0" ? Terrain::Role::Floor : Terrain::Role::Wall))
        ->key;
}

} // namespace

std::optional<Symbols> askForUnknownSymbols(QWidget& parent, const QString& path)
{
    const Project project = standardProject();
    QString failure;
    const QStringList found = symbolsNeedingLegend(path, project.legend, failure);
    if (found.isEmpty())
        return Symbols();

    Conventions rules = readFolderRules(path);
    const Level level = Level::blank({}, {1, 1}, project.themes.first().id);
    const QList<Choice> choices = terrainChoices(project, level) + entityChoices(project, level);
    auto* form = new Form(0);
    form->addNote(failure);
    for (const QString& symbol : found) {
        rules.symbols[symbol] = rules.symbols.value(symbol, guessKey(project.legend, symbol));
        form->add(
            controls::choice(Binding<Symbols>::on(rules.symbols, [] {})
                                 .field(symbol.trimmed().isEmpty() ? Tr::tr("Space") : symbol,
                                        [symbol](Symbols& all) -> auto& { return all[symbol]; }),
                             choices));
    }
    bool remembers = true;
    form->addWide([&] {
        const Control control =
            controls::flag(Binding<bool>::on(remembers, [] {})
                               .field(Tr::tr("Remember this for the folder"), std::identity(),
                                      folderRulesPathFor(path)));
        control.refresh();
        return control.widget;
    }());
    QDialog dialog(&parent);
    fillDialog(dialog, Tr::tr("What the map's symbols mean"), scrolling(form));
    dialog.resize(440, std::min(560, 200 + 32 * int(found.size())));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    if (const QString rulesPath = folderRulesPathFor(path); remembers)
        attempt(parent, Tr::tr("The legend could not be remembered."), [&] {
            aboutFile(rulesPath, [&] { writeFile(rulesPath, folderRulesFile(rules)); });
        });
    return rules.symbols;
}

} // namespace mapwright
