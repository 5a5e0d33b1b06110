#include "editor/cli/convention_options.h"

#include "core/analysis/suggested_conventions.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/value_names.h"
#include "editor/cli/console.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace mapwright::cli {

namespace {

/// Splits `NAME=KEY` at its last `=`.
std::pair<QString, QString> splitAssignment(const QString& option, const QString& syntax,
                                            const QString& text)
{
    const qsizetype equals = text.lastIndexOf(u'=');
    if (equals <= 0 || equals == text.size() - 1)
        throw Error(Tr::tr("%1 must be %2, not \"%3\"").arg("--" + option, syntax, text));
    return {text.first(equals), text.sliced(equals + 1)};
}

WarpProperties warpPropertiesIn(const QString& text)
{
    const QStringList names = text.split(QRegularExpression(R"(\s*,\s*)"));
    if (names.size() > 4 || names.contains(QString()))
        throw Error(Tr::tr("%1 must be %2, not \"%3\"").arg("--warp", "MAP[,OBJECT][,X,Y]", text));
    const QStringList cell = names.size() > 2 ? names.last(2) : QStringList();
    return {names.first(), names.size() % 2 == 0 ? names[1] : QString(), cell.value(0),
            cell.value(1)};
}

/// Quotes a value so that a shell passes it on unchanged.
QString asWord(QString text)
{
    static const QRegularExpression plain(R"(^[\w.,=-]+$)");
    if (plain.match(text).hasMatch())
        return text;
#ifdef Q_OS_WIN
    return u'"' + text.replace(u'"', "\"\"") + u'"';
#else
    return u'\'' + text.replace(u'\'', "'\\''") + u'\'';
#endif
}

} // namespace

QList<QCommandLineOption> conventionOptions()
{
    return {
        {"blocking-property",
         Tr::tr("Tiles, objects and layers with this property block; may be repeated."),
         "NAME[=VALUE]"},
        {"blocking-shapes", Tr::tr("Tiles with a collision shape block.")},
        {"empty", Tr::tr("What a cell with no tile is: open or blocked."), "RULE"},
        {"entity",
         Tr::tr(
             "Objects of this class or name, or the tiles of this layer, are this entity "
             "type, as in warp=exit. A * at the end of NAME stands for any text. May be repeated."),
         "NAME=TYPE"},
        {"warp",
         Tr::tr(
             "The properties by which an object says where it leads: the one with the map's name, "
             "then the one with an object's name there, or the two with a cell, or all three."),
         "MAP[,OBJECT][,X,Y]"},
        {"legend",
         Tr::tr("In a text map, each of these characters is this terrain or entity type. For a "
                "CSV, list numbers with commas. May be repeated."),
         "CHARACTERS=KEY"}};
}

QMap<QString, QString> givenSymbols(const Arguments& args, const QString& path)
{
    const bool areNumbers = QFileInfo(path).suffix().compare(u"csv", Qt::CaseInsensitive) == 0;
    QMap<QString, QString> symbols;
    for (const QString& text : args.texts("legend")) {
        const auto [listed, key] = splitAssignment("legend", "CHARACTERS=KEY", text);
        for (const QString& number :
             areNumbers ? listed.split(u',', Qt::SkipEmptyParts) : QStringList())
            symbols[number.trimmed()] = key;
        for (const char32_t character : areNumbers ? QList<uint>() : listed.toUcs4())
            symbols[characterText(character)] = key;
    }
    return symbols;
}

Conventions givenConventions(const Arguments& args, const Legend& legend)
{
    Conventions given{.blockingProperties = args.texts("blocking-property"),
                      .shapesBlock = args.has("blocking-shapes")};
    for (const QString& text : std::as_const(given.blockingProperties)) {
        if (text.section(u'=', 0, 0).isEmpty())
            throw Error(Tr::tr("%1 must be %2, not \"%3\"")
                            .arg("--blocking-property", "NAME[=VALUE]", text));
    }
    if (const std::optional<int> index = args.oneOf("empty", {"open", "blocked"}))
        given.emptyCell =
            *index == 0 ? Conventions::EmptyCell::Open : Conventions::EmptyCell::Blocked;
    if (const std::optional<QString> text = args.text("warp"))
        given.warps = warpPropertiesIn(text->trimmed());
    QStringList keys;
    for (const EntityType& type : legend.entityTypes)
        keys.append(type.key);
    for (const QString& text : args.texts("entity")) {
        const auto [name, key] = splitAssignment("entity", "NAME=TYPE", text);
        if (!keys.contains(key))
            throw Error(
                Tr::tr("There is no entity type \"%1\"; there are %2").arg(key, keys.join(", ")));
        given.entities[name] = key;
    }
    return given;
}

QString optionsFor(const Conventions& suggested)
{
    QStringList options;
    for (const QString& name : suggested.blockingLayers)
        options << "--blocking-layer " + asWord(name);
    for (const QString& name : suggested.blockingProperties)
        options << "--blocking-property " + asWord(name);
    if (suggested.shapesBlock)
        options << "--blocking-shapes";
    for (const auto& [name, key] : suggested.entities.asKeyValueRange())
        options << "--entity " + asWord(name + u'=' + key);
    if (const auto& [map, entity, x, y] = suggested.warps; !map.isEmpty()) {
        QStringList names{map, entity, x, y};
        names.removeAll(QString());
        options << "--warp " + asWord(names.join(u','));
    }
    for (const auto& [kind, named] : suggested.kinds.asKeyValueRange()) {
        for (const auto& [option, names] : {std::pair("--layer-kind ", named.layers),
                                            {"--property-kind ", named.properties},
                                            {"--class-kind ", named.classes}}) {
            for (const QString& name : names)
                options << option + asWord(name + u'=' + sideKindNames[int(kind)]);
        }
    }
    return options.join(u' ');
}

void printSuggestedOptions(const Project& project, const Level& level)
{
    if (const QString options = optionsFor(suggestConventions(project, level)); !options.isEmpty())
        printMessage(Tr::tr("\"%1\" suggests these options: %2").arg(level.name, options));
}

} // namespace mapwright::cli
