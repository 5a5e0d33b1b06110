#include "core/generate/script_steps.h"

#include "core/base/lookup.h"
#include "core/model/level.h"
#include "core/script/script.h"

#include <QCache>
#include <QDir>
#include <QMutex>
#include <QStandardPaths>

namespace mapwright {

namespace {

/// Returns the value that a step gets when the declaration of its parameter changes.
QVariant followedValue(const QVariant& value, const Parameter& before, const Parameter& now)
{
    if (before.type != now.type || value == before.defaultValue)
        return now.defaultValue;
    if (now.dependsOnLegend())
        return value.toString().isEmpty() && now.noneLabel.isEmpty() ? now.defaultValue : value;
    if (now.type == Parameter::Type::Integer || now.type == Parameter::Type::Share) {
        const double number = std::clamp<double>(value.toDouble(), now.minimum, now.maximum);
        return now.type == Parameter::Type::Integer ? QVariant(int(number)) : QVariant(number);
    }
    const bool isGone = now.type == Parameter::Type::Choice &&
                        !findBy(now.choices, &Parameter::Choice::key, value.toString());
    return isGone ? now.defaultValue : value;
}

/// Returns the value of a parameter that is declared again, or the default if it no longer fits.
QVariant returningValue(const QVariant& value, const Parameter& parameter)
{
    try {
        return parameter.checked(value, Legend::standard());
    } catch (const Error&) {
        return parameter.defaultValue;
    }
}

/// Returns the script, or throws its error. The top level runs only once for each version of a
/// file.
std::shared_ptr<const Script> cachedScript(const QString& id, const QByteArray& source)
{
    struct Outcome {
        std::shared_ptr<const Script> script;
        QString error;
    };
    constexpr qsizetype maxBytes = qsizetype{32} << 20;
    constexpr qsizetype bytesPerEntry = 4096;
    static QCache<std::pair<QString, QString>, Outcome> cache(maxBytes);
    static QMutex mutex;

    const std::pair key(id, Script::digestOf(source));
    const QMutexLocker lock(&mutex);
    Outcome outcome;
    if (const Outcome* known = cache.object(key)) {
        outcome = *known;
    } else {
        try {
            outcome.script = std::make_shared<const Script>(id, source);
        } catch (const Error& error) {
            outcome.error = error.message();
        }
        cache.insert(key, new Outcome(outcome), bytesPerEntry + source.size());
    }
    if (!outcome.script)
        throw Error(outcome.error);
    return outcome.script;
}

void loadScriptOf(Step& step)
{
    const StepScript before = scriptOf(step) ? *scriptOf(step) : StepScript();
    const QByteArray source = Script::read(scriptPathOf(step.generator));
    if (before.loaded && before.loaded->source() == source &&
        before.entry.info.id == step.generator)
        return;
    const auto script = cachedScript(step.generator, source);
    const StepScript now{{script->info(), script.get()}, Script::digestOf(source), script};
    for (const Parameter& parameter : now.entry.info.parameters) {
        const Parameter* old = findBy(before.entry.info.parameters, &Parameter::key, parameter.key);
        QVariant& value = step.parameters[parameter.key];
        if (!value.isValid())
            value = parameter.defaultValue;
        else if (old && *old != parameter)
            value = followedValue(value, *old, parameter);
        else if (!old && !before.digest.isEmpty())
            value = returningValue(value, parameter);
    }
    step.parameters[stepScriptKey] = QVariant::fromValue(now);
}

} // namespace

bool isScriptId(const QString& id)
{
    return id.endsWith(".lua", Qt::CaseInsensitive);
}

QString userScriptFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/mapwright/scripts";
}

QString scriptIdOf(const QString& path)
{
    const QFileInfo file(path);
    const QString folder = QDir(userScriptFolder()).canonicalPath();
    return !folder.isEmpty() && file.dir().canonicalPath() == folder
               ? file.fileName()
               : QDir::cleanPath(file.absoluteFilePath());
}

QString scriptPathOf(const QString& id)
{
    return id.contains(u'/') ? id : userScriptFolder() + u'/' + id;
}

QStringList scriptPathsOf(const QList<Level>& levels)
{
    QStringList paths;
    for (const Level& level : levels) {
        for (const Step& step : level.recipe.steps) {
            if (isScriptId(step.generator))
                paths.append(scriptPathOf(step.generator));
        }
    }
    paths.removeDuplicates();
    return paths;
}

const StepScript* scriptOf(const Step& step)
{
    const auto found = step.parameters.constFind(stepScriptKey);
    return found != step.parameters.cend() && found->metaType() == QMetaType::fromType<StepScript>()
               ? static_cast<const StepScript*>(found->constData())
               : nullptr;
}

void setScript(Step& step, const GeneratorInfo& info, const QString& digest)
{
    step.generator = info.id;
    step.parameters[stepScriptKey] = QVariant::fromValue(StepScript{{info}, digest});
}

ScriptFile stateOfScript(const Step& step)
{
    const QString path = scriptPathOf(step.generator);
    if (!QFileInfo(path).isFile())
        return ScriptFile::Missing;
    try {
        return scriptOf(step) && scriptOf(step)->digest == Script::digestOf(Script::read(path))
                   ? ScriptFile::Unchanged
                   : ScriptFile::Changed;
    } catch (const Error&) {
        return ScriptFile::Changed;
    }
}

ScriptFile stateOfScripts(const Recipe& recipe)
{
    ScriptFile worst = ScriptFile::Unchanged;
    for (const Step& step : recipe.steps) {
        if (step.enabled && isScriptId(step.generator))
            worst = std::max(worst, stateOfScript(step));
    }
    return worst;
}

GeneratorInfo declarationsOf(const QString& id)
{
    return cachedScript(id, Script::read(scriptPathOf(id)))->info();
}

QList<GeneratorInfo> userScripts(QStringList* problems)
{
    QList<GeneratorInfo> scripts;
    for (const QString& id :
         QDir(userScriptFolder()).entryList({"*.lua"}, QDir::Files, QDir::Name)) {
        try {
            scripts.append(declarationsOf(id));
        } catch (const Error& error) {
            scripts.append(Script::plainInfo(id));
            if (problems)
                problems->append(error.message());
        }
    }
    return scripts;
}

void loadScripts(Recipe& recipe)
{
    for (Step& step : recipe.steps) {
        if (step.enabled && isScriptId(step.generator))
            loadScriptOf(step);
    }
}

} // namespace mapwright
