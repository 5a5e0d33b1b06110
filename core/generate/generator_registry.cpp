#include "core/generate/generator_registry.h"

#include "core/base/guarded.h"
#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/generate/script_steps.h"

#include <QDir>
#include <QJsonObject>
#include <QPluginLoader>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mapwright {

namespace {

void checkDeclarations(const GeneratorInfo& info)
{
    static const QRegularExpression identifier(QRegularExpression::anchoredPattern("[a-z0-9_]+"));
    QStringList names{info.id};
    for (const Parameter& parameter : info.parameters) {
        if (std::ranges::count(info.parameters, parameter.key, &Parameter::key) > 1)
            throw Error(Tr::tr("it declares the parameter \"%1\" twice").arg(parameter.key));
        names.append(parameter.key);
        if (!parameter.dependsOnLegend())
            parameter.checked(parameter.defaultValue, {});
    }
    for (const QString& name : std::as_const(names)) {
        if (!identifier.match(name).hasMatch())
            throw Error(Tr::tr("\"%1\" is not made of lower-case letters, digits and underscores")
                            .arg(name));
    }
    if (!limits::isLevelSize(info.defaultSize))
        throw Error(Tr::tr("its default size is not one that a level can have"));
}

} // namespace

QStringList GeneratorRegistry::standardFolders()
{
    QStringList folders = qEnvironmentVariable("MAPWRIGHT_PLUGIN_PATH")
                              .split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders.append(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                   "/mapwright/plugins");
    folders.append(QCoreApplication::applicationDirPath() + "/" MAPWRIGHT_PLUGIN_DIR);
    return folders;
}

GeneratorRegistry GeneratorRegistry::load(const QStringList& folders)
{
    GeneratorRegistry registry;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (!QLibrary::isLibrary(file.fileName()))
                continue;
            const QString path = QDir::cleanPath(file.absoluteFilePath());
            try {
                guarded([&] { registry.loadModule(path); });
            } catch (const Error& error) {
                registry.m_problems.append(
                    Tr::tr("The plugin %1 was not loaded: %2")
                        .arg(QDir::toNativeSeparators(path), error.message()));
            }
        }
    }
    return registry;
}

void GeneratorRegistry::loadModule(const QString& path)
{
    QPluginLoader loader(path);
    // The metadata is read from the file, so a module for another interface never runs.
    const QString iid = loader.metaData().value("IID").toString();
    if (!iid.isEmpty() && iid != MAPWRIGHT_GENERATOR_IID)
        throw Error(
            Tr::tr("it was built for another version of Mapwright. Build it again against this "
                   "one, or ask its author for a new build. (It has %1, and this program %2.)")
                .arg(iid, MAPWRIGHT_GENERATOR_IID));
    QObject* instance = loader.instance();
    if (!instance)
        throw Error(loader.errorString());
    const auto* generator = qobject_cast<Generator*>(instance);
    if (!generator)
        throw Error(Tr::tr("it holds no generator"));
    add(*generator);
}

void GeneratorRegistry::add(const Generator& generator)
{
    const Entry entry{generator.info(), &generator};
    checkDeclarations(entry.info);
    if (find(entry.info.id))
        return;
    m_entries.append(entry);
    std::ranges::sort(m_entries, {}, [](const Entry& each) { return each.info.id; });
}

const GeneratorRegistry::Entry* GeneratorRegistry::find(const QString& id) const
{
    for (const Entry& entry : m_entries) {
        if (entry.info.id.compare(id, Qt::CaseInsensitive) == 0)
            return &entry;
    }
    return nullptr;
}

const GeneratorRegistry::Entry* GeneratorRegistry::find(const Step& step) const
{
    const StepScript* script = scriptOf(step);
    return script ? &script->entry : find(step.generator);
}

const GeneratorRegistry::Entry& GeneratorRegistry::require(const Step& step) const
{
    const StepScript* script = scriptOf(step);
    return script ? script->entry : require(step.generator);
}

const GeneratorRegistry::Entry& GeneratorRegistry::require(const QString& id) const
{
    if (const Entry* entry = find(id))
        return *entry;
    QStringList ids;
    for (const Entry& entry : m_entries)
        ids.append(entry.info.id);
    throw Error(
        ids.isEmpty()
            ? Tr::tr("There is no generator \"%1\"; none is installed").arg(id)
            : Tr::tr("There is no generator \"%1\"; installed are %2").arg(id, ids.join(", ")));
}

} // namespace mapwright
